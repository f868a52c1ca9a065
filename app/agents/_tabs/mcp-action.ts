"use server";

import { chosenDocument, fieldText } from "@/app/_shared/form";
import { analysisOutcome, outcomeOf, privateCaller, privateOutcome } from "@/app/_shared/outcome";
import { type Progress, respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { McpResultView } from "@/components/mcp/result";
import type { Outcome, Step } from "@/components/ui/outcome";
import { authHeader } from "./auth-header";

export async function checkMcp(form: FormData): Promise<Step> {
  const work = async (progress: Progress): Promise<Outcome> => {
    const endpoint = fieldText(form, "endpoint");
    const text = await chosenDocument(form, endpoint, "tools");
    if (text !== null) {
      progress("Analysing");
      return analysisOutcome(await call("analyzeMcp", { text }), McpResultView);
    }

    const headers = authHeader(fieldText(form, "headerName"), fieldText(form, "headerValue"));
    if (!headers && !form.has("private")) {
      const answer = await call("inspectMcp", { endpoint }, { progress });
      return outcomeOf(answer, McpResultView, { kind: "mcp", target: endpoint });
    }
    const answer = await call(
      "inspectMcpPrivately",
      { endpoint, headers },
      { progress, caller: await privateCaller(form) },
    );
    return privateOutcome(answer, McpResultView);
  };
  return respond(form, work);
}
