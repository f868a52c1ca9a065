import type { CheckContext } from "@/lib/check/context";
import { localContext } from "@/lib/check/local-context";
import { asProblem, invalidRequest, isProblem, Problem } from "@/lib/core/problem";
import { hideSecrets } from "@/lib/core/secrets";
import { beginAuthorization, completeAuthorization } from "@/lib/login/authorize";
import { type Discovery, discover } from "@/lib/login/discover";
import { LoginFile } from "@/lib/login/file";
import { canRefresh, type Grant, issuerSchema, type Login, type OAuthClient } from "@/lib/login/login";
import { listenForRedirect } from "@/lib/login/loopback";
import { parseScopes } from "@/lib/login/scopes";
import { requestClientToken, revoke } from "@/lib/login/tokens";
import { parseUrlTarget } from "@/lib/subjects/url-target";
import { EXIT, type ExitStatus } from "../exit";
import { printError, printLine, write } from "../output/write";

const WAIT_SECONDS = 300;

interface LoginOptions {
  browser: boolean;
  clientId?: string;
  clientCredentials?: boolean;
  issuer?: string;
  scope?: string[];
  port?: number;
  allowHost?: string[];
  timeout?: number;
}

export async function login(url: string, options: LoginOptions): Promise<ExitStatus> {
  const target = parseUrlTarget(url);
  const file = LoginFile.for(target.address);
  const client = givenClient(options);
  const scopes = options.scope && parseScopes(options.scope.join(" "));
  const issuer = options.issuer === undefined ? [] : [parseUrlTarget(options.issuer).address];
  const context = await localContext([target.address, ...issuer], { allowHosts: options.allowHost });
  const found = await discover(target, context, issuer[0]).catch(adviseAllowHost);
  const discovery = { ...found, scopes: scopes ?? found.scopes };
  const { metadata, resource } = discovery;
  // The server chooses its issuer, and so could have the secret sent to itself.
  if (client?.client_secret && !options.issuer) {
    throw invalidRequest(
      `The server names the issuer ${metadata.issuer}. If your client secret belongs there, confirm that with --issuer.`,
    );
  }

  const allowHosts = [metadata.issuer, metadata.token_endpoint]
    .filter((endpoint) => context.net.isAllowListed(endpoint))
    .map((endpoint) => new URL(endpoint).host);
  const save = async (made: Login): Promise<Login> => {
    await file.withLock(() => file.write({ ...made, allowHosts, options: optionsToRepeat(options) }));
    return made;
  };
  const grant = { grant: "client_credentials", resource, issuer: issuerSchema.parse(metadata) } as const;
  const made =
    options.clientCredentials && client
      ? await requestClientToken({ ...grant, client, scopes: discovery.scopes }, context.net).then(save)
      : await signInWithBrowser(discovery, client, options, context, save);
  await printLine(
    `Signed in to ${hideSecrets(target.address, target.secrets)}. The login is in ${file.path}`,
  );
  if (!canRefresh(made)) await printError("The issuer gave no refresh token, so this login will expire.");
  return EXIT.fine;
}

function adviseAllowHost(error: unknown): never {
  if (!isProblem(error) || error.code !== "EGRESS_BLOCKED") throw error;
  throw new Problem(error.code, `${error.message} If the issuer is your own, name it with --allow-host.`);
}

async function signInWithBrowser(
  discovery: Discovery,
  client: OAuthClient | undefined,
  options: LoginOptions,
  context: CheckContext,
  save: (made: Login) => Promise<Login>,
): Promise<Login> {
  const redirect = await listenForRedirect(options.port ?? 0, () =>
    printError("Ignored an answer with the wrong state. Still waiting for this login's own."),
  );
  try {
    const request = { redirectUri: redirect.uri, client, keep: true };
    const { url, pending } = await beginAuthorization(discovery, request, context);
    const signedIn = redirect.receive(pending.state, options.timeout ?? WAIT_SECONDS, (answer) =>
      completeAuthorization(pending, answer, context.net).then(save),
    );
    const [made] = await Promise.all([signedIn, sendUser(url, pending.grant, options)]);
    return made;
  } finally {
    redirect.close();
  }
}

async function sendUser(url: string, { issuer, scopes }: Grant, { browser }: LoginOptions): Promise<void> {
  await printLine(`Issuer: ${issuer.issuer}`);
  await printLine(`Scopes: ${scopes.join(" ") || "the issuer's default"}`);
  await write(process.stdout, `Open this URL to sign in:\n\n${url}\n\n`);
  if (!browser) return;
  const { default: open } = await import("open");
  // With no browser to be had, the printed URL serves.
  await open(url).then(
    (child) => child.on("error", () => {}),
    () => {},
  );
}

/** The secret is never an option, since other users of a machine can read a command line. */
function givenClient({ clientId, clientCredentials }: LoginOptions): OAuthClient | undefined {
  const id = clientId?.trim();
  const secret = process.env.AGENTPRINT_CLIENT_SECRET?.trim() || undefined;
  if (id === "") throw invalidRequest("--client-id is empty.");
  if (clientCredentials && !(id && secret))
    throw invalidRequest(
      "--client-credentials needs --client-id, and the secret in AGENTPRINT_CLIENT_SECRET.",
    );
  if (secret && !id)
    throw invalidRequest("AGENTPRINT_CLIENT_SECRET is set. Give its --client-id, or unset it.");
  return id ? { client_id: id, client_secret: secret } : undefined;
}

function optionsToRepeat(options: LoginOptions): string[] {
  const { clientCredentials, clientId, issuer, scope, port, allowHost } = options;
  const valued = {
    "--client-id": clientId,
    "--issuer": issuer,
    "--scope": scope,
    "--port": port,
    "--allow-host": allowHost,
  };
  return [
    ...(clientCredentials ? ["--client-credentials"] : []),
    ...Object.entries(valued).flatMap(([flag, given]) =>
      [given ?? []].flat().flatMap((one) => [flag, String(one)]),
    ),
  ];
}

/** The file goes whatever the issuer answers. */
export async function logout(
  url: string,
  { allowHost = [] }: Pick<LoginOptions, "allowHost">,
): Promise<ExitStatus> {
  const { address, secrets } = parseUrlTarget(url);
  const name = hideSecrets(address, secrets);
  const file = LoginFile.existing(address);
  if (!file) {
    await printLine(`No login is saved for ${name}.`);
    return EXIT.fine;
  }
  const revokeSaved = async (): Promise<string> => {
    const saved = await file.read();
    const { net } = await localContext([address], { allowHosts: [...allowHost, ...saved.allowHosts] });
    return (await revoke(saved, net))
      ? "The issuer revoked the login."
      : "The issuer offers no revocation: withdraw access in your account there.";
  };
  const outcome = await file.withLock(() =>
    revokeSaved()
      .catch((error: unknown) => `${asProblem(error).message} Withdraw access in your account at the issuer.`)
      .finally(() => file.remove()),
  );
  await printLine(`Signed out of ${name}. ${outcome}`);
  return EXIT.fine;
}
