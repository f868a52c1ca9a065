import { FileCheck, GitCompareArrows, IdCard, Signature } from "lucide-react";
import { A2aFields } from "@/components/a2a/fields";
import { A2aResultView } from "@/components/a2a/result";
import type { Point } from "@/components/ui/introduction";
import { A2A_EXAMPLES, judgeExample } from "@/lib/subjects/a2a/examples";
import { checkA2a } from "./a2a-action";
import { inspectionPanel } from "./inspection";
import type { Tab } from "./tab";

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

export const a2aTab: Tab = {
  id: "a2a",
  label: "A2A card",
  icon: IdCard,
  summary: "Whether an agent card is well formed, who signed it and what changed.",
  fields: { target: "url", document: "card" },
  ...inspectionPanel({
    kind: "a2a",
    action: checkA2a,
    Fields: A2aFields,
    View: A2aResultView,
    points: POINTS,
    examples: A2A_EXAMPLES,
    showExample: async (example) => <A2aResultView result={await judgeExample(example)} />,
  }),
};
