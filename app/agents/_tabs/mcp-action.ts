"use server";

import { chosenDocument, fieldText } from "@/app/_shared/form";
import { analysisOutcome, outcomeOf } from "@/app/_shared/outcome";
import { type Progress, respond } from "@/app/_shared/respond";
import { call } from "@/app/service";
import { McpResultView } from "@/components/mcp/result";
import type { Outcome, Step } from "@/components/ui/outcome";
import { authHeader } from "./mcp-header";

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
    const answer = await call("inspectMcpPrivately", { endpoint, headers }, { progress });
    // A page that comes back without the header must not make the next check a public one.
    const outcome = await outcomeOf(answer, McpResultView);
    return { ...outcome, fill: { ...outcome.fill, private: "on" } };
  };
  return respond(form, work, { secretFields: ["headerValue"] });
}
