import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export interface Point {
  icon: LucideIcon;
  title: string;
  text: string;
}

/** What a tab will show, in three points, for as long as it has no result. */
export function Introduction({ points }: { points: readonly Point[] }): ReactNode {
  return (
    <ul className="mt-3 grid gap-x-8 gap-y-5 sm:grid-cols-3">
      {points.map(({ icon: Icon, title, text }) => (
        <li key={title} className="grid content-start gap-1">
          <span className="flex items-center gap-2 font-medium">
            <Icon aria-hidden className="size-4 text-accent" />
            {title}
          </span>
          <span className="text-[13px] text-muted leading-5">{text}</span>
        </li>
      ))}
    </ul>
  );
}
