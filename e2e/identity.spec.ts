import type { Page } from "@playwright/test";
import { createSigner } from "@/lib/did/signer";
import { keyedDocument } from "@/lib/subjects/did/examples/agent";
import { expect, test } from "./fixtures";
import { verdict } from "./page";

const TYPES = ["MCPTools", "A2ATask", "AgentDiscovery", "DelegationVerify", "ANPMessageService"];

const node = (page: Page, title: string) =>
  page
    .getByRole("region", { name: "Map" })
    .locator("details", { has: page.locator("summary").getByText(title, { exact: true }) });

async function check(page: Page, input: string) {
  await page.goto("/agents?tab=identity");
  await page.getByLabel("DID or domain").fill(input);
  await page.getByRole("button", { name: "Check", exact: true }).click();
}

test("inspects a did:web agent with all five service types, then sees its key swapped", async ({
  page,
  app,
  site,
}) => {
  site.agent.services.verify.serviceEndpoint = `${app.url}/api/v1/delegation/verify`;
  const { did, document } = site.agent;
  await check(page, did);
  await expect(verdict(page)).toContainText("1 key and 5 services");
  for (const type of TYPES.filter((name) => name !== "DelegationVerify")) {
    await expect(node(page, type).locator("summary")).toContainText("Pass");
  }
  await expect(node(page, "A2ATask").locator("summary")).toContainText("Signed card");
  await expect(node(page, "#key-1").locator("summary")).toContainText("Seen for less than a day");
  await expect(page.getByRole("region", { name: "Where a message would go" })).toContainText(
    `${site.origin}/anp`,
  );

  // The app under test listens without TLS, which is all that its own route is warned about.
  const verifier = node(page, "DelegationVerify");
  await verifier.locator("summary").press("Enter");
  await expect(verifier.getByText("It said that the expired token is not valid.")).toBeVisible();
  await expect(verifier.getByRole("listitem").filter({ hasText: /^(Warn|Fail)/ })).toHaveText([/not HTTPS/]);

  await node(page, "MCPTools").locator("summary").click();
  await page.getByRole("link", { name: "Open the MCP inspection" }).click();
  await expect(page.getByText("search_notes").filter({ visible: true }).first()).toBeVisible();

  const asked = site.requests.length;
  await page.goto(`/agents?${new URLSearchParams({ tab: "identity", did })}`);
  await expect(verdict(page)).toContainText("First seen");
  expect(site.requests).toHaveLength(asked);

  Object.assign(document, keyedDocument(did, createSigner()));
  await page.getByRole("button", { name: "Check again" }).click();
  await expect(verdict(page)).toContainText(
    "1 security change: in `#key-1`, its publicKeyMultibase changed.",
  );
  await expect(page.getByText("A key's publicKeyMultibase changed.")).toBeVisible();
  await expect(node(page, "A2ATask").locator("summary")).not.toContainText("Signed card");
});

test("judges a pasted document without contacting it, and explains a CAIP-10 account", async ({
  page,
  site,
}) => {
  await check(page, `eip155:1:0x${"ab".repeat(20)}`);
  await expect(page.getByRole("alert").getByText("It can sign in, but it has no DID document")).toBeVisible();

  await page.getByText("Paste or upload a DID document").click();
  const document = { ...site.agent.document, "@context": "https://www.w3.org/ns/did/v1" };
  await page.getByLabel("DID document", { exact: true }).fill(JSON.stringify(document));
  await page.getByRole("button", { name: "Analyse the document" }).click();
  await expect(verdict(page)).toContainText("4 services fail");
  await expect(node(page, "MCPTools").locator("summary")).toContainText(
    "must list https://idprova.dev/ns/v1",
  );
  expect(site.requests).toEqual([]);
});

test("an example shows what is only claimed, and what fails", async ({ page }) => {
  await page.goto("/agents?tab=identity");
  await page.getByRole("link", { name: "Borrowed and broken" }).click();
  await expect(node(page, "MCPTools").locator("summary")).toContainText("Only claimed");
  await expect(node(page, "DelegationVerify").locator("summary")).toContainText("Fail");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("checks a domain and opens a node", async ({ page, site }) => {
    await check(page, new URL(site.origin).host);
    await expect(verdict(page)).toContainText(site.agent.did);
    await node(page, "ANPMessageService").locator("summary").click();
    await expect(
      page.getByText("Its answer to anp.get_capabilities agrees with the document."),
    ).toBeVisible();
  });
});
