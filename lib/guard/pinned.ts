import { LRUCache } from "lru-cache";
import { invalidRequest } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import type { Change } from "@/lib/core/shapes";
import { highestSeverity } from "@/lib/drift/status";
import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import type { Pin, PinnedPart } from "@/lib/lock/format";
import { ignoreChanges } from "@/lib/policy/changes";
import type { Policy } from "@/lib/policy/schema";
import { assessItem } from "@/lib/subjects/mcp/assess/assess";
import { compare } from "@/lib/subjects/mcp/changes/compare";
import { asPlainJson, escapeLoneSurrogates } from "@/lib/subjects/mcp/definition";
import { type ItemKind, LABELS, labelOf } from "@/lib/subjects/mcp/labels";
import {
  type FullSnapshot,
  isFull,
  isJsonText,
  listSchema,
  type McpSnapshot,
  type OpenedEntry,
  openEntry,
  type SnapshotEntry,
  surfaceHashOf,
  toEntry,
} from "@/lib/subjects/mcp/snapshot";
import {
  newUnpinnedRisks,
  recordUnpinned,
  scanServerValue,
  type UnpinnedItem,
} from "@/lib/subjects/mcp/unpinned";
import { deniedTools, serverNamesOf } from "./denied";

/** Why something is withheld. */
export type Reason = "new" | "changed" | "denied" | "risky" | "unlisted";

export interface Refusal {
  reason: Reason;
  /** Names it, as `verify` does. */
  subject: string;
  /** For `denied`, the parts of the policy. It never quotes the server. */
  detail?: string;
  /** What can be reviewed and approved, without its secrets. */
  seen?: { part: PinnedPart; text: string };
}

/** The JSON text to give the client, or why it gets none. */
export type Verdict = { text: string } | Refusal;

export interface PinnedOptions {
  policy?: Policy;
  /** What the pin has as `[hidden]`, should the server repeat it. */
  secrets?: string[];
  /** Set when messages arrive parsed, so that long numbers are rounded and duplicate members are gone. */
  isParsed?: boolean;
}

const KINDS: Record<PinnedPart, ItemKind | undefined> = {
  tools: "tool",
  prompts: "prompt",
  resourceTemplates: "resource template",
  skills: "skill",
  uiResources: "resource",
  instructions: undefined,
  server: undefined,
};

const EMPTY: FullSnapshot = {
  format: 2,
  server: {},
  instructions: null,
  redirectOrigin: null,
  tools: [],
  prompts: [],
  resourceTemplates: [],
  skills: [],
  uiResources: [],
  partial: [],
  unpinned: { digests: [], flagged: [] },
};

/** Judges one definition at a time against a pin and a policy, with the comparison that `verify` uses. */
export class Pinned {
  readonly snapshot: FullSnapshot;
  /** False for a pin of release 0.1.0, which recorded nothing of the server's name and description. */
  readonly hasServerInfo: boolean;
  private readonly definitions = new Map<string, OpenedEntry[]>();
  private readonly denied: Map<OpenedEntry, string>;
  private readonly verdicts = new LRUCache<string, Verdict>({
    maxSize: 32_000_000,
    sizeCalculation: (verdict) =>
      200 + ("text" in verdict ? verdict : (verdict.seen ?? { text: "" })).text.length,
  });

  constructor(
    readonly pin: Pin,
    private readonly options: PinnedOptions = {},
  ) {
    const snapshot = pin.snapshot as McpSnapshot;
    if (surfaceHashOf(snapshot) !== pin.surfaceHash)
      throw invalidRequest(
        `The definitions of the pin ${pin.name} do not match its hash: it was edited, or merged, by hand. Pin it again.`,
      );
    this.snapshot = { ...EMPTY, ...snapshot, format: 2 };
    this.hasServerInfo = isFull(snapshot);
    for (const part of Object.keys(KINDS) as PinnedPart[]) {
      const own = this.snapshot[part];
      const entries = KINDS[part] ? (own as SnapshotEntry[]) : own === null ? [] : [{ definition: own }];
      for (const entry of [...entries, ...approvedIn(pin, part)]) this.add(part, entry as SnapshotEntry);
    }
    const tools = [...this.definitions].flatMap(([key, entries]) =>
      key.startsWith("tools ") ? entries : [],
    );
    this.denied = deniedTools(tools, options.policy ?? {}, pin);
  }

  /** Why no definition that the server could give this tool or prompt would pass. Null if one would. */
  rulesOut(part: "tools" | "prompts", name: string): Refusal | null {
    const candidates = this.candidates(part, name);
    const subject = subjectOf(part, name);
    if (!candidates[0]) return { reason: "new", subject };
    const detail = this.denied.get(candidates[0]);
    return candidates.every((one) => this.denied.has(one)) ? { reason: "denied", subject, detail } : null;
  }

