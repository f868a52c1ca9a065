import { Fingerprint, KeyRound, Link2, Network } from "lucide-react";
import { call } from "@/app/service";
import { IdentityFields } from "@/components/identity/fields";
import { IdentityResultView } from "@/components/identity/result";
import type { Point } from "@/components/ui/introduction";
import { ProblemNotice } from "@/components/ui/notice";
import { IDENTITY_EXAMPLES } from "@/lib/subjects/did/examples/list";
import { checkIdentity } from "./identity-action";
import { inspectionPanel } from "./inspection";
import type { Tab } from "./tab";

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

export const identityTab: Tab = {
  id: "identity",
  label: "Identity",
  icon: Fingerprint,
  summary: "From one DID to everything an agent exposes. No message or task is ever sent.",
  fields: { target: "did", document: "document" },
  ...inspectionPanel({
    kind: "did",
    action: checkIdentity,
    Fields: IdentityFields,
    View: IdentityResultView,
    points: POINTS,
    examples: IDENTITY_EXAMPLES,
    showExample: async ({ id }) => {
      const answer = await call("inspectExampleDid", { example: id });
      return answer.ok ? (
        <IdentityResultView result={answer.value} />
      ) : (
        <ProblemNotice problem={answer.problem} />
      );
    },
  }),
};
