import type { ReactNode } from "react";
import { takeNewKey } from "@/app/servers/actions";
import { minWatchSeconds } from "@/app/service";
import { type WatchedTarget, WatchForm } from "@/components/watch/form";
import { createWatch } from "./actions";

export function NewWatch(watched: WatchedTarget): ReactNode {
  return (
    <WatchForm
      watched={watched}
      action={createWatch}
      takeNewKey={takeNewKey}
      minSeconds={minWatchSeconds()}
    />
  );
}
