"use client";

import { Check, Copy, X } from "lucide-react";
import { type ReactNode, useState } from "react";

const STATES = {
  idle: { icon: Copy, colour: "text-muted", says: "" },
  copied: { icon: Check, colour: "text-pass", says: "Copied" },
  refused: { icon: X, colour: "text-fail", says: "The browser refused. Select the text and copy it." },
};

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [state, setState] = useState<keyof typeof STATES>("idle");
  const { icon: Icon, colour, says } = STATES[state];

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
    setTimeout(() => setState("idle"), 2500);
  }

  return (
    <span className="relative noscript:hidden inline-flex shrink-0">
      <button
        type="button"
        onClick={copy}
        aria-label={`Copy ${label}`}
        title={says || `Copy ${label}`}
        className={`grid size-6 cursor-pointer place-items-center rounded hover:bg-line ${colour}`}
      >
        <Icon aria-hidden className="size-3.5" />
      </button>
      <span aria-live="polite" className="sr-only">
        {says}
      </span>
    </span>
  );
}
