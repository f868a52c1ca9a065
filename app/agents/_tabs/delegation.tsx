import { Clock, Funnel, Link2, Signature } from "lucide-react";
import type { ReactNode } from "react";
import { DemoButtons } from "@/components/delegation/demos";
import { DelegationFields } from "@/components/delegation/fields";
import { CheckForm } from "@/components/ui/check-form";
import { Introduction, type Point } from "@/components/ui/introduction";
import { checkDelegation } from "./delegation-action";
import type { PanelProps, Tab } from "./tab";

const POINTS: Point[] = [
  {
    icon: Signature,
    title: "Who signed",
    text: "Each DID.is receipt or IDProva token, checked against a delegation key of its issuer's DID.",
  },
  {
    icon: Funnel,
    title: "What was handed on",
    text: "Capabilities and constraints may only narrow. A link that widens them is marked, with the reason.",
  },
  {
    icon: Clock,
    title: "Until when",
    text: "Every validity window on one axis. Whatever is expired, revoked or cannot be checked denies.",
  },
];

function Panel({ state }: PanelProps): ReactNode {
  return (
    <CheckForm
      action={checkDelegation}
      state={state}
      aside={<DemoButtons />}
      initial={<Introduction points={POINTS} />}
    >
      <DelegationFields values={state.values} />
    </CheckForm>
  );
}

export const delegationTab: Tab = {
  id: "delegation",
  label: "Delegation",
  icon: Link2,
  summary: "Who allowed this agent to do what, and until when.",
  fields: { document: "chain" },
  action: checkDelegation,
  Panel,
};
