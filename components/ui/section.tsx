import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

export function PageTitle({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-1.5">
      <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
      <p className="text-muted">{children}</p>
    </div>
  );
}

/** A column of sections. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex min-w-0 flex-col gap-7">{children}</div>;
}

interface SectionProps {
  title: string;
  /** A count or short remark beside the title. */
  note?: ReactNode;
  children: ReactNode;
}

/** The id of a section that is given none. */
export function anchorOf(title: string): string {
  return `section-${title.toLowerCase().replaceAll(" ", "-")}`;
}

export function Section({ id, title, note, children }: SectionProps & { id?: string }): ReactNode {
  return (
    <section
      id={id ?? anchorOf(title)}
      aria-label={title}
      className="flex min-w-0 scroll-mt-4 flex-col gap-2.5"
    >
      <div className="flex flex-wrap items-baseline gap-x-2.5">
        <h2 className="font-semibold text-[15px] tracking-tight">{title}</h2>
        {note && <span className="text-[13px] text-muted">{note}</span>}
      </div>
      {children}
    </section>
  );
}

/** Turns when the `details` whose `summary` holds it is open. */
export function Chevron(): ReactNode {
  return (
    <ChevronRight
      aria-hidden
      className="size-4 text-muted transition-transform [[open]>summary_&]:rotate-90"
    />
  );
}

export function Disclosure({ title, note, open, children }: SectionProps & { open?: boolean }): ReactNode {
  return (
    <details open={open} className="min-w-0">
      <summary className="flex min-h-6 w-fit items-center gap-1 rounded font-medium text-[13px] hover:text-accent">
        <Chevron />
        <span>
          {title} {note && <span className="ml-1 font-normal text-muted">{note}</span>}
        </span>
      </summary>
      <div className="mt-2.5 flex flex-col gap-3">{children}</div>
    </details>
  );
}

/** Labelled values, each a `Fact`. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="grid min-w-0 gap-y-2 text-[13px]">{children}</dl>;
}

/** Shows nothing when there is no value. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children && children !== 0) return null;
  return (
    <div className="grid items-baseline gap-x-4 sm:grid-cols-[9.5rem_minmax(0,1fr)]">
      <dt className="text-muted">{label}</dt>
      <dd className="min-w-0">{children}</dd>
    </div>
  );
}
