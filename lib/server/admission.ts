import { describeBytes, MIB } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";
import type { Net } from "@/lib/net/types";
import type { Quota } from "@/lib/store/quota";
import type { Store } from "@/lib/store/store";
import type { Caller } from "./bridge";
import { busy } from "./busy";
import type { Settings } from "./settings";

const CHECKS_AT_ONCE_PER_HOST = 8;
/** Reads are cheap beside checks, but a stored result can be large, so they are not free. */
const READS_PER_CHECK = 20;

/** A check's slot among those under way. */
interface Slot {
  /** Counts each host that the check contacts. At a host's cap it aborts the whole check. */
  net: Net;
  release(): void;
}

/** Decides whether the service takes on a piece of work: by client, by target host and by its own load. */
export class Admission {
  private active = 0;
  private readonly activeByHost = new Map<string, number>();
  private readonly quotas: Record<"checks" | "reads" | "hosts" | "kibibytes", Quota>;

  constructor(
    private readonly settings: Settings,
    store: Store,
    private readonly net: Net,
  ) {
    this.quotas = {
      checks: store.quota({ name: "checks", amount: settings.rateLimit, seconds: 60 }),
      reads: store.quota({ name: "reads", amount: settings.rateLimit * READS_PER_CHECK, seconds: 60 }),
      hosts: store.quota({ name: "hosts", amount: settings.hostRateLimit, seconds: 60 }),
      kibibytes: store.quota({ name: "bytes", amount: settings.storageMibPerHour * 1024, seconds: 3600 }),
    };
  }

  get checksUnderWay(): number {
    return this.active;
  }

  async chargeRead({ client }: Caller): Promise<void> {
    refuseFor(
      await this.quotas.reads(client),
      `This client made more than ${this.settings.rateLimit * READS_PER_CHECK} reads in a minute.`,
    );
  }

  async chargeCheck({ client, crossSite }: Caller): Promise<void> {
    if (crossSite && this.settings.allowHosts.length > 0) {
      throw new Problem(
        "CROSS_SITE_REFUSED",
        "While AGENTPRINT_ALLOW_HOSTS is set, checks requested by another site's page are refused. If this is the service's own address, set AGENTPRINT_PUBLIC_URL to it.",
      );
    }
    refuseFor(
      await this.quotas.checks(client),
      `This client made more than ${this.settings.rateLimit} checks in a minute.`,
    );
  }

  admitCheck(check: AbortController): Slot {
    if (this.active >= this.settings.maxChecks) throw busy("Too many checks are under way.");
    this.active++;
    const hosts = new Map<string, Promise<void>>();
    let released = false;
    const fetch: Net["fetch"] = async (url, request) => {
      const host = URL.parse(String(url))?.hostname.replace(/\.$/, "");
      if (host && !released && !this.net.isAllowListed(url)) {
        if (!hosts.has(host)) hosts.set(host, this.admitHost(host));
        await hosts.get(host)?.catch((refusal: unknown) => {
          check.abort(refusal);
          throw refusal;
        });
      }
      return this.net.fetch(url, request);
    };
    return {
      net: { ...this.net, fetch },
      release: () => {
        released = true;
        this.active--;
        for (const host of hosts.keys()) this.countHost(host, -1);
      },
    };
  }

  private async admitHost(host: string): Promise<void> {
    const crowded = this.countHost(host, 1) > CHECKS_AT_ONCE_PER_HOST && this.settings.hostRateLimit > 0;
    refuseFor(crowded ? 5 : await this.quotas.hosts(host), `Too many checks are aimed at ${host} just now.`);
  }

  private countHost(host: string, step: 1 | -1): number {
    const count = (this.activeByHost.get(host) ?? 0) + step;
    if (count > 0) this.activeByHost.set(host, count);
    else this.activeByHost.delete(host);
    return count;
  }

  async admitBytes(client: string, bytes: number): Promise<void> {
    const allowance = describeBytes(this.settings.storageMibPerHour * MIB);
    refuseFor(
      await this.quotas.kibibytes(client, Math.ceil(bytes / 1024)),
      `This client has stored its ${allowance} for the hour.`,
    );
  }
}

function refuseFor(seconds: number, reason: string): void {
  if (seconds > 0)
    throw new Problem("RATE_LIMITED", `${reason} Try again in ${seconds} s.`, { retryAfterSeconds: seconds });
}
