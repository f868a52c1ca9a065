import { LIMITS } from "@/lib/core/limits";
import { asString, type JsonObject } from "@/lib/json/value";
import type { List } from "./lists";
import type { Item } from "./screen";

/** A server need not announce its changes, so a listing vouches for calls only this long. */
const MIN_FRESH_MS = 1000;
const MAX_FRESH_MS = 30_000;
/** A slow listing is trusted for this many times what it took, which bounds its share of a busy session. */
const FRESH_FACTOR = 10;
const MAX_ATTEMPTS = 3;

export type ReadPage = (method: string, params: JsonObject) => Promise<{ result: JsonObject; items: Item[] }>;

/** What the server lists now in one of its lists, as far as the guard knows. */
export class Catalog {
  private listed = new Map<string, Item>();
  /** A server may tell the guard's own listing from the client's, so what the client was denied counts too. */
  private readonly withheldFromClient = new Map<string, Item>();
  private freshUntil = 0;
  private changes = 0;
  private reading: Promise<void> | undefined;

  constructor(
    readonly list: List,
    private readonly readPage: ReadPage,
  ) {}

  get isFresh(): boolean {
    return performance.now() < this.freshUntil;
  }

  find(key: string): Item | undefined {
    return this.withheldFromClient.get(key) ?? this.listed.get(key);
  }

  /** Notes one page that the client asked for. */
  noteShown(items: Item[]): void {
    for (const [key, item] of byKey(items)) {
      const wasAllowed = isAllowed(this.find(key));
      if (isAllowed(item)) this.withheldFromClient.delete(key);
      else if (this.withheldFromClient.size < LIMITS.tools) this.withheldFromClient.set(key, item);
      if (wasAllowed !== isAllowed(item) || !isAllowed(this.listed.get(key))) this.freshUntil = 0;
    }
  }

  markChanged(): void {
    this.changes++;
    this.freshUntil = 0;
    this.withheldFromClient.clear();
  }

  /** Lists again. Callers share a listing that is under way. */
  refresh(): Promise<void> {
    this.reading ??= this.readUntilSettled().finally(() => {
      this.reading = undefined;
    });
    return this.reading;
  }

  private async readUntilSettled(): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const [changes, start] = [this.changes, performance.now()];
      this.listed = byKey(await this.readAllPages());
      if (changes !== this.changes) continue;
      const now = performance.now();
      this.freshUntil = now + Math.min(Math.max(MIN_FRESH_MS, FRESH_FACTOR * (now - start)), MAX_FRESH_MS);
      return;
    }
  }

  private async readAllPages(): Promise<Item[]> {
    const all: Item[] = [];
    const cursors = new Set<string>();
    for (let params = {}; all.length <= LIMITS.tools && cursors.size < LIMITS.pages; ) {
      const { result, items } = await this.readPage(this.list.method, params);
      for (const item of items) if (item.list === this.list) all.push(item);
      const cursor = asString(result.nextCursor);
      if (cursor === undefined || cursors.has(cursor)) return all;
      cursors.add(cursor);
      params = { cursor };
    }
    throw new RangeError(`Its ${this.list.method} is longer than the guard reads.`);
  }
}

function isAllowed(item: Item | undefined): boolean {
  return item !== undefined && "text" in item.verdict;
}

/** Of items that share a key, one that is withheld decides. */
function byKey(items: Item[]): Map<string, Item> {
  const found = new Map<string, Item>();
  for (const item of items)
    for (const key of item.keys) if (!found.has(key) || isAllowed(found.get(key))) found.set(key, item);
  return found;
}
