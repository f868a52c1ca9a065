import { invalidRequest, isProblem } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { withoutSecrets } from "@/lib/core/secrets";
import type { Verdict } from "@/lib/core/shapes";
import { loadSubject, SUBJECTS } from "@/lib/subjects";
import type { StdioCommand } from "@/lib/subjects/mcp/capture/stdio";
import type { AnySubject } from "@/lib/subjects/subject";
import type { Baseline } from "../baseline";
import { type CheckResult, check } from "../check";
import { type CheckInput, remoteInput } from "../input";
import { type LocalOptions, localContext } from "../local-context";
import { worthHunting } from "./secrets";
import type { Target } from "./target";

/** npx or uvx may have a package to download first. */
const COMMAND_MS = 120_000;

/** Checks a URL, a DID, a file or a command from the user's own machine. The service never calls this. */
export async function checkTarget(
  target: Target,
  baseline: Baseline,
  options: LocalOptions,
): Promise<CheckResult<Verdict>> {
  const { access } = target;
  const subject = await loadSubject(target.kind);
  const input = inputOf(subject, target);
  const context = await localContext(
    input.address === null ? [] : [input.address],
    options,
    "launch" in access ? COMMAND_MS : undefined,
  );
  return check(subject, { ...input, secrets: [...input.secrets, ...target.secrets] }, baseline, context);
}

function inputOf(subject: AnySubject, target: Target): CheckInput {
  const { access } = target;
  if ("refusal" in access) throw invalidRequest(access.refusal.reason);
  if ("address" in access) return remoteInput(subject, subject.parseTarget(access.address), access.headers);
  const capture = "file" in access ? fileCapture(subject, access) : commandCapture(access.launch, target);
  return { address: null, secrets: [], privateReason: null, capture };
}

function fileCapture(
  subject: AnySubject,
  { file, jwksFile }: { file: string; jwksFile?: string },
): CheckInput["capture"] {
  const { maxDocumentBytes } = SUBJECTS[subject.kind];
  return async (visit) => {
    const text = await readText(file, maxDocumentBytes);
    const jwks = jwksFile && (await readText(jwksFile, maxDocumentBytes));
    // Whatever is wrong with the user's own file is a usage error, not an outage.
    return subject.captureDocument({ text, jwks }, visit).catch((error: unknown) => {
      throw isProblem(error) ? invalidRequest(error.message) : error;
    });
  };
}

function commandCapture(launch: StdioCommand, { config }: Target): CheckInput["capture"] {
  return async (visit) => {
    const { captureStdio } = await import("@/lib/subjects/mcp/capture/stdio");
    return captureStdio(launch, visit).catch((error: unknown) => {
      // A server that fails tends to print its settings, whatever they are called.
      const settings = Object.values(launch.env ?? {}).filter((value) => value !== launch.cwd);
      throw withoutSecrets(error, config ? worthHunting(settings) : []);
    });
  };
}
