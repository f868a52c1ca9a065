import { LIMITS } from "@/lib/core/limits";
import { invalidRequest } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { readChain } from "@/lib/delegation/read-chain";
import { printableJson } from "@/lib/json/printable";
import type { Json } from "@/lib/json/value";
import { type Delegation, issueDelegation } from "@/lib/library/issuing";
import { chainText } from "../chain-text";
import { EXIT, type ExitStatus } from "../exit";
import { write } from "../output/write";

interface DelegateOptions extends Pick<Delegation, "to" | "format" | "audience"> {
  key: string;
  cap: string[];
  expires: string;
  parent?: string;
  constraint?: string[];
}

export async function delegate(options: DelegateOptions): Promise<ExitStatus> {
  const { to, cap, expires, format, audience } = options;
  if (cap.some((name) => name.includes(",")))
    throw invalidRequest("Separate capabilities with spaces, as in --cap mail:read mail:send.");
  const chain = await issueDelegation({
    key: await readText(options.key, LIMITS.documentBytes),
    to,
    capabilities: cap,
    expires,
    parent: options.parent === undefined ? undefined : readChain(await chainText(options.parent)),
    format,
    constraints: options.constraint && Object.fromEntries(options.constraint.map(parseConstraint)),
    audience,
  });
  await write(process.stdout, printableJson(chain));
  return EXIT.fine;
}

function parseConstraint(pair: string, index: number, all: string[]): [string, Json] {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined) throw invalidRequest('--constraint takes name=value, such as geofence=["NZ"].');
  if (all.slice(0, index).some((other) => other.startsWith(`${name}=`)))
    throw invalidRequest(`The constraint ${name} is given twice.`);
  try {
    return [name, JSON.parse(value)];
  } catch {
    // A word such as L2 needs no quotes. The format's own check refuses one of the wrong type.
    return [name, value];
  }
}
