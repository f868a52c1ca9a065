import { invalidRequest } from "@/lib/core/problem";
import { plural } from "@/lib/core/wording";
import { LockFile } from "@/lib/lock/file";
import { EXIT, type ExitStatus } from "../exit";
import { printLine } from "../output/write";

export async function unpin(names: string[], options: { lock: string }): Promise<ExitStatus> {
  const lock = new LockFile(options.lock);
  const known = (await lock.readSome()).pins.map(({ name }) => name);
  if (names.some((name) => !known.includes(name)))
    throw invalidRequest(`A name that you gave is not a pin's. The pins are: ${known.join(", ")}`);
  await lock.update(({ pins }) => ({ pins: pins.filter(({ name }) => !names.includes(name)) }));
  await printLine(
    `Removed ${plural(known.filter((name) => names.includes(name)).length, "pin")} from ${lock.name}.`,
  );
  return EXIT.fine;
}
