import { secretsInVariables, worthHunting } from "@/lib/check/targets/secrets";
import type { Target } from "@/lib/check/targets/target";
import { invalidRequest } from "@/lib/core/problem";
import type { Options } from "../options";

/** Narrower than elsewhere: most of a shell's variables, such as PWD, have nothing to do with the server. */
const CREDENTIAL_VARIABLE = /(KEY|TOKEN|SECRET|PASSWORD)$/i;

/** The variables that `--env` names. No message repeats a value. */
export function givenVariables({ env = [] }: Pick<Options, "env">): Record<string, string> {
  const variables = new Map<string, string>();
  for (const given of env) {
    const [, name, assigned] = /^([A-Za-z_][\w.()-]*)(?:=(.*))?$/s.exec(given) ?? [];
    if (name === undefined) throw invalidRequest("--env takes NAME or NAME=VALUE, once for each variable.");
    const value = assigned ?? process.env[name];
    // Without "=", this may be a credential typed where its name should be.
    const shown = /^[A-Z_]+\d*$/i.test(name) ? name : "a variable";
    if (value === undefined) throw invalidRequest(`--env names ${shown}, which is not set.`);
    if ((variables.get(name) ?? value) !== value) throw invalidRequest(`--env gives ${name} two values.`);
    variables.set(name, value);
  }
  return Object.fromEntries(variables);
}

/** Adds to each local command what `--env` and `--inherit-env` give it, beyond the SDK's default variables. */
export function withEnvironment(targets: Target[], options: Options): Target[] {
  const given = givenVariables(options);
  if (options.env && targets.every(({ source }) => source && !("command" in source)))
    throw invalidRequest("--env is for a local command, and no target is one. A URL takes --header.");
  // Agentprint's own settings hold credentials that are meant for other servers.
  const inherited = Object.entries(options.inheritEnv ? process.env : {}).flatMap(([name, value = ""]) =>
    /^AGENTPRINT_(HEADERS|KEY|SECRET_KEY|INPUT_.*)$/.test(name) ? [] : [[name, value] as const],
  );
  const secrets = [
    ...secretsInVariables(given),
    ...worthHunting(inherited.filter(([name]) => CREDENTIAL_VARIABLE.test(name)).map(([, value]) => value)),
  ];
  return targets.map((target) => {
    if (!("launch" in target.access)) return target;
    const { launch } = target.access;
    const env = { ...Object.fromEntries(inherited), ...launch.env, ...given };
    return { ...target, access: { launch: { ...launch, env } }, secrets: [...target.secrets, ...secrets] };
  });
}
