import type { Page } from "@playwright/test";
import { sampleCard, sampleSkill } from "@/testing/a2a/cards";
import { dats, receipts } from "@/testing/delegation/chains";
import { expect, test } from "./fixtures";
import { inspect, verdict } from "./page";

test.use({ viewport: { width: 360, height: 800 } });

const MARKUP = "<img/src=x/onerror=alert(1)>";
const TEXT = `${MARKUP}\u202e${"W".repeat(200)}`;
const HUGE = `${TEXT}${"long".repeat(25_000)}`;
const SCRIPT = `javascript:alert(1)//${TEXT}`;
/** In pixels, of a page with nothing unfolded. The huge text alone, shown whole, would be over twice this. */
const MAX_HEIGHT = 20_000;

async function expectText(page: Page, input: string) {
  await page.goto("/agents");
  await inspect(page, input);
  await expect(verdict(page)).toBeVisible();
  const main = page.getByRole("main");
  expect.soft((await main.boundingBox())?.height).toBeLessThan(MAX_HEIGHT);
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  const shown = await main.innerText();
  expect(shown).toContain(MARKUP);
  expect(shown).toContain("U+202E");
  expect.soft(shown.indexOf("\u202e")).toBe(-1);
  await expect(main.locator('img:not([src^="/badge/"]), a[href^="javascript" i]')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

test("an MCP server's text stays text, in a first check and in a change", async ({ page, server }) => {
  const properties = { [TEXT]: { enum: [TEXT], description: HUGE } };
  const tool = {
    name: TEXT,
    title: TEXT,
    inputSchema: { type: "object", properties },
    annotations: { [TEXT]: TEXT },
  };
  const prompts = [{ name: TEXT, description: HUGE, arguments: [{ name: TEXT }] }];
  for (const description of [TEXT, HUGE]) {
    Object.assign(server, { tools: [{ ...tool, description }], instructions: description, prompts });
    await expectText(page, server.url);
  }
});

test("an agent card's text stays text", async ({ page }) => {
  const header = Buffer.from(JSON.stringify({ alg: TEXT, kid: HUGE, jku: SCRIPT })).toString("base64url");
  const card = sampleCard(undefined, {
    name: TEXT,
    description: HUGE,
    version: TEXT,
    iconUrl: SCRIPT,
    provider: { organization: TEXT, url: SCRIPT },
    supportedInterfaces: [{ url: SCRIPT + HUGE, protocolBinding: TEXT, protocolVersion: TEXT }],
    securitySchemes: { [TEXT]: { openIdConnectSecurityScheme: { openIdConnectUrl: SCRIPT } } },
    skills: [sampleSkill(TEXT, { description: HUGE, tags: [HUGE], examples: [TEXT] })],
    signatures: [{ protected: header, signature: "AAAA" }],
  });
  await expectText(page, JSON.stringify(card));
});

test("a token's claims stay text", async ({ page }) => {
  await expectText(page, receipts({ cap: [TEXT, HUGE] }, { cap: ["other"], aud: HUGE }).join("\n"));
  await expectText(page, dats({ constraints: { [TEXT]: HUGE } }, { iss: SCRIPT }).join("\n"));
});

test("a DID document's text stays text", async ({ page }) => {
  const id = "did:web:agent.example";
  const document = {
    id,
    trustLevel: TEXT,
    verificationMethod: [{ id: `#${TEXT}`, type: TEXT, controller: SCRIPT, publicKeyMultibase: HUGE }],
    service: [TEXT, "MCPTools", "ANPMessageService"].map((type) => ({
      id: `#${type}`,
      type,
      serviceEndpoint: SCRIPT,
      serviceDid: HUGE,
    })),
  };
  await expectText(page, JSON.stringify(document));
});

test("what does not fit a page is counted, and can be read in full", async ({ page, server }) => {
  const description = `${"a\u200b".repeat(2000)} the end`;
  server.prompts = Array.from({ length: 8 }, (_, n) => ({ name: `prompt_${n}`, description }));
  await page.goto("/agents");
  await inspect(page, server.url);
  const prompts = page.getByRole("region", { name: "Prompts" });
  await expect(prompts).toContainText("7 more not shown");
  await prompts.getByRole("link", { name: "See the rest" }).last().click();
  await expect(page.getByRole("main")).toContainText("2 to 8 of 8 items");
  await page.getByRole("link", { name: "7", exact: true }).click();
  await page.getByRole("link", { name: "description", exact: true }).click();
  await expect(page.getByRole("main")).toContainText("a<U+200B> the end");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
