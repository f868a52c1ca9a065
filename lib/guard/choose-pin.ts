import { describeSource, type Source } from "@/lib/check/targets/target";
import { invalidRequest } from "@/lib/core/problem";
import { listSome } from "@/lib/core/wording";
import type { LockFile } from "@/lib/lock/file";
import type { Pin } from "@/lib/lock/format";
import { sameSource } from "@/lib/lock/matching";

/** The pin with this name, or else the one of this address or command, or else the only one. */
export async function choosePin(lock: LockFile, name: string | undefined, source?: Source): Promise<Pin> {
  const pins = (await lock.readSome()).pins.filter(({ kind }) => kind === "mcp");
  const withoutVariables = (one: Source): Source => ("env" in one ? { ...one, env: [] } : one);
  const [pin, other] = pins.filter((candidate) =>
    name === undefined
      ? !source || sameSource(withoutVariables(source), withoutVariables(candidate.source))
      : candidate.name === name,
  );
  if (pin && !other) return pin;
  const wanted = name ?? (source ? describeSource(source) : "an MCP server");
  const names = listSome(pins, 10, (one) => one.name) || "none";
  throw invalidRequest(
    pin
      ? `${lock.name} has several pins for ${wanted}. Name one of them: ${names}.`
      : `${lock.name} has no pin for ${wanted}. Pin it, or name one of its MCP pins: ${names}.`,
  );
}
