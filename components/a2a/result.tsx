import type { ReactNode } from "react";
import { Inspection } from "@/components/ui/inspection";
import { valueAt } from "@/lib/json/pointer";
import type { A2aResult } from "@/lib/subjects/a2a/result";
import { Agent } from "./agent";
import { Interfaces } from "./interfaces";
import { Security } from "./security";
import { Signatures } from "./signatures";
import { Skills } from "./skills";
import { Source } from "./source";

export function A2aResultView({ result }: { result: A2aResult }): ReactNode {
  return (
    <Inspection
      result={result}
      sourceOf={({ pointer }) => valueAt(result.card, pointer)}
      overview={<Agent result={result} />}
      sections={{
        Signatures: result.signatures.length,
        Interfaces: result.interfaces.length,
        Security: result.securitySchemes.length + result.securityRequirements.length > 0,
        Skills: result.skills.length,
        "Card and fingerprints": true,
      }}
    >
      <Signatures result={result} />
      <Interfaces result={result} />
      <Security result={result} />
      <Skills skills={result.skills} />
      <Source result={result} />
    </Inspection>
  );
}
