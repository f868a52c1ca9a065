"use server";

import { analysisOutcome, outcomeOf, privateCaller, privateOutcome } from "@/app/_shared/outcome";
import { type Progress, respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { McpResultView } from "@/components/mcp/result";
import type { FormOutcome, Step } from "@/components/ui/outcome";
import { describesServers } from "@/lib/clients/pasted/recognise";
import { invalidRequest } from "@/lib/core/problem";
import { isArrayOfCards, NEEDS_JAVASCRIPT } from "../destination";
import { authHeaders } from "./auth-header";
import { offeringOtherTab } from "./other-tab";
import { targetOrDocument } from "./target-or-document";

export async function checkMcp(form: FormData): Promise<Step> {
  return respond(form, (progress) =>
    targetOrDocument(form, {
      fields: { target: "endpoint", document: "tools" },
      nouns: { target: "address", document: "tool list" },
      check: (endpoint) => check(endpoint, form, progress),
      analyse: (text) => analyse(text, progress),
    }),
  );
}

async function analyse(text: string, progress: Progress): Promise<FormOutcome> {
  progress("Analysing");
  if (isArrayOfCards(text)) throw invalidRequest("This holds an agent card. Paste it in the A2A card tab.");
  const answer = await call("analyzeMcp", { text });
  if (!answer.ok && describesServers(text)) throw invalidRequest(NEEDS_JAVASCRIPT);
  return analysisOutcome(answer, McpResultView);
}

async function check(endpoint: string, form: FormData, progress: Progress): Promise<FormOutcome> {
  const headers = authHeaders(form);
  if (headers || form.has("private")) {
    const caller = await privateCaller(form);
    const answer = await call("inspectMcpPrivately", { endpoint, headers }, { progress, caller });
    return privateOutcome(answer, McpResultView);
  }
  const answer = await call("inspectMcp", { endpoint }, { progress });
  const outcome = await outcomeOf(answer, McpResultView, { kind: "mcp", target: endpoint });
  const isOtherKind = !answer.ok && answer.problem.code === "NOT_MCP";
  return isOtherKind ? offeringOtherTab(outcome, "a2a", endpoint, form) : outcome;
}
