"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Snippet } from "@/components/ui/copyable";
import { Notice } from "@/components/ui/notice";
import { RemoteText } from "@/components/ui/remote-text";
import { WorkspaceKey } from "@/components/workspace/key";
import type { OutputOf } from "@/lib/operations";

interface CreatedProps {
  watch: OutputOf<"createWatch">;
  /** Whether its receiver can verify signatures. */
  signed: boolean;
  /** Gives the workspace's key if it has never been shown. */
  takeNewKey(): Promise<string | null>;
}

/** The form that held the focus is gone. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

export function CreatedWatch({ watch, signed, takeNewKey }: CreatedProps): ReactNode {
  const { id, url, webhookSecret, changesUrl, state, summary } = watch;
  const [key, setKey] = useState<string | null>(null);
  // Asked for only now, so that an answer lost to a reload does not use up the key's one showing.
  useEffect(() => {
    takeNewKey().then(
      (taken) => taken && setKey(taken),
      () => {},
    );
  }, [takeNewKey]);
  return (
    <div key={id} role="status" ref={takeFocus} tabIndex={-1} className="card grid gap-4 p-4 outline-none">
      {state === "WATCHING" ? (
        <Notice tone="pass" title="The watch is running">
          <p className="text-[13px]">Save what follows: it is shown only once.</p>
        </Notice>
      ) : (
        <Notice tone="warn" title="The watch was made, but it cannot see changes yet">
          <p className="text-[13px]">
            <RemoteText>{summary}</RemoteText>
          </p>
        </Notice>
      )}
      {changesUrl && (
        <Notice tone="warn" title="It has already changed since the result on this page">
          <a href={changesUrl} className="link w-fit text-[13px]">
            See what changed
          </a>
        </Notice>
      )}
      {key && <WorkspaceKey value={key} />}
      <Snippet label="Private link: opens this one watch, in any browser" text={url} />
      {signed && <Snippet label="Webhook secret: verifies its deliveries" text={webhookSecret} />}
      <p className="flex gap-5 text-[13px]">
        <a href={url} className="link">
          Open the watch
        </a>
        <a href="/servers" className="link">
          See all your servers
        </a>
      </p>
    </div>
  );
}
