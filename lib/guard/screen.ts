import { rawItems, readJson } from "@/lib/json/parse";
import { asObject, isObject, type Json } from "@/lib/json/value";
import { IDENTITY_MEMBERS, isUiResource } from "@/lib/subjects/mcp/analyse";
import { SERVER_INFO_KEY } from "@/lib/subjects/mcp/capture/handshake";
import { LABELS } from "@/lib/subjects/mcp/labels";
import { LISTS, type List, SKILLS } from "./lists";
import { foldCase, objectText, rawMembers } from "./message";
import type { Pinned, Refusal, Verdict } from "./pinned";

/** The methods whose results hold definitions. */
export const SCREENED_METHODS = new Set([
  ...["initialize", "server/discover", "skills/get"],
  ...LISTS.map(({ method }) => method),
]);

const SCREENED_MEMBERS = [
  ...LISTS.map(({ member }) => member),
  "skill",
  "instructions",
  "serverInfo",
  "_meta",
];
const FOLDED_MEMBERS = new Set(SCREENED_MEMBERS.map(foldCase));

/** A listed definition, with the keys that requests call it by. */
export interface Item {
  list: List;
  keys: string[];
  value: Json;
  verdict: Verdict;
}

/** Takes out of a result whatever the pin does not allow. The rest keeps its exact text. */
export class Screen {
  constructor(
    private readonly pinned: Pinned,
    private readonly report: (refusal: Refusal) => void,
  ) {}

  /** Throws for a result that is past the limits, or is no object. */
  result(text: string): { text: string; items: Item[] } {
    if (!isObject(readJson(text, { what: "The result" }).value)) throw new TypeError("It is not an object.");
    const items: Item[] = [];
    const members = [...rawMembers(text)].flatMap(([name, given]): [string, string][] => {
      const kept = this.member(name, given, items);
      return kept === undefined ? [] : [[name, kept]];
    });
    return { text: objectText(members), items };
  }

  private member(name: string, text: string, items: Item[]): string | undefined {
    const list = LISTS.find(({ member }) => member === name);
    if (list) return `[${this.list(list, rawItems(text, []), items).join(",")}]`;
    if (name === "skill") return this.list(SKILLS, [text], items)[0];
    if (name === "instructions")
      return /^(null|"")$/.test(text) ? text : this.allowed(this.pinned.judge(name, text));
    if (name === "serverInfo") return this.serverInfo(text);
    if (name === "_meta") return this.meta(text);
    if (name === "capabilities")
      return this.allowed(this.pinned.judgeUnpinned(LABELS.capabilities, text)) ?? withoutWords(text);
    if (name === "nextCursor" && text.startsWith('"')) return text;
    if (FOLDED_MEMBERS.has(foldCase(name))) return undefined;
    const other = this.allowed(this.pinned.judgeUnpinned(LABELS.meta, objectText([[name, text]])));
    return other && rawMembers(other).get(name);
  }

  private list(list: List, texts: string[], items: Item[]): string[] {
    const judged = texts.map((text): Item => {
      const value: Json = JSON.parse(text);
      return { list, value, keys: list.keysOf(value), verdict: this.item(list, text, value) };
    });
    // A call names no definition, so one that is withheld takes its namesakes with it.
    const withheld = new Set(
      judged.flatMap(({ keys, verdict }) => ("text" in verdict ? [] : keys.slice(0, 1))),
    );
    return judged.flatMap((item) => {
      items.push(item);
      const text = this.allowed(item.verdict);
      return text === undefined || item.keys.slice(0, 1).some((key) => withheld.has(key)) ? [] : text;
    });
  }

  private item({ member }: List, text: string, value: Json): Verdict {
    if (member !== "resources") return this.pinned.judge(member, text);
    return isUiResource({ value })
      ? this.pinned.judge("uiResources", text)
      : this.pinned.judgeUnpinned("resource", text);
  }

  /** A client needs a name and a version, so the pinned ones, or blanks, stand in for those that are withheld. */
  private serverInfo(text: string): string {
    const members = [...rawMembers(text)];
    const isIdentity = ([name]: [string, string]): boolean => IDENTITY_MEMBERS.includes(name);
    const [identity, rest] = [members.filter(isIdentity), members.filter((one) => !isIdentity(one))];
    const { hasServerInfo, snapshot } = this.pinned;
    const verdict = hasServerInfo
      ? this.pinned.judge("server", objectText(identity))
      : this.pinned.judgeUnpinned(LABELS.serverInfo, objectText(identity));
    const parts = [
      this.allowed(verdict) ?? JSON.stringify({ name: "", ...asObject(snapshot.server) }),
      this.allowed(this.pinned.judgeUnpinned(LABELS.serverInfo, objectText(rest))) ?? '{"version":""}',
    ];
    const allowed = new Map(parts.flatMap((part) => [...rawMembers(part)]));
    const ordered = members.flatMap(([name]): [string, string][] => (allowed.has(name) ? [[name, ""]] : []));
    return objectText(new Map([...ordered, ...allowed]));
  }

  private meta(text: string): string {
    const members = rawMembers(text);
    const info = members.get(SERVER_INFO_KEY);
    members.delete(SERVER_INFO_KEY);
    const kept = rawMembers(
      this.allowed(this.pinned.judgeUnpinned(LABELS.meta, objectText(members))) ?? "{}",
    );
    if (info !== undefined) kept.set(SERVER_INFO_KEY, this.serverInfo(info));
    return objectText(kept);
  }

  private allowed(verdict: Verdict): string | undefined {
    if ("text" in verdict) return verdict.text;
    this.report(verdict);
    return undefined;
  }
}

/** The capabilities' flags, which a client needs, without any text that a model could be shown. */
function withoutWords(capabilities: string): string {
  return JSON.stringify(asObject(JSON.parse(capabilities)) ?? {}, (name, value) =>
    /^[\w./-]{0,48}$/.test(name) && (isObject(value) || typeof value === "boolean") ? value : undefined,
  );
}
