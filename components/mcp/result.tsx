import type { ReactNode } from "react";
import { Inspection } from "@/components/ui/inspection";
import { Section } from "@/components/ui/section";
import type { Finding } from "@/lib/core/shapes";
import { valueAt } from "@/lib/json/pointer";
import type { Json } from "@/lib/json/value";
import { LABELS } from "@/lib/subjects/mcp/labels";
import { definitionOf, type McpResult } from "@/lib/subjects/mcp/result";
import { Auth, hasLogin, LoginAdvice } from "./auth";
import { EffectMix } from "./effect-mix";
import { listTools } from "./listed-tool";
import { Offerings } from "./offerings";
import { Server } from "./server";
import { ToolList } from "./tool-list";

/** Finds the text that a finding points at. A label that several definitions share finds nothing. */
function sourceFinder(result: McpResult): (finding: Finding) => unknown {
  const definitions = new Map<string, Json | undefined>();
  const add = (label: string, definition: Json): void => {
    definitions.set(label, definitions.has(label) ? undefined : definition);
  };
  for (const tool of result.tools) add(tool.label, definitionOf(tool));
  for (const item of [
    ...result.prompts,
    ...result.resources,
    ...result.resourceTemplates,
    ...result.skills,
  ]) {
    add(item.label, item.definition);
  }
  add(LABELS.instructions, result.instructions);
  add(LABELS.serverInfo, result.serverInfo);
  add(LABELS.capabilities, result.capabilities);
  return ({ subject, pointer }) => valueAt(definitions.get(subject), pointer);
}

export function McpResultView({ result, signIn }: { result: McpResult; signIn?: ReactNode }): ReactNode {
  const refused = result.auth.credentialsRefused;
  const overview = (
    <>
      {result.status === "AUTH_REQUIRED" && (refused || !signIn) && <LoginAdvice refused={refused} />}
      {signIn}
      <EffectMix result={result} />
    </>
  );
  const sections = {
    Tools: result.tools.length,
    Instructions: Boolean(result.instructions),
    Prompts: result.prompts.length,
    Skills: result.skills.length,
    Resources: result.resources.length,
    "Resource templates": result.resourceTemplates.length,
    Login: hasLogin(result.auth),
    "Server and fingerprints": true,
  };
  return (
    <Inspection result={result} sourceOf={sourceFinder(result)} overview={overview} sections={sections}>
      {result.tools.length > 0 && (
        <Section
          title="Tools"
          note={
            result.inventoryComplete ? "Our reading beside the server's own claim" : "The listing is partial"
          }
        >
          <ToolList json={JSON.stringify(listTools(result.tools))} total={result.tools.length} />
        </Section>
      )}
      <Offerings result={result} />
      <Auth auth={result.auth} />
      <Server result={result} />
    </Inspection>
  );
}
