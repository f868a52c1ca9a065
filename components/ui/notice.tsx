import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { ProblemCode, ProblemDetails } from "@/lib/core/problem";
import { withFieldLabels } from "./field-labels";
import { RemoteText } from "./remote-text";
import { TONES, type Tone } from "./tone";

interface NoticeProps {
  tone: Tone;
  title: ReactNode;
  icon?: LucideIcon;
  children?: ReactNode;
}

export function Notice({ tone, title, icon, children }: NoticeProps): ReactNode {
  const { text, soft, border } = TONES[tone];
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div className={`flex gap-2.5 rounded-lg border px-4 py-3 ${soft} ${border}`}>
      <Icon aria-hidden className={`mt-0.5 size-4 ${text}`} />
      <div className="grid min-w-0 gap-1">
        <p className="font-medium">{title}</p>
        {children}
      </div>
    </div>
  );
}

const ADVICE: Partial<Record<ProblemCode, string>> = {
  EGRESS_BLOCKED: "For something on your own machine, paste what it serves or use the agentprint command.",
  NOT_MCP: "Use the address that you would give an MCP client. It often ends in /mcp or /sse.",
  INVALID_DOCUMENT: "Check that the address leads to the document itself, not to a page about it.",
  METHOD_NOT_SUPPORTED: "Resolve the DID elsewhere and paste its document.",
  UPSTREAM_UNAVAILABLE: "If the address is right, try again later.",
  RATE_LIMITED: "Wait a minute, then try again.",
  CAPACITY_EXHAUSTED: "Try again in a few seconds.",
  STORE_UNAVAILABLE: "If it lasts, tell whoever runs this service.",
  INTERNAL_ERROR: "Try again. If it happens again, the server's log has the cause.",
};

/** One that arose in the browser has no code. */
export type ShownProblem = Pick<ProblemDetails, "title" | "detail"> & { code?: ProblemCode };

/** What happened, and what to try. */
export function ProblemNotice({ problem }: { problem: ShownProblem }): ReactNode {
  const { title, detail, code } = problem;
  return (
    <div role="alert">
      <Notice tone="fail" title={title}>
        <p>
          <RemoteText>{withFieldLabels(detail)}</RemoteText>
        </p>
        {code && (
          <p className="text-[13px] text-muted">
            {ADVICE[code]} <code className="text-xs">{code}</code>
          </p>
        )}
      </Notice>
    </div>
  );
}
