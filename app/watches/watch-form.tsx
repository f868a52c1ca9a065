import type { ReactNode } from "react";
import { minWatchSeconds } from "@/app/service";
import { type WatchedTarget, WatchForm } from "@/components/watch/form";
import { createWatch } from "./actions";

export function NewWatch(watched: WatchedTarget): ReactNode {
  return <WatchForm action={createWatch} minSeconds={minWatchSeconds()} {...watched} />;
}
