"use client";

import { useEffect } from "react";

/** Opens the entry that the address names, as not every browser does so by itself. */
export function OpenLinkedEntry(): null {
  useEffect(() => {
    function open(): void {
      const target = document.getElementById(location.hash.slice(1));
      const entry = target?.closest("details");
      if (!entry || entry.open) return;
      entry.open = true;
      target?.scrollIntoView();
    }
    open();
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);
  return null;
}