  judge(part: PinnedPart, text: string): Verdict {
    return this.remembered(part, text, () => {
      const live = this.open(part, text);
      const subject = subjectOf(part, live.name);
      const candidates = this.candidates(part, live.name);
      const same = candidates.find(({ exactSha256 }) => exactSha256 === live.exactSha256);
      const worst: Change[] = [];
      for (const pinned of same ? [same] : candidates) {
        const changes = same ? [] : this.changesBetween(part, pinned, live);
        if (!same && highestSeverity(changes) !== "cosmetic") {
          worst.push(...changes);
          continue;
        }
        if (this.denied.has(pinned)) return { reason: "denied", subject, detail: this.denied.get(pinned) };
        return { text: changes.some(({ ignoredBecause }) => ignoredBecause) ? pinned.text : text };
      }
      const seen = { part, text: live.text };
      if (candidates.length === 0) return { reason: "new", subject, seen };
      return { reason: "changed", subject, detail: `severity: ${highestSeverity(worst) ?? "review"}`, seen };
    });
  }

  /** What a pin does not hold may change freely, unless a new risk comes with it. */
  judgeUnpinned(kind: UnpinnedItem["kind"], text: string): Verdict {
    return this.remembered(kind, text, () => {
      const live = this.open("uiResources", text);
      const value = asPlainJson(live.value);
      const findings =
        kind === "resource" ? assessItem(kind, live.text).findings : scanServerValue(value, kind);
      const recorded = recordUnpinned([{ kind, text: live.text, value, findings }]);
      const [risk] = newUnpinnedRisks(this.snapshot.unpinned, recorded);
      const subject = kind === "resource" ? labelOf(kind, live.name) : kind;
      // The last of two members with one name is the one that was scanned.
      if (!risk) return { text: live.canonical === null ? JSON.stringify(JSON.parse(text)) : text };
      if (kind === "resource" && "text" in this.judge("uiResources", text)) return { text };
      const seen = kind === "resource" ? { part: "uiResources" as const, text: live.text } : undefined;
      return { reason: "risky", subject, detail: risk.rule, seen };
    });
  }

  /** How a definition differs from the pinned one of its name. */
  changesOf(part: PinnedPart, text: string): Change[] {
    const live = this.open(part, text);
    return this.changesBetween(part, this.candidates(part, live.name)[0], live);
  }

  private changesBetween(part: PinnedPart, before: OpenedEntry | undefined, after: OpenedEntry): Change[] {
    const holding = (entry: OpenedEntry | undefined): FullSnapshot =>
      entry ? { ...EMPTY, [part]: KINDS[part] ? [toEntry(entry)] : asPlainJson(entry.value) } : EMPTY;
    const comparison = compare(holding(before), holding(after));
    return ignoreChanges(comparison, this.options.policy ?? {}, serverNamesOf(this.pin)).changes;
  }

  /** As a pin would hold it: with its secrets hidden, unless the pin has it as it is. */
  private open(part: PinnedPart, text: string): OpenedEntry {
    const open = (raw: string): OpenedEntry => openEntry({ raw: escapeLoneSurrogates(raw) }, KINDS[part]);
    const plain = open(text);
    const hidden = hideSecrets(text, this.options.secrets ?? []);
    const isPinned = this.candidates(part, plain.name).some((one) => one.exactSha256 === plain.exactSha256);
    // Hiding a secret that is all digits can leave text that is no longer JSON.
    return isPinned || hidden === text || !isJsonText(hidden) ? plain : open(hidden);
  }

  private add(part: PinnedPart, entry: SnapshotEntry): void {
    const exact = openEntry(entry, KINDS[part]);
    const parsed = (): Json => asPlainJson(exact.value);
    const opened = this.options.isParsed ? openEntry({ definition: parsed() }, KINDS[part]) : exact;
    this.definitions.set(keyOf(part, opened.name), [...this.candidates(part, opened.name), opened]);
  }

  private candidates(part: PinnedPart, name: string): OpenedEntry[] {
    return this.definitions.get(keyOf(part, name)) ?? [];
  }

  private remembered(scope: string, text: string, judge: () => Verdict): Verdict {
    const key = scope + sha256Hex(escapeLoneSurrogates(text));
    const verdict = this.verdicts.get(key) ?? judge();
    this.verdicts.set(key, verdict);
    return verdict;
  }
}

function approvedIn({ name, approved }: Pin, part: PinnedPart): SnapshotEntry[] {
  const { data } = listSchema.safeParse(approved?.[part] ?? []);
  if (data) return data;
  throw invalidRequest(
    `The approved definitions of the pin ${name} are not valid. Remove them, and approve them again.`,
  );
}

function keyOf(part: PinnedPart, name: string): string {
  return KINDS[part] ? `${part} ${name}` : part;
}

function subjectOf(part: PinnedPart, name: string): string {
  const kind = KINDS[part];
  return kind ? labelOf(kind, name) : part === "server" ? LABELS.serverInfo : LABELS.instructions;
}
