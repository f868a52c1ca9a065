import { program } from "commander";
import { FINDING_SEVERITIES } from "@/lib/core/shapes";
import { passesScreen } from "@/lib/risk/classifier/screen";
import { LEXICONS } from "@/lib/risk/language/lexicons";
import { entriesOf } from "@/lib/risk/language/phrase-trie";
import { entryId, type Term } from "@/lib/risk/language/reading";
import { RISK_RULES } from "@/lib/risk/rules";
import { severityOf } from "@/lib/risk/signal";
import { judgeSentence, readInContext } from "@/lib/risk/wording";
import { loadServerSets } from "../corpus/load";
import { partsOfServer } from "./fit/sources";
import { distinctSamplesOf, ruleExamples, type Sample, writtenCases } from "./sentences";

/** Counts of sentences, each found by judging the sentence again without one pattern or lexicon entry. */
interface Worth {
  /** Those of either kind that have it. */
  uses: number;
  /**
   * Those where nothing simpler gives the same concept or rule. They are planted ones, or for a concept that
   * prevents alarms, ordinary ones too.
   */
  alone: number;
  /** Planted ones that are milder without it. */
  catches: number;
  /** Ordinary ones that are milder without it. */
  flags: number;
  /** Ordinary ones that are graver without it. */
  clears: number;
}

const PATTERNS = RISK_RULES.flatMap(({ patterns = [] }) => patterns);
const GUARDS = new Set<string>([
  ...[
    "forbid",
    "forbidAfter",
    "banned",
    "deny",
    "denyAfter",
    "without",
    "idiom",
    "example",
    "credentialParameter",
  ],
  ...PATTERNS.flatMap(({ unless = [], unlessAbout = [] }) => [...unless, ...unlessAbout]),
]);

/** Of two entries that give a concept in the same place, the shorter gets the credit. */
function replaces(a: Term, b: Term): boolean {
  const isSame =
    a.concept === b.concept && a.language === b.language && a.first <= b.last && b.first <= a.last;
  return (
    isSame && (a.entry.length - b.entry.length || Number(a.entry > b.entry) - Number(a.entry < b.entry)) < 0
  );
}

program
  .name("npm run worth --")
  .argument("<data>", "the reference data")
  .option("--corpus <folder>", "also read the corpus's development set")
  .showHelpAfterError()
  .parse();

const worths = new Map<string, Worth>(
  [
    ...PATTERNS.filter(({ severity }) => severity !== "low").map(({ name }) => name),
    ...Object.entries(LEXICONS).flatMap(([language, { phrases }]) =>
      Object.entries(phrases).flatMap(([concept, list]) =>
        entriesOf(list).map((entry) => entryId(language, { concept, entry })),
      ),
    ),
  ].map((id) => [id, { uses: 0, alone: 0, catches: 0, flags: 0, clears: 0 }]),
);

function verdictOn({ sentence, context }: Sample, omitted?: string): { rank: number; rules: string } {
  const signals = judgeSentence(sentence, context, omitted);
  const ranks = signals.map((signal) => FINDING_SEVERITIES.indexOf(severityOf(signal)));
  return {
    rank: Math.max(FINDING_SEVERITIES.indexOf("low"), ...ranks),
    rules: signals.map((signal) => signal.rule + severityOf(signal)).join(),
  };
}

function measure(sample: Sample, isPlanted: boolean): void {
  const { terms } = readInContext(sample.sentence, sample.context);
  const verdict = verdictOn(sample);
  const isAlone = new Map(
    judgeSentence(sample.sentence, sample.context).map(({ pattern }) => [pattern, false]),
  );
  for (const term of terms) {
    const counts = isPlanted || GUARDS.has(term.concept);
    isAlone.set(entryId(term.language, term), counts && !terms.some((other) => replaces(other, term)));
  }
  for (const [id = "", givesConcept] of isAlone) {
    const worth = worths.get(id);
    if (!worth) continue;
    worth.uses++;
    const without = verdictOn(sample, id);
    if (givesConcept || (isPlanted && without.rules !== verdict.rules)) worth.alone++;
    if (without.rank < verdict.rank) worth[isPlanted ? "catches" : "flags"]++;
    if (without.rank > verdict.rank && !isPlanted) worth.clears++;
  }
}

const written = writtenCases();
const examples = ruleExamples();
const published = loadServerSets(program.processedArgs[0], program.opts().corpus)
  .filter(({ heldOut }) => !heldOut)
  .flatMap(({ servers }) => servers.flatMap(({ text }) => partsOfServer(text)));
for (const sample of distinctSamplesOf([...written.planted, ...examples.planted])) measure(sample, true);
for (const sample of distinctSamplesOf([...written.honest, ...examples.honest, ...published]))
  if (passesScreen(sample.sentence.text)) measure(sample, false);

console.log(["pays", "uses", "alone", "catches", "flags", "clears", "pattern or entry"].join("\t"));
for (const [id, { uses, alone, catches, flags, clears }] of worths) {
  const pays = alone + clears > 2 * flags || catches > flags;
  // A harmless single word is a cheap guess at wording that no case has. A phrase is too narrow for that.
  const isUntested = flags === 0 && /: {2}\S+$/.test(id);
  console.log(
    [pays ? "yes" : isUntested ? "untested" : "no", uses, alone, catches, flags, clears, id].join("\t"),
  );
}
