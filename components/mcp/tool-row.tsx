import { memo, type ReactNode, useState } from "react";
import { Mark } from "@/components/ui/mark";
import { Omitted } from "@/components/ui/omitted";
import { RemoteText } from "@/components/ui/remote-text";
import { Chevron } from "@/components/ui/section";
import { clip } from "@/lib/core/wording";
import { CLASS_LOOKS, DESTRUCTIVE_LOOK } from "./classes";
import { groupsOf, type ListedTool } from "./listed-tool";
import { ToolDetail } from "./tool-detail";

const CLAIMS = { read_only: "claims read-only", write: "claims to write" };
const DRIFT_WORDS: Partial<Record<ListedTool["drift"], string>> = { ADDED: "New", CHANGED: "Changed" };

function Claim({ tool }: { tool: ListedTool }): ReactNode {
  const look = tool.annotationMismatch ? "font-medium text-fail" : "text-muted";
  return (
    <span className={`whitespace-nowrap text-xs ${look}`}>
      {tool.annotationMismatch && "yet "}
      {tool.declaredClass ? CLAIMS[tool.declaredClass] : "no claim"}
    </span>
  );
}

export const ToolRow = memo(function ToolRow({ tool }: { tool: ListedTool }): ReactNode {
  const driftWord = DRIFT_WORDS[tool.drift];
  const [opened, setOpened] = useState(false);
  return (
    <details
      // It may have been opened before the page's script ran.
      ref={(row) => void (row?.open && setOpened(true))}
      onToggle={() => setOpened(true)}
      data-groups={groupsOf(tool).join(" ")}
      className="border-t"
    >
      <summary className="grid grid-cols-[1rem_minmax(0,1fr)] items-center gap-x-2 gap-y-1 px-3 py-2.5 -outline-offset-2 hover:bg-sunken/60 md:grid-cols-[1rem_minmax(0,1fr)_22rem]">
        <Chevron />
        <span className="grid min-w-0 gap-0.5">
          <span className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium">
            <RemoteText mono>{tool.label}</RemoteText>
            {tool.destructive && <Mark {...DESTRUCTIVE_LOOK} />}
            {tool.flagged && <Mark tone="fail" word="Needs attention" />}
            {driftWord && <Mark tone="warn" word={driftWord} />}
          </span>
          <span className="truncate text-[13px] text-muted [[open]>summary_&]:hidden">
            <RemoteText>{clip(tool.description ?? tool.details?.title ?? "No description")}</RemoteText>
          </span>
        </span>
        <span className="flex flex-wrap items-center gap-x-3 max-md:col-start-2 md:grid md:grid-cols-[7rem_1fr_auto] md:gap-x-2">
          <Mark {...CLASS_LOOKS[tool.shownClass]} />
          <Claim tool={tool} />
          <span className="whitespace-nowrap text-muted text-xs tabular-nums">
            ~{tool.tokenEstimate.toLocaleString("en-US")} tokens
          </span>
        </span>
      </summary>
      {opened || tool.drawn === "full" ? (
        <ToolDetail tool={tool} />
      ) : (
        <noscript>
          <div className="pr-3 pb-3 pl-9">
            <PlainDefinition tool={tool} />
          </div>
        </noscript>
      )}
    </details>
  );
});

function PlainDefinition({ tool: { details, drawn, position } }: { tool: ListedTool }): ReactNode {
  const pointer = `/tools/${position}`;
  if (!details || drawn === "none") return <Omitted what="Details" pointer={pointer} />;
  return (
    <RemoteText mono block pointer={pointer}>
      {JSON.stringify(details.definition)}
    </RemoteText>
  );
}

/** Light enough to send a thousand of. */
export function PlainToolRow({ tool }: { tool: ListedTool }): ReactNode {
  return (
    <details data-groups={groupsOf(tool).join(" ")} className="border-t py-2 pr-3 pl-9">
      <summary className="list-[revert]">
        <RemoteText mono>{tool.label}</RemoteText> · {CLASS_LOOKS[tool.shownClass].word} ·{" "}
        {tool.destructive && `${DESTRUCTIVE_LOOK.word} · `}
        <Claim tool={tool} />
      </summary>
      <PlainDefinition tool={tool} />
    </details>
  );
}
