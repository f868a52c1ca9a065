import type { Drift } from "@/lib/core/shapes";
import { showsEditedPin } from "@/lib/lock/baseline";
import { failsOnChange } from "@/lib/policy/changes";
import type { Options } from "./options";

export function failsAgainstPin(drift: Drift | null, { failOnChange }: Options): boolean {
  return drift !== null && (failsOnChange(drift, failOnChange) || showsEditedPin(drift));
}
