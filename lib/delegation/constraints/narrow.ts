import { plural } from "@/lib/core/wording";
import { fail, type Outcome, obstacle, pass, undecided } from "../outcome";
import { quote } from "../wording";
import type { Constraint } from "./constraint";
import { delegationDepth } from "./counts";

/** The child's constraints that answer to `inherited`: its own name, and spellings the parent lacks. */
function heirsOf(inherited: Constraint, parent: Constraint[], child: Constraint[]): Constraint[] {
  const namesake = child.filter(({ name }) => name === inherited.name);
  // A verifier that knows only this spelling would enforce the namesake alone, so nothing stands in for it.
  if (inherited.kind.cumulative && namesake.length > 0) return namesake;
  const respellings = child.filter(
    ({ name }) =>
      Object.hasOwn(inherited.kind.spellings, name) && !parent.some((other) => other.name === name),
  );
  return [...namesake, ...respellings];
}

function checkInherited({ name, kind, limit }: Constraint, heirs: Constraint[]): Outcome {
  const theirs = `its parent's constraint ${quote(name)}`;
  if (heirs.length === 0) return fail(`It drops ${theirs}.`);
  const answers = heirs.map((heir) => kind.narrows(heir.limit, limit));
  if (kind.cumulative ? answers.includes(true) : answers.every(Boolean)) return pass(`It keeps ${theirs}.`);
  if (!answers.includes(false)) return undecided(`It changes ${theirs}, and may have loosened it.`);
  return fail(kind === delegationDepth ? `It must lower ${theirs}.` : `It loosens ${theirs}.`);
}

export function checkNarrowing(parent: Constraint[], child: Constraint[]): Outcome {
  const outcomes = parent
    .filter(({ kind, limit }) => !kind.isOpen?.(limit))
    .map((inherited) => checkInherited(inherited, heirsOf(inherited, parent, child)));
  if (outcomes.length === 0) return pass("Its parent sets no constraint.");
  return obstacle(outcomes) ?? pass("It keeps or tightens each of its parent's constraints.");
}

/** Whether one more link is allowed below `ancestors`, the constraints of each link from the root down. */
export function checkRedelegation(ancestors: Constraint[][]): Outcome {
  for (const [index, constraints] of ancestors.entries()) {
    const hops = constraints.find(({ kind }) => kind === delegationDepth)?.limit;
    if (typeof hops === "number" && ancestors.length - index > hops) {
      const allowed = hops === 0 ? "no further delegation" : `only ${plural(hops, "further delegation")}`;
      return fail(`Link ${index + 1} allows ${allowed} (maxDelegationDepth).`);
    }
  }
  return pass("No link above it forbids delegating this far.");
}
