import { pointerSteps } from "@/lib/json/pointer";
import { foldName } from "../card/field";
import { roleOf } from "../card/roles";
import type { CardSignature } from "../result";
import type { Omission } from "./prune";

type Coverage = Pick<CardSignature, "unsignedFields" | "unsignedCriticalFields">;

export function coverageOf(omissions: Omission[], declaresSecurity: boolean): Coverage {
  const pointersOf = (list: Omission[]): string[] => list.map(({ pointer }) => pointer);
  return {
    unsignedFields: pointersOf(omissions),
    unsignedCriticalFields: pointersOf(
      omissions.filter((omission) => isCritical(omission, declaresSecurity)),
    ),
  };
}

function isCritical({ pointer, isDefault }: Omission, declaresSecurity: boolean): boolean {
  const path = pointerSteps(pointer);
  // The SDKs' payloads can lack schemes and requirements, so an empty list of either may once have been full.
  const mayHaveBeenEmptied = declaresSecurity && roleOf(path.slice(-1)) === "security";
  if (isDefault && !mayHaveBeenEmptied) return false;
  // A whole skill brings requirements of its own.
  return roleOf(path) !== undefined || (path.length <= 2 && foldName(path[0] ?? "") === "skills");
}
