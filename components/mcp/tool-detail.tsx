import type { ReactNode } from "react";
import { SHARES } from "@/components/ui/budget";
import { Hash } from "@/components/ui/copyable";
import { FindingItem, weighFinding } from "@/components/ui/findings";
import { JsonViewer } from "@/components/ui/json-viewer";
import { Mark, Tags } from "@/components/ui/mark";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Fact, Facts } from "@/components/ui/section";
import { valueAt } from "@/lib/json/pointer";
import { asObject } from "@/lib/json/value";
import type { ToolClass } from "@/lib/subjects/mcp/result";
import { CLASS_LOOKS, DESTRUCTIVE_LOOK } from "./classes";
import type { ListedTool, ToolDetails } from "./listed-tool";
import { Parameters, parametersOf } from "./parameters";

function Evidence({ tool, shownClass }: { tool: ToolDetails; shownClass: ToolClass }): ReactNode {
  const cited = tool.evidence.map((citation) => ({ ...citation, look: CLASS_LOOKS[citation.effect] }));
  if (tool.destructiveEvidence)
    cited.push({ ...tool.destructiveEvidence, effect: "write", look: DESTRUCTIVE_LOOK });
  const declaredOnly = shownClass === "write" && tool.evidence.every(({ effect }) => effect === "read_only");
  return (
    <div className="grid gap-2">
      {cited.map(({ look, pointer, excerpt, why }) => (
        <div key={look.word + pointer + why} className="grid gap-0.5">
          <p>
            <Mark {...look} /> <RemoteText>{why}</RemoteText>
          </p>
          <p className="text-muted">
            <RemoteText mono>{pointer}</RemoteText> “<RemoteText>{excerpt}</RemoteText>”
          </p>
        </div>
      ))}
      {declaredOnly && <p>Its author says that it writes, which outweighs its wording.</p>}
      {!tool.confident && <p className="text-muted">The definition says little, so its class is a guess.</p>}
    </div>
  );
}

export function ToolDetail({
  tool: { description, shownClass, position, details: tool },
}: {
  tool: ListedTool;
}): ReactNode {
  const pointer = `/tools/${position}`;
  if (!tool) {
    return (
      <p className="px-3 pb-4 sm:pl-9">
        <Omitted what="Details" pointer={pointer} />
      </p>
    );
  }
  const { definition } = tool;
  const annotations = Object.entries(asObject(valueAt(definition, "/annotations")) ?? {});
  const parameters = parametersOf(valueAt(definition, "/inputSchema"));
  return (
    <div className="flex flex-col gap-3 px-3 pt-1 pb-4 sm:pl-9">
      <Facts>
        <Fact label="Title">{tool.title && <RemoteText>{tool.title}</RemoteText>}</Fact>
        <Fact label="Description">
          {description && (
            <RemoteText block pointer={`${pointer}/description`}>
              {description}
            </RemoteText>
          )}
        </Fact>
        <Fact label="Why this class">
          <Evidence tool={tool} shownClass={shownClass} />
        </Fact>
        <Fact label="Server's annotations">
          {annotations.length > 0 ? (
            <Tags values={annotations.map(([name, value]) => `${name}: ${JSON.stringify(value)}`)} />
          ) : (
            "None"
          )}
        </Fact>
        <Fact label="Parameters">
          {parameters.length > 0 ? <Parameters parameters={parameters} /> : "None named"}
        </Fact>
        <Fact label="Definition SHA-256">
          <Hash value={tool.definitionSha256} label="the definition hash" />
        </Fact>
        <Fact label="Schema SHA-256">
          {tool.schemaSha256 && <Hash value={tool.schemaSha256} label="the schema hash" />}
        </Fact>
      </Facts>
      <Rows
        items={tool.findings}
        first={5}
        pointer={`${pointer}/findings`}
        share={SHARES.nested}
        weightOf={(finding) => weighFinding(finding, valueAt(definition, finding.pointer))}
      >
        {(finding) => <FindingItem finding={finding} source={valueAt(definition, finding.pointer)} />}
      </Rows>
      <JsonViewer title="Definition" value={definition} pointer={pointer} />
    </div>
  );
}
