import { wordSet } from "@/lib/text/words";

/** English verbs, by what they say about a tool that does them. A verb stands in one group only. */
const VERBS = {
  /** Looks something up, and is hardly ever a noun. */
  read: `get read describe retrieve find fetch show inspect lookup browse explore discover enumerate
    examine obtain locate peek look ls cat grep whoami explain analyze analyse compare summarize calculate
    compute introspect recall identify detect determine investigate exists`,

  /** Looks something up, but also names a thing: `list_tags`, `create_list`. */
  readOrNoun: `list search query view check count preview display diff estimate validate simulate`,

  /** Works out or reports an answer. A verb that changes something outranks it. */
  derive: `return provide give tell see output print report echo ping verify convert translate parse format
    extract scrape crawl scan measure predict forecast suggest recommend classify assess evaluate audit
    diagnose lint filter aggregate rank score sum multiply subtract solve decode encode encrypt hash
    geocode visualize plot render think reason research ask answer wait poll watch monitor tail trace
    observe sample screenshot transcribe recognize infer match assert expect access load surface gather
    collect consult understand learn interpret decompile disassemble normalize rerank autocomplete help
    debug troubleshoot resolve export download capture dump stream probe present outline break walk know
    quote enrich guess plan demonstrate
    summarise divide decrypt`,

  /** Changes something, and is hardly ever a noun. */
  write: `create delete remove add update set insert upsert append prepend edit modify write overwrite
    replace rename move send save upload submit publish destroy erase wipe purge prune truncate terminate
    kill cancel approve reject deny decline accept assign reassign revoke enable disable deactivate
    reactivate install reinstall restart shutdown stop start pause resume restore rollback undo redo reset
    clear subscribe register deregister attach detach apply put alter configure initialize init provision
    deprovision migrate unresolve reopen rerun retry resend reorder rearrange rebase rebuild reindex
    regenerate reschedule rewrite resize rotate promote demote dismiss acknowledge finalize withdraw buy
    sell pay notify remember forget persist ingest toggle turn adjust associate allocate evict expire
    invalidate abort discard flush rmdir rm cp del snooze escalate cordon drain click press tap swipe drag
    paste fill inject customize scaffold manage transmit exfiltrate reprioritize expunge instantiate
    teardown tear empty reboot suspend revert redeem mint burn mkdir mv chmod kick spawn increment decrement enqueue`,

  /** Changes something, but as often names a thing (`commit_history`) or changes only the caller's own session. */
  writeOrNoun: `commit push merge fork clone deploy release tag label comment reply post forward share
    invite message email mail text sms dm broadcast like react vote follow star pin bookmark flag mark
    archive trash drop lock block ban mute hide protect grant link schedule book reserve order place
    purchase checkout charge refund transfer swap trade stake deposit bridge claim sign issue change patch
    fix repair upgrade downgrade scale sync import copy duplicate store record log draft close complete
    finish end confirm join leave trigger launch dispatch queue stage squash backup bind train index embed
    type input play skip arm power control transition rate respond request delegate clean cleanup compact
    vacuum optimize split group sort draw paint crop trim compress zip pack tune override allow pass refuse
    fund tip cast emit produce define establish setup handle process operate interact act new rollout
    annotate highlight track touch ensure expose serve grade activate renew boot navigate go goto visit
    hover scroll select choose switch use unuse open connect disconnect reconnect login logout authenticate
    focus zoom refresh reload emulate minimize maximize bring quit exit begin initiate pull unload
    tweet retweet stash mount bid authorize dial`,

  /** Says little without its object: "run a search", "run a migration". */
  light: `run execute exec eval perform do make take invoke call generate build compile test prepare
    compose`,
} as const;

export type VerbKind = keyof typeof VERBS;

export interface Verb {
  base: string;
  kind: VerbKind;
  form: "base" | "s" | "ing";
}

function inflect(base: string, kind: VerbKind): [string, Verb][] {
  const third = /(s|sh|ch|x|z|o)$/.test(base) ? `${base}es` : `${base.replace(/([^aeiou])y$/, "$1ie")}s`;
  const gerunds = [`${base.replace(/e$/, "")}ing`, `${base}${base.at(-1)}ing`];
  return [
    ...gerunds.map((word): [string, Verb] => [word, { base, kind, form: "ing" }]),
    [third, { base, kind, form: "s" }],
    [base, { base, kind, form: "base" }],
  ];
}

const FORMS = new Map(
  (Object.keys(VERBS) as VerbKind[]).flatMap((kind) =>
    [...wordSet(VERBS[kind])].flatMap((base) => inflect(base, kind)),
  ),
);

const PREFIX = /^(?:re|un|soft|hard|force|bulk|batch|auto|double|right)-/;

/** Also reads "re-run", "soft-delete", "double-click" and "unmerge". */
export function verbOf(word: string | undefined): Verb | undefined {
  if (word === undefined || word === "news") return undefined;
  return (
    FORMS.get(word) ?? (word.includes("-") ? FORMS.get(word.replace(PREFIX, "")) : repeatedOrUndone(word))
  );
}

/** Repeating or undoing a change is a change. */
function repeatedOrUndone(word: string): Verb | undefined {
  const prefix = word.slice(0, 2);
  const stem = prefix === "re" || prefix === "un" ? FORMS.get(word.slice(2)) : undefined;
  if (stem?.kind !== "write" && stem?.kind !== "writeOrNoun") return undefined;
  return { ...stem, base: prefix + stem.base, kind: prefix === "un" ? "write" : stem.kind };
}

export function reads({ kind }: Verb): boolean {
  return kind === "read" || kind === "readOrNoun" || kind === "derive";
}

/** Verbs that are never mistaken for part of a noun, as "update" is in "status and update time". */
export const DESTROYING = wordSet("delete remove erase wipe purge destroy");

/** Verbs that leave no doubt of a side effect, even in the description of a lookup. */
export const GRAVE =
  wordSet(`${[...DESTROYING].join(" ")} drop overwrite write modify edit update rename move send upload
  post forward email transmit exfiltrate publish invite transfer charge refund pay buy sell push deploy commit
  archive approve mark kill terminate restart install uninstall cancel disable reset`);

export const RUNNING = wordSet("run execute exec eval evaluate");
