import path from "node:path";
import { fileFault } from "@/lib/core/read-text";
import { clip } from "@/lib/core/wording";
import { RUNNER_COMMAND } from "@/lib/json/printable";
import { revealInvisible } from "@/lib/risk/invisible";
import type { FilterOptions } from "./filter";
import { WithheldRecords } from "./records";
import { adviceOf, type Withheld } from "./report";

/** One line on standard error, whatever a server has put in a name. */
export function warn(text: string): void {
  const line = revealInvisible(text).replace(/\s/g, " ").replace(RUNNER_COMMAND, "<U+0023>");
  process.stderr.write(`agentprint guard: ${line}\n`);
}

export function describeWithheld({ server, subject, method, why }: Withheld): string {
  return `${server}: ${method ? `refused ${method} of` : "withheld"} ${clip(subject, 100)}. ${why}`;
}

/** Announces each thing that is withheld, by default on standard error, and saves its definition for review. */
export function reporter({
  lockFile,
  announce,
}: {
  lockFile?: string;
  announce?(event: Withheld): void;
}): FilterOptions["onWithheld"] {
  const records = lockFile === undefined ? undefined : new WithheldRecords(path.dirname(lockFile));
  let hasFailed = false;
  return (event, refusal) => {
    try {
      if (refusal.seen) records?.add({ pin: event.server, ...refusal.seen });
    } catch (error) {
      if (!hasFailed) warn(`A withheld definition could not be saved for review: ${fileFault(error)}.`);
      hasFailed = true;
    }
    if (announce) announce(event);
    else warn(`${describeWithheld(event)} ${adviceOf(refusal, lockFile)}`);
  };
}
