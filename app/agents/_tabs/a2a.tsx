import { FileCheck, GitCompareArrows, IdCard, Signature } from "lucide-react";
import type { ReactNode } from "react";
import { LastResult } from "@/app/_shared/result";
import { A2aFields } from "@/components/a2a/fields";
import { A2aResultView } from "@/components/a2a/result";
import { CheckForm } from "@/components/ui/check-form";
import { ExampleResult, Examples } from "@/components/ui/examples";
import { Introduction, type Point } from "@/components/ui/introduction";
import { A2A_EXAMPLES, judgeExample } from "@/lib/a2a/examples";
import { checkA2a } from "./a2a-action";
import type { PanelProps, Tab } from "./tab";

const POINTS: Point[] = [
  {
    icon: FileCheck,
    title: "Whether it is well formed",
    text: "Cards of A2A 1.0, 0.3 and 0.2, with a place and a fix for each fault. Their interfaces are never contacted.",
  },
  {
    icon: Signature,
    title: "Who signed it",
    text: "Whether the key belongs to the card's origin, and which fields the signature leaves out.",
  },
  {
    icon: GitCompareArrows,
    title: "What changed",
    text: "A new endpoint, key or login stands out from rewording, and each check gives you a badge.",
  },
];

async function Panel({ query, state }: PanelProps): Promise<ReactNode> {
  const example = A2A_EXAMPLES.find(({ id }) => id === query.example);
  const initial = example ? (
    <ExampleResult example={example}>
      <A2aResultView result={await judgeExample(example)} />
    </ExampleResult>
  ) : (
    <LastResult kind="a2a" query={query} View={A2aResultView}>
      <Introduction points={POINTS} />
    </LastResult>
  );
  const examples = <Examples tab={state.tab} examples={A2A_EXAMPLES} />;
  return (
    <CheckForm action={checkA2a} state={state} aside={examples} initial={initial}>
      <A2aFields values={state.values} />
    </CheckForm>
  );
}

export const a2aTab: Tab = {
  id: "a2a",
  label: "A2A card",
  icon: IdCard,
  summary: "Whether an agent card is well formed, who signed it and what changed.",
  fields: { target: "url", document: "card" },
  Panel,
  stored: { kind: "a2a", View: A2aResultView },
};
