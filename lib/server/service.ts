import { setMaxListeners } from "node:events";
import type { Logger } from "pino";
import { handleApi } from "@/lib/api/handle";
import { LIMITS } from "@/lib/core/limits";
import { asProblem, isProblem } from "@/lib/core/problem";
import type { Net } from "@/lib/net/types";
import { type InputOf, OPERATIONS, type OperationName, type OutputOf } from "@/lib/operations";
import { type Context, type Operation, runOperation } from "@/lib/operations/operation";
import type { Store } from "@/lib/store/store";
import { Admission } from "./admission";
import { Badges } from "./badges";
import type { Caller } from "./bridge";
import type { Settings } from "./settings";

export interface ServiceParts {
  settings: Settings;
  publicUrl: string;
  store: Store;
  net: Net;
  log: Logger;
  now?(): Date;
}

/** The operations, bound to one store and network and put under the limits. One for each process. */
export class Service {
  readonly publicUrl: string;
  readonly badges: Badges;
  private readonly admission: Admission;

  constructor(private readonly parts: ServiceParts) {
    this.publicUrl = parts.publicUrl;
    this.badges = new Badges(parts.store);
    this.admission = new Admission(parts.settings, parts.store, parts.net);
  }

  call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
    caller: Caller,
  ): Promise<OutputOf<Name>> {
    return this.run(OPERATIONS[name], () => input, caller) as Promise<OutputOf<Name>>;
  }

  handle(request: Request, caller: Caller): Promise<Response> {
    return handleApi(request, (operation, readInput) => this.run(operation, readInput, caller));
  }

  /** For the service's own scheduled work. No request limit applies, or anyone could crowd out a watch. */
  ownContext(client: string): Context {
    const signal = AbortSignal.timeout(LIMITS.checkMs);
    setMaxListeners(0, signal);
    return this.contextFor({ client, crossSite: false }, signal);
  }

  private async run(operation: Operation, readInput: () => unknown, caller: Caller): Promise<unknown> {
    const check = new AbortController();
    setMaxListeners(0, check.signal);
    const deadline = setTimeout(() => check.abort(), LIMITS.checkMs).unref();
    try {
      const context = this.contextFor(caller, check.signal);
      if (operation.cost === "read") {
        if (operation !== OPERATIONS.getHealth) await this.admission.admitRead(caller);
        return await runOperation(operation, await readInput(), context);
      }
      const { release, net } = await this.admission.admitCheck(caller, check);
      try {
        const output = await runOperation(operation, await readInput(), { ...context, net });
        if (isProblem(check.signal.reason)) throw check.signal.reason;
        return output;
      } finally {
        release();
      }
    } catch (error) {
      const problem = asProblem(isProblem(check.signal.reason) ? check.signal.reason : error);
      if (problem.code === "INTERNAL_ERROR" || problem.code === "STORE_UNAVAILABLE") {
        this.parts.log.error({ err: problem.cause, code: problem.code }, "operation failed");
      }
      throw problem;
    } finally {
      clearTimeout(deadline);
    }
  }

  private contextFor({ client, progress = () => {} }: Caller, signal: AbortSignal): Context {
    const { settings, store, net, publicUrl, now = () => new Date() } = this.parts;
    const { cooldownSeconds, idprovaRegistry, watchLimits } = settings;
    const admitBytes = (bytes: number): Promise<void> => this.admission.admitBytes(client, bytes);
    const onRecorded: Context["onRecorded"] = (target) => this.badges.refresh(target);
    return {
      net,
      store,
      now,
      signal,
      progress,
      client,
      publicUrl,
      cooldownSeconds,
      idprovaRegistry,
      watchLimits,
      admitBytes,
      onRecorded,
    };
  }
}
