import type { ReactNode } from "react";
import { Checks } from "@/components/ui/checks";
import { withFieldLabels } from "@/components/ui/field-labels";
import { Mark } from "@/components/ui/mark";
import { Notice } from "@/components/ui/notice";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Section, Stack } from "@/components/ui/section";
import { ScriptRequest } from "@/components/ui/share";
import { Time } from "@/components/ui/time";
import { Limitations, Verdict } from "@/components/ui/verdict";
import { clip, plural } from "@/lib/core/wording";
import type { Authorization, Chain, ConstraintRuling } from "@/lib/delegation/result";
import { ChainDrawing } from "./drawing";
import { RULING_LOOKS, STATUS_LOOKS } from "./looks";
import { Windows } from "./windows";

interface DelegationResultProps {
  chain: Chain;
  /** Given when a tool was asked about. */
  authorization?: Authorization;
  /** Given when only the chain was verified, for this agent. */
  agent?: string;
  /** The form names a tool that was not asked about. */
  skippedTool?: boolean;
  curl?: string;
}

function Answer({ chain, authorization, agent, skippedTool }: DelegationResultProps): ReactNode {
  const look = STATUS_LOOKS[chain.status];
  const isValid = chain.status === "VALID";
  const isForAnother = isValid && agent !== undefined && agent !== chain.leaf;
  const grants = authorization ? authorization.authorized : isValid && !isForAnother;
  const advisory = chain.trustedRoot === null;
  const refusalTone = authorization || isForAnother ? "fail" : look.tone;
  const chainHeadline = isForAnother
    ? `The chain is not for this agent: it delegates to ${clip(chain.leaf ?? "")}.`
    : chain.headline;
  const headline = authorization
    ? `${grants ? "Allowed" : "Denied"}. ${withFieldLabels(authorization.reason)}`
    : chainHeadline;
  return (
    <div className="grid gap-3">
      <Verdict headline={headline} tone={grants ? (advisory ? "info" : "pass") : refusalTone}>
        <Mark tone={look.tone} word={`${look.word} chain`} />
        {chain.warnings.length > 0 && <Mark tone="warn" word={plural(chain.warnings.length, "warning")} />}
        {grants && agent && <Mark tone="pass" word="For this agent" />}
        {grants && skippedTool && <Mark tone="warn" word="Tool not checked" />}
        {advisory && <Mark tone="warn" word="Advisory" />}
        {chain.overrides.includes("didDocuments") && <Mark tone="warn" word="With your DID documents" />}
        {chain.overrides.includes("at") && (
          <span className="font-medium text-warn">
            As of <Time iso={chain.judgedAt} />
          </span>
        )}
        {chain.format && <span>{chain.format}</span>}
      </Verdict>
      {advisory && grants && (
        <Notice tone="warn" title="Anyone can sign a valid chain">
          <p className="text-[13px]">
            Enter the roots that you trust, to learn whether this one starts at any of them.
          </p>
        </Notice>
      )}
    </div>
  );
}

function Rulings({ rulings }: { rulings: ConstraintRuling[] }): ReactNode {
  if (rulings.length === 0) return null;
  return (
    <Section title="Constraints" note="Those of every link apply">
      <Rows items={rulings}>
        {({ link, name, outcome, detail }) => (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
            <Mark {...RULING_LOOKS[outcome]} />
            <span>
              Link {link + 1}: <RemoteText mono>{name}</RemoteText>
            </span>
            <span className="text-muted">
              <RemoteText>{withFieldLabels(detail)}</RemoteText>
            </span>
          </div>
        )}
      </Rows>
    </Section>
  );
}

export function DelegationResult({ curl, ...answer }: DelegationResultProps): ReactNode {
  const { chain, authorization } = answer;
  return (
    <Stack>
      <Answer {...answer} />
      {chain.links.length > 0 && (
        <Section title="Chain" note={plural(chain.links.length, "link")}>
          <ChainDrawing chain={chain} />
        </Section>
      )}
      <Windows chain={chain} />
      <Rulings rulings={authorization?.constraints ?? []} />
      <Checks checks={chain.checks} />
      <Limitations limitations={chain.limitations} />
      {curl && <ScriptRequest label="The request, tokens included" curl={curl} />}
    </Stack>
  );
}
