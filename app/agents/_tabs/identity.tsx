import { Fingerprint, KeyRound, Link2, Network } from "lucide-react";
import type { ReactNode } from "react";
import { LastResult } from "@/app/_shared/result";
import { call } from "@/app/service";
import { IdentityFields } from "@/components/identity/fields";
import { IdentityResultView } from "@/components/identity/result";
import { CheckForm } from "@/components/ui/check-form";
import { ExampleResult, Examples } from "@/components/ui/examples";
import { Introduction, type Point } from "@/components/ui/introduction";
import { ProblemNotice } from "@/components/ui/notice";
import { IDENTITY_EXAMPLES } from "@/lib/identity/examples/list";
import { checkIdentity } from "./identity-action";
import type { PanelProps, Tab } from "./tab";

const POINTS: Point[] = [
  {
    icon: Network,
    title: "What it exposes",
    text: "Its MCP server, agent card, discovery, delegation and message services, each checked against its specification.",
  },
  {
    icon: Link2,
    title: "Whether they are its own",
    text: "A document can list anyone's server. See which endpoints lead back to the DID, and which are only claimed.",
  },
  {
    icon: KeyRound,
    title: "What changed",
    text: "How long each key has been seen, and any key or endpoint that was added, removed or swapped.",
  },
];

async function Example({ example }: { example: (typeof IDENTITY_EXAMPLES)[number] }): Promise<ReactNode> {
  const answer = await call("inspectExampleDid", { example: example.id });
  if (!answer.ok) return <ProblemNotice problem={answer.problem} />;
  return (
    <ExampleResult example={example}>
      <IdentityResultView result={answer.value} />
    </ExampleResult>
  );
}

function Panel({ query, state }: PanelProps): ReactNode {
  const example = IDENTITY_EXAMPLES.find(({ id }) => id === query.example);
  const initial = example ? (
    <Example example={example} />
  ) : (
    <LastResult kind="did" query={query} View={IdentityResultView}>
      <Introduction points={POINTS} />
    </LastResult>
  );
  const examples = <Examples tab={state.tab} examples={IDENTITY_EXAMPLES} />;
  return (
    <CheckForm action={checkIdentity} state={state} aside={examples} initial={initial}>
      <IdentityFields values={state.values} />
    </CheckForm>
  );
}

export const identityTab: Tab = {
  id: "identity",
  label: "Identity",
  icon: Fingerprint,
  summary: "From one DID to everything an agent exposes. No message or task is ever sent.",
  fields: { target: "did", document: "document" },
  Panel,
  stored: { kind: "did", View: IdentityResultView },
};
