import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { type BadgeFace, type BadgeFacts, badgeFace, selfReported } from "@/lib/badge/face";
import { renderBadge } from "@/lib/badge/render";
import { type Signals, signalsOf } from "@/lib/badge/signals";
import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import { parseInSlices } from "@/lib/json/slices";
import { commonTarget } from "@/lib/operations/workspace/scope";
import { requireShared } from "@/lib/operations/workspace/share";
import { type Observation, type TargetRef, targetKey } from "@/lib/store/observation";
import { unpack } from "@/lib/store/packing";
import type { Store } from "@/lib/store/store";
import { SUBJECT_KINDS, SUBJECTS } from "@/lib/subjects";
import { INERT_HEADERS } from "./security-headers";

/** How long another replica's observation can take to show here. */
const FRESH_MS = 5000;
const MAX_AGE_SECONDS = 60;

export interface Badge {
  svg: Buffer;
  etag: string;
  headers: Record<string, string>;
}

/** Badges and their cache policy. A cached one costs two map lookups and no database read. */
export class Badges {
  /** A cached badge is valid while its target's token is here. Deleting the token invalidates all its URLs. */
  private readonly freshness = new LRUCache<string, object>({ max: 20_000, ttl: FRESH_MS });
  private readonly byUrl = new LRUCache<string, { key: string; token: object; badge: Badge }>({ max: 5000 });
  private readonly byFace = new LRUCache<string, Promise<Badge>>({ max: 1000 });
  /** By the hash of a report, which never changes. Reports can be large, so few are opened at once. */
  private readonly signals = new LRUCache<string, Signals, TargetRef>({
    max: 20_000,
    ignoreFetchAbort: true,
    fetchMethod: (hash, _stale, { context: target }) => this.opening(() => this.readSignals(target, hash)),
  });
  private readonly opening = pLimit(2);

  constructor(
    private readonly store: Store,
    private readonly now: () => Date = () => new Date(),
  ) {}

  /** `url` is the request's path and query, as it came. */
  cached(url: string): Badge | undefined {
    const entry = this.byUrl.get(url);
    return entry && this.freshness.get(entry.key) === entry.token ? entry.badge : undefined;
  }

  async load(url: string): Promise<Badge> {
    const { target, pin } = await parseBadgeUrl(url, this.store);
    const key = targetKey(target);
    // Taken before the read, so that an observation recorded meanwhile outdates what the read finds.
    const token = this.freshness.get(key) ?? this.renew(key);
    const face = badgeFace(target.kind, await this.factsOf(target), pin, this.now());
    const badge = await this.render(target.private?.selfReported ? selfReported(face) : face);
    this.byUrl.set(url, { key, token, badge });
    return badge;
  }

  refresh(target: TargetRef): void {
    this.freshness.delete(targetKey(target));
  }

  async signalsOf(target: TargetRef, { reportHash }: Observation): Promise<Signals | null> {
    return reportHash ? this.signals.forceFetch(reportHash, { context: target }) : null;
  }

  private async factsOf(target: TargetRef): Promise<BadgeFacts | null> {
    const head = await this.store.history.head(target);
    return head && { ...head, signals: await this.signalsOf(target, head.latest) };
  }

  private async readSignals(target: TargetRef, reportHash: string): Promise<Signals> {
    return signalsOf(
      await parseInSlices(await unpack(await this.store.history.packedDocument(target, reportHash))),
    );
  }

  private renew(key: string): object {
    const token = {};
    this.freshness.set(key, token);
    return token;
  }

  private render(face: BadgeFace): Promise<Badge> {
    const key = `${face.label} ${face.words} ${face.colour}`;
    const badge = this.byFace.get(key) ?? renderBadge(face).then(toBadge);
    this.byFace.set(key, badge);
    return badge;
  }
}

function toBadge(text: string): Badge {
  const svg = Buffer.from(text);
  const etag = `"${sha256Hex(svg).slice(0, 32)}"`;
  const headers = {
    "content-type": "image/svg+xml; charset=utf-8",
    "content-length": String(svg.length),
    "cache-control": `public, max-age=${MAX_AGE_SECONDS}`,
    etag,
    "access-control-allow-origin": "*",
    ...INERT_HEADERS,
  };
  return { svg, etag, headers };
}

async function parseBadgeUrl(url: string, store: Store): Promise<{ target: TargetRef; pin: string | null }> {
  const { pathname, searchParams } = new URL(url, "http://localhost");
  // Any pin but the right one differs, so a mistyped pin can never show green.
  const pin = searchParams.get("pin")?.trim().toLowerCase() ?? null;
  const shareId = /^\/badge\/shared\/(\w+)(\.svg)?$/.exec(pathname)?.[1];
  if (shareId) return { target: await requireShared(shareId, store), pin };
  const name = /^\/badge\/(\w+)(\.svg)?$/.exec(pathname)?.[1];
  const kind = SUBJECT_KINDS.find((known) => known === name && SUBJECTS[known].hasBadge);
  if (!kind) throw new Problem("NOT_FOUND", "The badges are /badge/mcp?endpoint= and /badge/a2a?url=.");
  const { parameter } = SUBJECTS[kind];
  const input = searchParams.get(parameter);
  if (input === null) throw new Problem("INVALID_REQUEST", `${parameter}: is required.`);
  return { target: await commonTarget(kind, input), pin };
}
