import type { LocalOptions } from "@/lib/check/local-context";
import { isFile } from "@/lib/check/targets/typed";
import { LIMITS } from "@/lib/core/limits";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { readChain } from "@/lib/delegation/read-chain";
import type { Authorization, Chain, ChainStatus } from "@/lib/delegation/result";
import { parseStrictJson } from "@/lib/json/parse";
import type { Json } from "@/lib/json/value";
import { authorizeTool } from "@/lib/operations/delegation/authorize-tool";
import { verifyDelegation } from "@/lib/operations/delegation/verify-delegation";
import { runLocally } from "@/lib/operations/local";
import { chainText } from "../chain-text";
import { EXIT, type ExitStatus } from "../exit";
import type { DelegationOptions } from "../options";
import { chainAlerts, chainPage } from "../output/chain";
import { print } from "../output/print";
import { startProgress } from "../output/progress";
import { withSavedRequest } from "../saved-request";

const EXIT_BY_STATUS: Record<ChainStatus, ExitStatus> = {
  VALID: EXIT.fine,
  INVALID: EXIT.failed,
  MALFORMED: EXIT.failed,
  INDETERMINATE: EXIT.unreachable,
};

interface Answer {
  json: unknown;
  chain: Chain;
  authorization?: Authorization;
}

export async function delegation(inputs: string[], given: DelegationOptions): Promise<ExitStatus> {
  const texts = await Promise.all(inputs.map(chainText));
  const options = texts.reduce(withSavedRequest, given);
  // Only a DID on the command line itself may be on a private host.
  const named = [...(given.root ?? []), given.agent ?? ""];
  if (options.tool === undefined && (options.agent ?? options.context ?? options.enforced) !== undefined)
    throw invalidRequest("--agent, --context and --enforced are checked only with --tool.");
  const request = {
    chain: texts.flatMap(readChain),
    trustedRoots: options.root,
    audience: options.audience,
    at: options.at,
    didDocuments: options.didDocument && (await Promise.all(options.didDocument.map(readDocuments))).flat(),
  };
  const progress = startProgress();
  const local = { allowHosts: options.allowHost, timeoutSeconds: options.timeout, onProgress: progress.show };
  const { json, chain, authorization } = await ask(request, options, named, local).finally(progress.stop);

  const alerts = chainAlerts(chain, authorization, inputs.find(isFile));
  await print(
    { json, pages: () => [chainPage(chain, authorization, options)], alerts: () => alerts },
    options,
  );
  if (authorization) return authorization.authorized ? EXIT.fine : EXIT.failed;
  return EXIT_BY_STATUS[chain.status];
}

async function ask(
  request: object,
  options: DelegationOptions,
  named: string[],
  local: LocalOptions,
): Promise<Answer> {
  const { tool, agent, enforced } = options;
  if (tool === undefined) {
    const json = await runLocally(verifyDelegation, request, named, local);
    return { json, chain: json.result };
  }
  const use = {
    tool,
    agent,
    enforcedByCaller: enforced,
    context: options.context && pairsOf(options.context),
  };
  const json = await runLocally(authorizeTool, { ...request, ...use }, named, local);
  return { json, ...json };
}

async function readDocuments(file: string): Promise<Json> {
  const text = await readText(file, LIMITS.documentBytes);
  return parseStrictJson(text, { what: shownPath(file), code: "INVALID_REQUEST" });
}

function pairsOf(given: string[]): Record<string, string> {
  return Object.fromEntries(
    given.map((pair, index) => {
      const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name === undefined) throw invalidRequest("--context takes name=value, such as country=NZ.");
      if (given.slice(0, index).some((other) => other !== pair && other.startsWith(`${name}=`)))
        throw invalidRequest(`--context gives ${name} two values.`);
      return [name, value];
    }),
  );
}
