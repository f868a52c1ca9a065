"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";

/** Back can restore a page from the browser's memory, with a watch that has since been paused or deleted. */
export function RefreshOnReturn({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const refresh = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) router.refresh();
    };
    window.addEventListener("pageshow", refresh);
    return () => window.removeEventListener("pageshow", refresh);
  }, [router]);
  return children;
}
