import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className="size-6">
      <rect width="32" height="32" rx="8" className="fill-accent" />
      <path
        d="M7 21v-5a9 9 0 0 1 18 0v2M11.5 24v-8a4.5 4.5 0 0 1 9 0v8M16 16v5M25 22v.01M16 25v.01"
        strokeWidth="2.2"
        strokeLinecap="round"
        className="fill-none stroke-on-accent"
      />
    </svg>
  );
}
