import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "./notice";

export interface Example {
  /** Its `example` parameter in the address bar. */
  id: string;
  label: string;
  /** What it shows, in a sentence. */
  about: string;
}

/** Links to `?example=`. The panel runs the example that its query names. */
export function Examples({ tab, examples }: { tab: string | null; examples: readonly Example[] }): ReactNode {
  return (
    <nav aria-label="Examples" className="flex flex-wrap items-center gap-2 text-[13px]">
      <span className="text-muted">Offline examples</span>
      {examples.map(({ id, label, about }) => (
        <a
          key={id}
          href={`?${new URLSearchParams({ ...(tab && { tab }), example: id })}`}
          title={about}
          className="rounded-full border bg-surface px-2.5 py-0.5 hover:border-accent hover:text-accent"
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

/** Labels an example's result, so that nobody takes it for a real one. */
export function ExampleResult({ example, children }: { example: Example; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-3">
      <Notice tone="info" icon={FlaskConical} title={`Example: ${example.label}`}>
        <p className="text-[13px]">
          {example.about} It is made up, and judged by the same code as a real one.
        </p>
      </Notice>
      {children}
    </div>
  );
}
