"use server";

import { fieldText, pastedText } from "@/app/_shared/form";
import { type Progress, respond } from "@/app/_shared/respond";
import { call, publicUrl } from "@/app/service";
import { DEMOS } from "@/components/delegation/demos";
import { DelegationResult } from "@/components/delegation/result";
import { curlCommand } from "@/components/ui/curl";
import { ExampleResult } from "@/components/ui/examples";
import { ProblemNotice } from "@/components/ui/notice";
import type { Outcome, Step } from "@/components/ui/outcome";
import { readChain } from "@/lib/delegation/read-chain";
import { chainOptions, toolOptions } from "./delegation-input";

/** No outcome has a `query`, so nothing of a chain reaches the address bar. */
export async function checkDelegation(form: FormData): Promise<Step> {
  return respond(form, async (progress) => {
    const intent = fieldText(form, "intent") || (fieldText(form, "tool") ? "authorise" : "verify");
    const demo = DEMOS.find(({ id }) => id === intent);
    if (demo) return showDemo(demo);
    const chain = readChain(await pastedText(form, "chain"));
    return intent === "authorise" ? authorise(chain, form, progress) : verify(chain, form, progress);
  });
}

async function verify(chain: string[], form: FormData, progress: Progress): Promise<Outcome> {
  const request = { chain, ...chainOptions(form) };
  const answer = await call("verifyDelegation", request, { progress });
  if (!answer.ok) return { view: <ProblemNotice problem={answer.problem} /> };
  const curl = curlCommand(`${publicUrl()}/api/v1/agents/verify-delegation`, request);
  return { view: <DelegationResult chain={answer.value.result} curl={curl} /> };
}

async function authorise(chain: string[], form: FormData, progress: Progress): Promise<Outcome> {
  const request = { chain, ...toolOptions(form), ...chainOptions(form) };
  const answer = await call("authorizeTool", request, { progress });
  if (!answer.ok) return { view: <ProblemNotice problem={answer.problem} /> };
  const curl = curlCommand(`${publicUrl()}/api/v1/agents/authorize`, request);
  return { view: <DelegationResult {...answer.value} curl={curl} /> };
}

async function showDemo(demo: (typeof DEMOS)[number]): Promise<Outcome> {
  const answer = await call("demoDelegation", { format: demo.format, variant: demo.variant });
  if (!answer.ok) return { view: <ProblemNotice problem={answer.problem} /> };
  const { chain, root, tool, result } = answer.value;
  return {
    view: (
      <ExampleResult example={demo}>
        <DelegationResult chain={result} />
      </ExampleResult>
    ),
    fill: { chain: chain.join("\n"), tool, trustedRoots: root, at: "", agent: "" },
  };
}
