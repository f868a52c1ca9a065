"use server";

import { fieldText, pastedText } from "@/app/_shared/form";
import { type Progress, problemOutcome, respond, withNotice } from "@/app/_shared/respond";
import { call, publicUrl } from "@/app/service";
import { DEMOS } from "@/components/delegation/demos";
import { CONTEXT_FIELDS, OPTION_FIELDS } from "@/components/delegation/fields";
import { DelegationResult } from "@/components/delegation/result";
import { curlCommand } from "@/components/ui/curl";
import { ExampleResult } from "@/components/ui/examples";
import { FIELD_LABELS } from "@/components/ui/field-labels";
import { Notice } from "@/components/ui/notice";
import type { FormOutcome, Step } from "@/components/ui/outcome";
import { invalidRequest } from "@/lib/core/problem";
import { readChain } from "@/lib/delegation/read-chain";
import { chainOptions, toolOptions, typedAgent } from "./delegation-input";
import { addPastedFields, hasLeftoverRoot, pastedFields } from "./delegation-request";

/** No outcome has a `query`, so nothing of a chain reaches the address bar. */
export async function checkDelegation(form: FormData): Promise<Step> {
  return respond(form, async (progress) => {
    const demo = DEMOS.find(({ id }) => id === fieldText(form, "intent"));
    if (demo) return showDemo(demo);
    const text = await pastedText(form, "chain");
    const chain = readChain(text);

    // `form` stays as it was typed, since without JavaScript it is written back into the page.
    const fields = new FormData();
    for (const [name, value] of form) fields.append(name, value);
    const dropsRoot = hasLeftoverRoot(form, chain);
    if (dropsRoot) fields.delete("trustedRoots");
    const pasted = pastedFields(text);
    addPastedFields(fields, pasted);
    if (pasted.has("tool")) fields.set("intent", "authorise");

    const outcome = await (asksAboutTool(fields) ? authorise : verify)(chain, fields, progress);
    const labels = [...pasted.keys()].map((name) => FIELD_LABELS[name]).join(", ");
    const notices = (
      <>
        {dropsRoot && <Notice tone="neutral" title="The demo's root was removed, as this is another chain" />}
        {labels && <Notice tone="warn" title={`Taken from the pasted request: ${labels}`} />}
      </>
    );
    return { ...withNotice(notices, outcome), fill: dropsRoot ? { trustedRoots: "", demoRoot: "" } : {} };
  });
}

/** Constraints are evaluated only for a tool, so facts about its use cannot go with a bare verification. */
function asksAboutTool(form: FormData): boolean {
  const [intent, tool] = [fieldText(form, "intent"), fieldText(form, "tool")];
  const fact = [...CONTEXT_FIELDS, "enforcedByCaller" as const].find((name) => fieldText(form, name));
  if (fact && !tool)
    throw invalidRequest(
      `"${FIELD_LABELS[fact]}" is checked only for a tool. Enter one under "Tool", or clear it.`,
    );
  return intent === "authorise" || fact !== undefined || (intent === "" && tool !== "");
}

async function verify(chain: string[], form: FormData, progress: Progress): Promise<FormOutcome> {
  const agent = typedAgent(form);
  const request = { chain, ...chainOptions(form) };
  const answer = await call("verifyDelegation", request, { progress });
  if (!answer.ok) return problemOutcome(answer.problem);
  // That route takes no agent, so the same request from a script would answer another question.
  const curl = agent ? undefined : curlCommand(`${publicUrl()}/api/v1/agents/verify-delegation`, request);
  const skippedTool = fieldText(form, "tool") !== "";
  return {
    view: (
      <DelegationResult chain={answer.value.result} agent={agent} skippedTool={skippedTool} curl={curl} />
    ),
  };
}

async function authorise(chain: string[], form: FormData, progress: Progress): Promise<FormOutcome> {
  const request = { chain, ...toolOptions(form), ...chainOptions(form) };
  const answer = await call("authorizeTool", request, { progress });
  if (!answer.ok) return problemOutcome(answer.problem);
  const curl = curlCommand(`${publicUrl()}/api/v1/agents/authorize`, request);
  return { view: <DelegationResult {...answer.value} curl={curl} /> };
}

async function showDemo(demo: (typeof DEMOS)[number]): Promise<FormOutcome> {
  const answer = await call("demoDelegation", { format: demo.format, variant: demo.variant });
  if (!answer.ok) return problemOutcome(answer.problem);
  const { chain, root, tool, result } = answer.value;
  const cleared = Object.fromEntries([...OPTION_FIELDS, ...CONTEXT_FIELDS].map((name) => [name, ""]));
  return {
    view: (
      <ExampleResult example={demo}>
        <DelegationResult chain={result} skippedTool />
      </ExampleResult>
    ),
    fill: { ...cleared, chain: chain.join("\n"), tool, trustedRoots: root, demoRoot: root },
  };
}
