import type { ReactNode } from "react";
import { Notice } from "./notice";

/** Leaves for another site without JavaScript. The Content-Security-Policy lets no form redirect there. */
export function GoTo({ url }: { url: string }): ReactNode {
  return (
    <Notice tone="info" title="You are being sent on">
      <meta httpEquiv="refresh" content={`0;url=${url}`} />
      <a href={url} className="link w-fit text-[13px]">
        Continue to {new URL(url).host}
      </a>
    </Notice>
  );
}
