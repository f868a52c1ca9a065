import * as z from "zod";
import { asProblem, invalidRequest, Problem, problemDetailsSchema } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import type { PendingAuthorization } from "@/lib/login/authorize";
import { clientMetadataUrl, redirectUri, SIGN_IN_SECONDS } from "@/lib/login/client";
import { bearer, type Login } from "@/lib/login/login";
import { parseScopes } from "@/lib/login/scopes";
import type { Watch } from "@/lib/store/watches";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import { secondsAfter } from "@/lib/watch/timing";
import { inspect } from "../inspect";
import { inspectMcp } from "../mcp";
import { type Context, defineOperation, requireStore } from "../operation";
import { startWatch } from "../watch/create";
import { openWatch, type WatchAccess, watchAccessSchema } from "../watch/open";
import { watchLimits } from "../watch/settings";
import { changeWatch } from "../watch/update";
import { currentWorkspace, locateTarget } from "../workspace/scope";

/** What is kept while the visitor is at the issuer. */
interface SignIn {
  pending: PendingAuthorization;
  endpoint: string;
  keep: boolean;
  /** The watch that gets the login. With `keep` and none, one is made. */
  watch?: WatchAccess;
}

const browserKey = z.string().min(32).describe("The secret in the sign-in cookie");

const beginSignIn = defineOperation({
  summary: "Begin an OAuth sign-in to an MCP server",
  cost: "check",
  input: z.object({
    endpoint: z.string(),
    watch: watchAccessSchema.optional().describe("Sign in for this watch, in place of `endpoint`"),
    keep: z.boolean(),
    issuer: z.string().min(1).describe("The one that the visitor was shown"),
    scope: z.string().max(4096),
    clientId: z.string().max(2048).default(""),
    clientSecret: z.string().max(2048).default(""),
    origin: z.string().describe("Where the visitor's browser reaches this service"),
    browserKey,
  }),
  output: z.object({ url: z.string() }),
  async run(input, context) {
    const { logins, watchSecrets } = requireStore(context);
    const { clientId, clientSecret } = input;
    if (clientSecret && !clientId) throw invalidRequest("A client secret needs its client id.");
    const keep = input.keep || input.watch !== undefined;
    const watch = keep ? await watchToKeepIn(input, context) : undefined;
    const kept = watch && watchSecrets.tryCredentialOf(watch);
    const target = mcpSubject.parseTarget(kept?.url ?? watch?.target.address ?? input.endpoint);
    const request = {
      redirectUri: redirectUri(context.publicUrl, input.origin),
      clientMetadataUrl: clientMetadataUrl(context.publicUrl),
      scopes: parseScopes(input.scope),
      keep,
    };

    const { discover } = await import("@/lib/login/discover");
    const { beginAuthorization, registrationOf } = await import("@/lib/login/authorize");
    const discovery = await discover(target, context, input.issuer);
    const typed = clientId ? { client_id: clientId, client_secret: clientSecret || undefined } : undefined;
    const reusesClient =
      kept?.login?.issuer.issuer === discovery.metadata.issuer &&
      registrationOf(discovery, request.clientMetadataUrl) === null;
    const client = typed ?? (reusesClient ? kept?.login?.client : undefined);
    const { url, pending } = await beginAuthorization(discovery, { ...request, client }, context);
    const access = watch && { id: watch.id, token: input.watch?.token ?? "" };
    const signIn: SignIn = { pending, endpoint: target.address, keep, watch: access };
    const keys = { state: pending.state, browserKey: input.browserKey };
    await logins.keepSignIn(keys, signIn, secondsAfter(context.now(), SIGN_IN_SECONDS));
    return { url };
  },
});

/** The watch that waits for this login, if any. What would prevent keeping one is refused before the consent. */
async function watchToKeepIn(
  input: { endpoint: string; watch?: WatchAccess },
  context: Context,
): Promise<Watch | undefined> {
  const { watches, watchSecrets } = requireStore(context);
  watchSecrets.assertCanKeepCredential();
  if (input.watch) {
    const watch = await openWatch(input.watch, context);
    if (watch.target.kind === "mcp" && !watch.target.private?.selfReported) return watch;
    throw invalidRequest("Only a watch on a remote MCP server can keep a login.");
  }
  const workspaceId = await currentWorkspace(context);
  const target = await locateTarget("mcp", input.endpoint, context);
  const own = workspaceId ? await watches.ofWorkspace(workspaceId, target) : [];
  const waiting = own.find(({ needsLogin }) => needsLogin);
  if (!waiting) await watches.assertRoom({ client: context.client, workspaceId }, watchLimits(context));
  return waiting;
}

const finishedSchema = z.object({
  endpoint: z.string(),
  watch: watchAccessSchema.optional().describe("The watch that keeps the login, or was to"),
  result: inspectMcp.output.optional().describe("The one check of a login that is not kept"),
  problem: problemDetailsSchema.optional(),
});

const finishSignIn = defineOperation({
  summary: "Finish a sign-in with the issuer's answer",
  cost: "check",
  input: z.object({ answer: z.string().describe("The callback's query"), browserKey: z.string() }),
  output: finishedSchema,
  async run(input, context) {
    const answer = new URLSearchParams(input.answer);
    const keys = { state: answer.get("state") ?? "", browserKey: input.browserKey };
    const signIn = await requireStore(context).logins.takeSignIn<SignIn>(keys, context.now());
    if (!signIn) {
      throw new Problem(
        "NOT_FOUND",
        `This browser is not waiting for that sign-in. One works once, for ${SIGN_IN_SECONDS / 60} minutes, and only in the browser that began it.`,
      );
    }
    const { address, secrets } = mcpSubject.parseTarget(signIn.endpoint);
    const about = { endpoint: hideSecrets(address, secrets), watch: signIn.watch };
    const { completeAuthorization } = await import("@/lib/login/authorize");
    try {
      const login = await completeAuthorization(signIn.pending, answer, context.net);
      return { ...about, ...(await applyLogin(signIn, login, context)) };
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "INTERNAL_ERROR") throw problem;
      return { ...about, problem: problem.details() };
    }
  },
});

async function applyLogin(
  { endpoint, keep, watch }: SignIn,
  login: Login,
  context: Context,
): Promise<Pick<z.infer<typeof finishedSchema>, "watch" | "result">> {
  // The token is dropped, not revoked: an issuer may revoke a watch's login of the same client along with it.
  if (!keep)
    return {
      result: await inspect(mcpSubject, endpoint, context, { credentials: bearer(login.accessToken) }),
    };
  if (watch) {
    await changeWatch(await openWatch(watch, context), {}, { login }, context);
    return { watch };
  }
  const { id } = await startWatch({ kind: "mcp", target: endpoint, format: "standard" }, { login }, context);
  return { watch: { id, token: "" } };
}

export const loginOperations = { beginSignIn, finishSignIn };
