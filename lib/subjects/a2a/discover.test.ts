import { describe, expect, it } from "vitest";
import { ORIGIN, olderCard, sampleCard } from "@/testing/a2a/cards";
import { CARD_URL, createWeb, redirect, status } from "@/testing/a2a/web";

const OLDER_URL = `${ORIGIN}/.well-known/agent.json`;
const UNDER_PATH = `${ORIGIN}/agents/7/.well-known/agent-card.json`;
const page = () =>
  new Response("<!doctype html><title>App</title>", { headers: { "content-type": "text/html" } });

describe("finding a card", () => {
  it.each(["agent.example.com", ` ${ORIGIN}/ `, `${ORIGIN}/.well-known/`, CARD_URL])(
    "from %j",
    async (typed) => {
      const web = createWeb({ [CARD_URL]: sampleCard() });
      expect(await web.inspect(typed)).toMatchObject({ cardUrl: CARD_URL, statuses: { fetch: "PASS" } });
      expect(web.requested()).toEqual([CARD_URL]);
      expect(web.requests[0].headers.get("a2a-version")).toBe("1.0");
    },
  );

  it("prefers the card under the given path, where the root gives 405", async () => {
    const web = createWeb({
      [`${ORIGIN}/agents/7`]: status(405),
      [UNDER_PATH]: sampleCard(),
      [CARD_URL]: status(405),
    });
    const result = await web.inspect(`${ORIGIN}/agents/7`);
    expect(result.cardUrl).toBe(UNDER_PATH);
    expect(result.checks[0].detail).toContain(UNDER_PATH);
  });

  it("falls back to the origin, and lists each address that it tried", async () => {
    const result = await createWeb({ [CARD_URL]: sampleCard() }).inspect(`${ORIGIN}/agents/7/`);
    expect(result.attempts.map(({ url }) => url)).toEqual([
      `${ORIGIN}/agents/7/`,
      UNDER_PATH,
      `${ORIGIN}/agents/7/.well-known/agent.json`,
      CARD_URL,
    ]);
    expect(result.headline).toMatch(/^Warning: .* another address's card/);
    expect(result.statuses.fetch).toBe("WARN");
  });

  it.each([404, 401, 405])("takes the root card for an interface that it lists, past a %i", async (code) => {
    const card = sampleCard();
    const { url } = card.supportedInterfaces[0];
    const result = await createWeb({ [url]: status(code), [CARD_URL]: card }).inspect(url);
    expect(result).toMatchObject({ headline: expect.stringMatching(/^This/), statuses: { fetch: "PASS" } });
  });

  it("does not show a credential that a redirect adds", async () => {
    const signed = `${ORIGIN}/card?access_token=hunter22`;
    const result = await createWeb({ [CARD_URL]: redirect(signed), [signed]: sampleCard() }).inspect();
    expect(result.cardUrl).toBe(`${ORIGIN}/card?access_token=[hidden]`);
    expect(JSON.stringify(result)).not.toContain("hunter22");
  });

  it("finds a card that is only at agent.json, past a web page with status 200", async () => {
    const result = await createWeb({ [CARD_URL]: page, [OLDER_URL]: olderCard() }).inspect();
    expect(result).toMatchObject({ cardUrl: OLDER_URL, statuses: { fetch: "WARN" } });
    expect(result.faults).toContain("older-card-path");
  });

  it("takes a card at a URL of any name over the origin's", async () => {
    const web = createWeb({
      [`${ORIGIN}/cards/7`]: sampleCard(ORIGIN, { name: "Seven" }),
      [CARD_URL]: sampleCard(),
    });
    expect((await web.inspect(`${ORIGIN}/cards/7`)).name).toBe("Seven");
  });

  it("does not take an API's index for a card", async () => {
    const web = createWeb({ [`${ORIGIN}/api`]: { name: "API", version: "2" }, [CARD_URL]: sampleCard() });
    expect((await web.inspect(`${ORIGIN}/api`)).cardUrl).toBe(CARD_URL);
  });

  it("takes a name alone for a faulty card where one is expected", async () => {
    const result = await createWeb({ [CARD_URL]: { name: "Draft" } }).inspect();
    expect(result.faults).toContain("missing-member /skills");
  });

  it("reads a card that starts with a byte order mark", async () => {
    const result = await createWeb({ [CARD_URL]: `\ufeff${JSON.stringify(sampleCard())}` }).inspect();
    expect(result.card).toEqual(sampleCard());
  });

  it("warns of a redirect to another origin, but not of one to www", async () => {
    const at = (origin: string) =>
      createWeb({ [CARD_URL]: redirect(`${origin}/card`), [`${origin}/card`]: sampleCard(origin) }).inspect();
    expect((await at("https://cdn.example")).statuses).toMatchObject({ fetch: "WARN", origin: "PASS" });
    expect((await at("https://www.agent.example.com")).statuses.fetch).toBe("PASS");
  });
});

describe("finding none", () => {
  it("lists where it looked and what was there", async () => {
    const web = createWeb({ [CARD_URL]: page, [OLDER_URL]: { error: "no" }, [`${ORIGIN}/`]: status(405) });
    await expect(web.inspect()).rejects.toMatchObject({
      code: "NOT_FOUND",
      message: `No agent card was found. Looked at ${CARD_URL} (a web page), ${OLDER_URL} (JSON, but no agent card), ${ORIGIN}/ (HTTP 405).`,
    });
  });

  it.each([`${ORIGIN}/agents/7`, UNDER_PATH])(
    "a 401 at %s is a login, whatever the root serves",
    async (url) => {
      const web = createWeb({ [url]: status(401), [CARD_URL]: sampleCard() });
      await expect(web.inspect(`${ORIGIN}/agents/7`)).rejects.toMatchObject({ code: "AUTH_REQUIRED" });
    },
  );

  it("is not thrown by a huge page at every path, or by a broken home page", async () => {
    const huge = () => new Response("<p>".repeat(2 ** 19), { headers: { "content-type": "text/html" } });
    const web = createWeb({ [CARD_URL]: huge, [OLDER_URL]: huge, [`${ORIGIN}/`]: status(500) });
    await expect(web.inspect()).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  it("never answers a card's URL with another card", async () => {
    const web = createWeb({ [CARD_URL]: sampleCard() });
    await expect(web.inspect(`${ORIGIN}/other.json`)).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  it("does not move on to another card while the known one is down", async () => {
    const web = createWeb({ [CARD_URL]: sampleCard(), [OLDER_URL]: olderCard() });
    await web.inspect();
    web.pages[CARD_URL] = status(503);
    await expect(web.inspect()).rejects.toMatchObject({ code: "UPSTREAM_UNAVAILABLE" });
  });

  it.each([
    ["broken JSON", '{"name": "a", "skills": [', "INVALID_DOCUMENT", /not valid JSON/],
    [
      "a duplicate member",
      '{"skills": [], "url": "a", "url": "b"}',
      "INVALID_DOCUMENT",
      /duplicate member at \/url/,
    ],
    ["over 1 MiB", { skills: [], description: "x".repeat(2 ** 20) }, "PAYLOAD_TOO_LARGE", /1 MiB/],
    ["too many skills", { skills: Array(10_001).fill({}) }, "PAYLOAD_TOO_LARGE", /10,000 skills/],
    ["too many values", { tags: Array(100_001).fill(0) }, "PAYLOAD_TOO_LARGE", /100,000 values/],
    ["a huge name over many values", { ["n".repeat(1e5)]: Array(1e3).fill(0) }, "PAYLOAD_TOO_LARGE", /long/],
  ])("refuses %s, without falling back", async (_, body, code, message) => {
    const web = createWeb({ [CARD_URL]: body, [OLDER_URL]: olderCard() });
    await expect(web.inspect()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  });
});
