import { LIMITS } from "@/lib/core/limits";
import { isProblem } from "@/lib/core/problem";
import { withoutSecrets } from "@/lib/core/secrets";
import { parseStrictJson } from "@/lib/json/parse";
import { read, visitOf } from "@/lib/operations/inspect";
import type { Context } from "@/lib/operations/operation";
import type { AnyReading } from "@/lib/operations/record";
import type { AnySubject } from "@/lib/operations/subjects";
import type { StdioCommand } from "@/lib/subjects/mcp/capture/stdio";
import type { SubjectKind } from "@/lib/subjects/subject";
import { createContext, hostsOf } from "../context";
import { usage } from "../exit";
import type { Options } from "../options";
import { readText } from "../read-text";
import { worthHunting } from "./secrets";
import type { Access, Refusal, Target } from "./target";

/** npx or uvx may have a package to download first. */
const COMMAND_MS = 120_000;

const FILE_CAPTURES: Record<
  SubjectKind,
  (file: string, context: Context, jwks?: string) => Promise<unknown>
> = {
  async mcp(file) {
    const { captureOffline } = await import("@/lib/subjects/mcp/capture/offline");
    return captureOffline(await readText(file, LIMITS.mcpResponseBytes));
  },
  async a2a(file, context, jwksFile) {
    const { capturePostedCard } = await import("@/lib/subjects/a2a/capture");
    const card = await readText(file, LIMITS.documentBytes);
    const jwks = jwksFile && (await readText(jwksFile, LIMITS.documentBytes));
    return capturePostedCard({ card, jwks }, visitOf(context));
  },
  async did(file, context) {
    const { capturePasted } = await import("@/lib/subjects/did/pasted");
    const text = await readText(file, LIMITS.documentBytes);
    return capturePasted(parseStrictJson(text, { what: "The DID document" }), context.now(), text);
  },
};

type Reachable = Exclude<Access, { refusal: Refusal }>;

export async function contextFor(
  access: Reachable,
  options: Options,
  progress: Context["progress"],
): Promise<Context> {
  const named = "address" in access ? await hostsOf(access.address) : [];
  const timeoutMs = "launch" in access ? COMMAND_MS : LIMITS.checkMs;
  return createContext({ hosts: [...named, ...(options.allowHost ?? [])], progress, timeoutMs });
}

/** Captures and analyses a target, wherever it is. */
export async function readTarget(
  subject: AnySubject,
  target: Target & { access: Reachable },
  context: Context,
  { jwks }: Options,
): Promise<AnyReading> {
  const { access } = target;
  if ("file" in access) {
    const capture = await FILE_CAPTURES[subject.kind](access.file, context, jwks).catch((error: unknown) => {
      throw isProblem(error) ? usage(error.message) : error;
    });
    return subject.analyse(capture);
  }
  if ("launch" in access) return subject.analyse(await captureCommand(access.launch, target, context));
  const credentials = Object.keys(access.headers).length > 0 ? access.headers : undefined;
  return read(subject, subject.parseTarget(access.address), context, { credentials });
}

async function captureCommand(launch: StdioCommand, target: Target, context: Context): Promise<unknown> {
  const { captureStdio } = await import("@/lib/subjects/mcp/capture/stdio");
  return captureStdio(launch, context).catch((error: unknown) => {
    // A server that fails tends to print its settings, whatever they are called.
    throw withoutSecrets(error, target.config ? worthHunting(Object.values(launch.env ?? {})) : []);
  });
}
