import { plural } from "@/lib/core/wording";
import { type CheckResult, fail, firstBlocker, pass, undecided } from "../check-result";
import { quote } from "../wording";
import type { Constraint } from "./constraint";
import { delegationDepth } from "./counts";

/** The child's constraints that correspond to `inherited`: by the same name, or by a synonym that the parent lacks. */
function counterpartsOf(inherited: Constraint, parent: Constraint[], child: Constraint[]): Constraint[] {
  const sameName = child.filter(({ name }) => name === inherited.name);
  // A verifier that knows only this spelling would enforce that constraint alone, so no synonym replaces it.
  if (inherited.kind.cumulative && sameName.length > 0) return sameName;
  const respellings = child.filter(
    ({ name }) =>
      Object.hasOwn(inherited.kind.spellings, name) && !parent.some((other) => other.name === name),
  );
  return [...sameName, ...respellings];
}

function checkInherited({ name, kind, limit }: Constraint, counterparts: Constraint[]): CheckResult {
  const theirs = `its parent's constraint ${quote(name)}`;
  if (counterparts.length === 0) return fail(`It drops ${theirs}.`);
  const answers = counterparts.map((counterpart) => kind.narrows(counterpart.limit, limit));
  if (kind.cumulative ? answers.includes(true) : answers.every(Boolean)) return pass(`It keeps ${theirs}.`);
  if (!answers.includes(false)) return undecided(`It changes ${theirs}, and may have loosened it.`);
  return fail(kind === delegationDepth ? `It must lower ${theirs}.` : `It loosens ${theirs}.`);
}

export function checkNarrowing(parent: Constraint[], child: Constraint[]): CheckResult {
  const results = parent
    .filter(({ kind, limit }) => !kind.isOpen?.(limit))
    .map((inherited) => checkInherited(inherited, counterpartsOf(inherited, parent, child)));
  if (results.length === 0) return pass("Its parent sets no constraint.");
  return firstBlocker(results) ?? pass("It keeps or tightens each of its parent's constraints.");
}

/** Whether one more link is allowed below `ancestors`, the constraints of each link from the root down. */
export function checkRedelegation(ancestors: Constraint[][]): CheckResult {
  for (const [index, constraints] of ancestors.entries()) {
    const hops = constraints.find(({ kind }) => kind === delegationDepth)?.limit;
    if (typeof hops === "number" && ancestors.length - index > hops) {
      const allowed = hops === 0 ? "no further delegation" : `only ${plural(hops, "further delegation")}`;
      return fail(`Link ${index + 1} allows ${allowed} (maxDelegationDepth).`);
    }
  }
  return pass("No link above it forbids delegating this far.");
}
