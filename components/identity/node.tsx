import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Mark } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Chevron } from "@/components/ui/section";
import { CHECK_LOOKS, type Look, TONES } from "@/components/ui/tone";
import { Sentence } from "@/components/ui/verdict";
import type { CheckStatus } from "@/lib/core/shapes";
import { clip } from "@/lib/core/wording";

interface NodeProps {
  icon: LucideIcon;
  title: string;
  status: CheckStatus;
  /** Replaces the usual mark for the status. */
  look?: Look;
  /** Shown under the title while the node is closed, too. */
  glance: ReactNode;
  /** Why it did not pass. */
  cause?: string;
  /** Its result. */
  children: ReactNode;
}

/** One box of the map. It is a `details`, so it opens by keyboard and without JavaScript. */
export function MapNode(props: NodeProps): ReactNode {
  const { icon: Icon, title, status, look = CHECK_LOOKS[status], glance, cause, children } = props;
  const needsAttention = status === "FAIL" || status === "WARN";
  return (
    <details className={`card ${needsAttention ? TONES[look.tone].border : ""}`}>
      <summary className="grid gap-1.5 rounded-lg px-3 py-2.5 hover:bg-sunken/60">
        <span className="flex items-start gap-2">
          <Icon aria-hidden className="mt-0.5 size-4 text-muted" />
          <span className="min-w-0 grow font-medium font-mono text-[13px] leading-5">
            <RemoteText>{clip(title, 120)}</RemoteText>
          </span>
          <Mark {...look} />
          <span className="mt-0.5 flex">
            <Chevron />
          </span>
        </span>
        <span className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-muted text-xs sm:pl-6">
          {glance}
          {cause && (
            <span className="w-full text-ink">
              <Sentence>{clip(cause, 200)}</Sentence>
            </span>
          )}
        </span>
      </summary>
      <div className="grid gap-3 border-t px-3 py-3 text-[13px]">{children}</div>
    </details>
  );
}

/** Labelled values, one above the other, as a node is narrow. Shows nothing when there is no value. */
export function Detail({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div className="grid min-w-0 gap-0.5">
      <span className="caption">{label}</span>
      <div className="min-w-0 leading-5">{children}</div>
    </div>
  );
}
