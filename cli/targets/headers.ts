import { checkedHeaders } from "@/lib/check/request-headers";
import type { Target } from "@/lib/check/targets/target";
import { invalidRequest } from "@/lib/core/problem";
import { secretsInHeaders } from "@/lib/core/secrets";
import { SUBJECTS } from "@/lib/subjects";

interface GivenHeader {
  origin: string | null;
  name: string;
  value: string;
}

const HEADER = /^(?:(https?:\/\/\S+)\s+)?([^\s:=]+)\s*[:=](?!\/\/)(.*)$/is;
const SCOPED = '"https://example.com Authorization: Bearer …"';

/**
 * Adds the user's headers to the targets that they are meant for. One that names no origin needs there
 * to be just one: among the URLs that were typed or, with none typed, among all. `fill` expands a value.
 */
export function withHeaders(
  targets: Target[],
  flags: readonly string[] = [],
  fill: (value: string) => string = String,
): Target[] {
  const given = givenHeaders(flags);
  const remote = targets.filter(originOf);
  const typed = remote.filter((target) => target.typed);
  const [soleOrigin, ...otherOrigins] = new Set((typed.length > 0 ? typed : remote).map(originOf));
  if (given.some(({ origin }) => origin === null) && otherOrigins.length > 0) {
    throw invalidRequest(`There are several servers. Say which origin each header is for, as in ${SCOPED}.`);
  }
  return targets.map((target) => {
    const own = given.filter(({ origin }) => (origin ?? soleOrigin) === originOf(target));
    if (own.length === 0 || !("address" in target.access)) return target;
    const added = own.flatMap(({ name, value }): [string, string][] =>
      // A header that was only an optional variable is left out with it.
      value.trim() !== "" && fill(value).trim() === "" ? [] : [[name, fill(value)]],
    );
    const headers = checkedHeaders([...Object.entries(target.access.headers), ...added]);
    const secrets = [...target.secrets, ...secretsInHeaders(headers)];
    return { ...target, access: { ...target.access, headers }, secrets };
  });
}

/** A scan meets servers that the user never named, so none of them may get a header by default. */
export function requireScopedHeaders(flags: readonly string[] = []): void {
  if (givenHeaders(flags).some(({ origin }) => origin === null))
    throw invalidRequest(`For a scan, say which origin each header is for, as in ${SCOPED}.`);
}

/** An option overrides `AGENTPRINT_HEADERS`, but not another option. */
function givenHeaders(flags: readonly string[]): GivenHeader[] {
  const lines = (process.env.AGENTPRINT_HEADERS ?? "").split(/\r?\n/).filter((line) => line.trim() !== "");
  const options = flags.map(parseHeader);
  const twice = options.find((a) =>
    options.some(
      (b) =>
        a.origin === b.origin &&
        a.name.toLowerCase() === b.name.toLowerCase() &&
        a.value.trim() !== b.value.trim(),
    ),
  );
  if (twice) throw invalidRequest(`--header gives ${twice.name} two values. Give it once for each origin.`);
  return [...lines.map(parseHeader), ...options];
}

function parseHeader(text: string): GivenHeader {
  const [, scope, name, value] = HEADER.exec(text.trim()) ?? [];
  const origin = scope === undefined ? null : URL.parse(scope)?.origin;
  if (name === undefined || value === undefined || origin === undefined)
    throw invalidRequest(`A header should look like "Authorization: Bearer …", or ${SCOPED}.`);
  return { origin, name, value };
}

function originOf({ kind, access }: Target): string | null {
  return SUBJECTS[kind].takesHeaders && "address" in access ? new URL(access.address).origin : null;
}
