import type { ReactNode } from "react";
import { Tag } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Section } from "@/components/ui/section";
import { plural } from "@/lib/core/wording";
import type { McpPrompt, McpResource, McpResult, McpSkill } from "@/lib/subjects/mcp/result";
import { Parameters } from "./parameters";

type Offering = McpPrompt | McpResource | McpSkill;

/** A skill's files are pinned by their digests, which a generated skill does not have. */
function filesOf({ resources }: McpSkill): string {
  return Array.isArray(resources) ? plural(resources.length, "file") : "files not pinned";
}

function Item({ item, pointer }: { item: Offering; pointer: string }): ReactNode {
  const resource = "mimeType" in item ? item : null;
  const skill = "frontmatter" in item ? item : null;
  return (
    <div className="grid gap-1 text-[13px]">
      <p className="flex flex-wrap items-baseline gap-x-3 gap-y-1">
        <span className="font-medium text-sm">
          <RemoteText mono>{item.name || item.label}</RemoteText>
        </span>
        <span className="text-muted">
          <RemoteText mono>{resource?.uri ?? resource?.uriTemplate ?? skill?.uri ?? ""}</RemoteText>
        </span>
        {resource?.mimeType && (
          <Tag>
            <RemoteText>{resource.mimeType}</RemoteText>
          </Tag>
        )}
        {skill && <Tag>{filesOf(skill)}</Tag>}
      </p>
      {item.description && (
        <RemoteText block pointer={`${pointer}/description`}>
          {item.description}
        </RemoteText>
      )}
      {"arguments" in item && item.arguments.length > 0 && (
        <div className="mt-1 border-l-2 pl-3">
          <Parameters parameters={item.arguments} />
        </div>
      )}
    </div>
  );
}

interface ItemsProps {
  title: string;
  items: readonly Offering[];
  pointer: string;
}

function Items({ title, items, pointer }: ItemsProps): ReactNode {
  if (items.length === 0) return null;
  return (
    <Section title={title} note={items.length.toLocaleString("en-US")}>
      <Rows items={items} first={5} pointer={pointer}>
        {(item, index) => <Item item={item} pointer={`${pointer}/${index}`} />}
      </Rows>
    </Section>
  );
}

/** All that a server offers besides its tools. */
export function Offerings({ result }: { result: McpResult }): ReactNode {
  return (
    <>
      {result.instructions && (
        <Section title="Instructions" note="What the server asks a client to tell the model">
          <div className="card px-4 py-3 text-[13px] leading-5">
            <RemoteText block pointer="/instructions">
              {result.instructions}
            </RemoteText>
          </div>
        </Section>
      )}
      <Items title="Prompts" items={result.prompts} pointer="/prompts" />
      <Items title="Skills" items={result.skills} pointer="/skills" />
      <Items title="Resources" items={result.resources} pointer="/resources" />
      <Items title="Resource templates" items={result.resourceTemplates} pointer="/resourceTemplates" />
    </>
  );
}
