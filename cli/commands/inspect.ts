import { invalidRequest } from "@/lib/core/problem";
import type { SubjectKind } from "@/lib/subjects";
import { checkTargets, closeSessions } from "../check-targets";
import type { ExitStatus } from "../exit";
import type { Options } from "../options";
import { printMany, printOne } from "../output/print";
import { withVerdict } from "../target-report";
import { gatherTargets, withDistinctNames } from "../targets/gather";

export async function inspect(
  kind: SubjectKind,
  input: string | undefined,
  options: Options,
): Promise<ExitStatus> {
  const given = [input !== undefined, options.command.length > 0, options.config !== undefined].filter(
    Boolean,
  );
  if (given.length !== 1)
    throw invalidRequest("Give one of: a URL, a file, --config FILE, or -- and a command.");
  const targets = withDistinctNames(await gatherTargets(input === undefined ? [] : [input], options, kind));
  if (options.jwks && targets.some(({ access }) => !("file" in access)))
    throw invalidRequest(
      "--jwks goes with a card's file. A card at a URL is verified with the keys that it names.",
    );

  const found = await checkTargets(
    targets.map((target) =>
      "file" in target.access ? { ...target, access: { ...target.access, jwksFile: options.jwks } } : target,
    ),
    options,
  );
  const reports = await Promise.all(found.checked.map(({ report }) => withVerdict(report, options)));
  const status =
    reports[0] && !options.config
      ? await printOne(reports[0], options)
      : await printMany({ reports, collisions: found.collisions, file: undefined, notes: [] }, options);
  await closeSessions(found);
  return status;
}
