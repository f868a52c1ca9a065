"use client";

import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/section";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <div className="grid justify-items-start gap-5 py-12">
      <PageTitle title="This page could not be shown">
        The fault is in Agentprint, and says nothing about what you were checking.
        {error.digest && ` The server's log has it under ${error.digest}.`}
      </PageTitle>
      <button type="button" className="button" onClick={() => window.location.reload()}>
        Try again
      </button>
    </div>
  );
}
