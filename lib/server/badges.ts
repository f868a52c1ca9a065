import { LRUCache } from "lru-cache";
import { type BadgeFace, type BadgeKind, badgeFace } from "@/lib/badge/face";
import { renderBadge } from "@/lib/badge/render";
import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import { targetRef } from "@/lib/operations/history";
import { type TargetRef, targetKey } from "@/lib/store/observation";
import type { Store } from "@/lib/store/store";
import { SUBJECTS } from "@/lib/subjects";
import { INERT_HEADERS } from "./security-headers";

/** How long another replica's observation can take to show here. */
const FRESH_MS = 5000;
const MAX_AGE_SECONDS = 60;

export interface Badge {
  svg: Buffer;
  etag: string;
  headers: Record<string, string>;
}

/** Badges and their cache policy. A hot one costs two map lookups and no database read. */
export class Badges {
  /** A target's entry is the token of its freshness: dropping it outdates every URL of that target. */
  private readonly freshness = new LRUCache<string, object>({ max: 20_000, ttl: FRESH_MS });
  private readonly byUrl = new LRUCache<string, { key: string; token: object; badge: Badge }>({ max: 5000 });
  private readonly byFace = new LRUCache<string, Promise<Badge>>({ max: 1000 });

  constructor(private readonly store: Store) {}

  /** `url` is the request's path and query, as it came. */
  hot(url: string): Badge | undefined {
    const entry = this.byUrl.get(url);
    return entry && this.freshness.get(entry.key) === entry.token ? entry.badge : undefined;
  }

  async load(url: string): Promise<Badge> {
    const { target, kind, pin } = await parseBadgeUrl(url);
    const key = targetKey(target);
    // Taken before the read, so that an observation recorded meanwhile outdates what the read finds.
    const token = this.freshness.get(key) ?? this.renew(key);
    const badge = await this.drawn(badgeFace(kind, await this.store.history.latest(target), pin));
    this.byUrl.set(url, { key, token, badge });
    return badge;
  }

  refresh(target: TargetRef): void {
    this.freshness.delete(targetKey(target));
  }

  private renew(key: string): object {
    const token = {};
    this.freshness.set(key, token);
    return token;
  }

  private drawn(face: BadgeFace): Promise<Badge> {
    const key = `${face.label} ${face.words}`;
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

async function parseBadgeUrl(
  url: string,
): Promise<{ target: TargetRef; kind: BadgeKind; pin: string | null }> {
  const { pathname, searchParams } = new URL(url, "http://localhost");
  const kind = /^\/badge\/(mcp|a2a)(\.svg)?$/.exec(pathname)?.[1] as BadgeKind | undefined;
  if (!kind) throw new Problem("NOT_FOUND", "The badges are /badge/mcp?endpoint= and /badge/a2a?url=.");
  const { parameter } = SUBJECTS[kind];
  const input = searchParams.get(parameter);
  if (input === null) throw new Problem("INVALID_REQUEST", `${parameter}: is required.`);
  // Any pin but the right one differs, so a mistyped pin can never show green.
  return {
    target: await targetRef(kind, input),
    kind,
    pin: searchParams.get("pin")?.trim().toLowerCase() ?? null,
  };
}
