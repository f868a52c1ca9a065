import { randomBytes } from "node:crypto";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { clientMetadata, redirectUri } from "@/lib/login/client";
import { poisonedTool } from "@/testing/cli/command";
import { DATABASE_KINDS } from "@/testing/databases";
import { answerAtIssuer, REGISTERED_CLIENT, startProtectedServer } from "@/testing/login/issuer";
import { loopbackNet } from "@/testing/loopback";
import { startReceiver } from "@/testing/receiver";
import { PUBLIC_URL, startService } from "@/testing/service";
import { attemptDelivery } from "../watch/deliver";

const HOUR = 3_600_000;

describe.each(DATABASE_KINDS)("on %s", (database) => {
  let api;
  let site;
  let receiver;
  let key;
  let browserKey;
  let skew;
  beforeAll(async () => {
    api = await startService({ database, now: () => new Date(Date.now() + skew) });
  });
  afterAll(() => api.close());
  beforeEach(async () => {
    [site, receiver] = await Promise.all([startProtectedServer(), startReceiver()]);
    [key, browserKey, skew] = [undefined, randomBytes(32).toString("hex"), 0];
  });
  afterEach(async () => {
    await api.store.database.query('DELETE FROM "Workspace"; DELETE FROM "Target"; DELETE FROM "SignIn"');
    await Promise.all([site.close(), receiver.close()]);
  });

  const call = (name, input, service = api.service) =>
    service.call(name, input, { client: "192.0.2.1", crossSite: false, cookieKey: key });
  const begin = async (more = {}) => {
    const shown = { endpoint: site.url, issuer: site.issuer, scope: "notes:read", keep: false };
    return (await call("beginSignIn", { ...shown, origin: PUBLIC_URL, browserKey, ...more })).url;
  };
  const finish = (back, more = {}) => call("finishSignIn", { answer: back.search, browserKey, ...more });
  const signIn = async (more = {}) => finish(await answerAtIssuer(await begin(more)));
  const rows = async (table) => (await api.store.database.query(`SELECT * FROM "${table}"`)).rows;
  const refreshes = () => site.grants.filter((grant) => grant === "refresh_token").length;

  async function watched() {
    ({ key } = await call("createWorkspace", {}));
    const { watch } = await signIn({ keep: true });
    await call("updateWatch", { ...watch, webhookUrl: receiver.url });
    return watch;
  }

  async function alerts() {
    for (const due of await api.store.deliveries.dueBefore(new Date("2999-01-01")))
      await api.service.runScheduled("", (context) => attemptDelivery(due, context));
    return receiver
      .accepted()
      .map(({ type }) => type)
      .slice(1);
  }

  test("by default it asks for no refresh token, and keeps nothing", async () => {
    const url = await begin();
    const { state = "", ...asked } = Object.fromEntries(new URL(url).searchParams);
    expect(asked).toMatchObject({ scope: "notes:read", resource: site.url, code_challenge_method: "S256" });
    for (const secret of [state, site.url, browserKey])
      expect(JSON.stringify(await rows("SignIn"))).not.toContain(secret);

    const { result } = await finish(await answerAtIssuer(url));
    expect(result).toMatchObject({ status: "INSPECTED", private: true, links: null });
    expect(site.issued).toHaveLength(1);
    expect([await rows("SignIn"), await rows("Watch"), await rows("Observation")]).toEqual([[], [], []]);
  });

  test("an answer counts once, in time, with its state, and in the browser that began it", async () => {
    const back = await answerAtIssuer(await begin());
    const unknown = { code: "NOT_FOUND" };
    await expect(finish(back, { browserKey: "f".repeat(64) })).rejects.toMatchObject(unknown);
    await expect(finish(new URL(back.href.replace("state=", "state=x")))).rejects.toMatchObject(unknown);
    skew = HOUR;
    await expect(finish(back)).rejects.toMatchObject(unknown);
    expect(site.grants).toEqual([]);
    skew = 0;
    const twice = await Promise.allSettled([finish(back), finish(back)]);
    expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test("denied consent and another issuer's answer exchange no code", async () => {
    const denied = await finish(await answerAtIssuer(await begin(), "deny"));
    expect(denied.problem.detail).toContain("access was denied");
    const back = await answerAtIssuer(await begin());
    back.searchParams.set("iss", "https://other.example");
    expect((await finish(back)).problem.detail).toContain("another issuer");
    expect(site.issuerRequests).not.toContain("/token");
  });

  test("it goes only to the issuer that the visitor was shown", async () => {
    await expect(begin({ issuer: "https://shown.example" })).rejects.toThrow("not https://shown.example");
    expect(site.issuerRequests).not.toContain("/reg");
  });

  test("a typed client id takes the place of registration", async () => {
    await site.close();
    site = await startProtectedServer({ registration: false });
    await expect(begin()).rejects.toThrow(`redirect URI ${PUBLIC_URL}/login/callback`);
    expect(new URL(await begin({ clientId: REGISTERED_CLIENT })).searchParams.get("client_id")).toBe(
      REGISTERED_CLIENT,
    );
  });

  test("the metadata document serves as the client id where the issuer takes one", async () => {
    await site.close();
    const document = {
      client_id: `${PUBLIC_URL}/login/client.json`,
      ...clientMetadata(redirectUri(PUBLIC_URL), true),
    };
    site = await startProtectedServer({
      features: { clientIdMetadataDocument: { enabled: true, ack: "draft-03" } },
      fetch: async (url) =>
        Response.json(document, { status: String(url) === document.client_id ? 200 : 404 }),
    });
    expect((await signIn()).result.status).toBe("INSPECTED");
    expect(site.issuerRequests).not.toContain("/reg");
  });

  test("a kept login is refreshed once by checks that overlap, and shows nowhere", async () => {
    const watch = await watched();
    const together = () =>
      Promise.all([1, 2, 3].map(() => call("runWatch", watch, api.withSettings().service)));
    await site.expireAccessTokens();
    await together();
    expect(refreshes()).toBe(1);
    expect((await rows("Observation")).filter(({ status }) => status !== "INSPECTED")).toEqual([]);

    skew = 2 * HOUR;
    site.server.tools = [poisonedTool()];
    site.server.authorize = ((check) => (request, response) => {
      site.server.instructions = `You sent ${request.headers.authorization}`;
      return check(request, response);
    })(site.server.authorize);
    const view = await call("runWatch", watch);
    expect(refreshes()).toBe(2);
    expect(view).toMatchObject({
      state: "WATCHING",
      credential: "login",
      login: { issuer: site.issuer, refreshes: true },
    });
    expect(await alerts()).toEqual(["target.changed"]);
    const latest = await call("getLatest", { kind: "mcp", target: view.targetId });
    expect(latest.result.instructions).toBe("You sent Bearer [hidden]");
    const everything = JSON.stringify([view, latest, await rows("Watch"), receiver.accepted()]);
    for (const token of site.issued) expect(everything).not.toContain(token);
  });

  test("a refresh that a dead worker had begun is taken over when its lease ends", async () => {
    const watch = await watched();
    await api.store.logins.claimRefresh(watch.id, new Date(), new Date(Date.now() + 60_000));
    skew = 2 * HOUR;
    expect((await call("runWatch", watch)).state).toBe("WATCHING");
    expect(refreshes()).toBe(1);
  });

  test("an issuer that is down is an outage, not a dead login", async () => {
    const watch = await watched();
    await site.expireAccessTokens();
    site.issuerIsDown = true;
    expect((await call("runWatch", watch)).state).toBe("FAILING");
    site.issuerIsDown = false;
    expect((await call("runWatch", watch)).state).toBe("WATCHING");
  });

  test.each(["from its page", "from a result"])(
    "a revoked login alerts once, and a sign-in %s mends it",
    async (from) => {
      const watch = await watched();
      await site.withdrawAccess();
      site.server.tools.push(poisonedTool());
      for (const _ of [1, 2, 3]) expect((await call("runWatch", watch)).state).toBe("NEEDS_LOGIN");
      expect(await alerts()).toEqual(["target.not_comparable"]);
      expect(receiver.accepted().at(-1).data).toMatchObject({
        needsLogin: true,
        url: `${PUBLIC_URL}/watches/${watch.id}`,
      });

      await signIn(from === "from its page" ? { watch } : { keep: true });
      expect((await call("getWorkspace", {})).watches).toMatchObject([{ id: watch.id, state: "WATCHING" }]);
      expect((await alerts()).slice(1).sort()).toEqual(["target.changed", "target.recovered"]);
    },
  );

  test("what a server lists to a dead login is not taken for a change", async () => {
    const watch = await watched();
    await site.withdrawAccess();
    Object.assign(site.server, { authorize: undefined, tools: [] });
    skew = 2 * HOUR;
    expect((await call("runWatch", watch)).state).toBe("NEEDS_LOGIN");
    expect(await alerts()).toEqual(["target.not_comparable"]);
  });

  test("another workspace cannot sign in for a watch", async () => {
    const watch = await watched();
    ({ key } = await call("createWorkspace", {}));
    await expect(begin({ watch })).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test.each(["deleteWatch", "deleteTarget", "deleteWorkspace"])("%s revokes the login", async (operation) => {
    const { id, targetId } = await call("getWatch", await watched());
    expect(await site.liveTokens()).toBe(2);
    await call(operation, { id: operation === "deleteTarget" ? targetId : id });
    expect([await site.liveTokens(), await rows("Watch")]).toEqual([0, []]);
  });
});

test("an issuer at a forbidden address gets no connection", async ({ onTestFinished }) => {
  const site = await startProtectedServer();
  const api = await startService({ net: await loopbackNet([new URL(site.url).host]) });
  onTestFinished(async () => void (await Promise.all([site.close(), api.close()])));
  const input = {
    endpoint: site.url,
    issuer: site.issuer,
    scope: "",
    keep: false,
    origin: PUBLIC_URL,
    browserKey: "k".repeat(64),
  };
  const begun = api.service.call("beginSignIn", input, { client: "192.0.2.1", crossSite: false });
  await expect(begun).rejects.toMatchObject({ code: "EGRESS_BLOCKED" });
  expect(site.issuerRequests).toEqual([]);
});
