import type { ReactNode } from "react";
import { minWatchSeconds } from "@/app/service";
import { WatchForm } from "@/components/watch/form";
import type { SubjectKind } from "@/lib/subjects/subject";
import { createWatch } from "./actions";

export function NewWatch({ kind, target }: { kind: SubjectKind; target: string }): ReactNode {
  return <WatchForm action={createWatch} kind={kind} target={target} minSeconds={minWatchSeconds()} />;
}
