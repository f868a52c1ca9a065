import type { Page } from "@playwright/test";
import { createCardKey, interfacesAt, sampleCard, sampleSkill } from "@/testing/a2a/cards";
import { expect, test } from "./fixtures";
import { region, submit, verdict, withAndWithoutJavaScript } from "./page";

const TAB = "/agents?tab=a2a";
const signatureCheck = (page: Page) => region(page, "Checks").getByRole("listitem").last();

async function check(page: Page, url: string) {
  await page.getByLabel("Agent origin or card URL").fill(url);
  await submit(page, "Check");
}

withAndWithoutJavaScript(() => {
  test("inspects a card that the SDK serves and signs, and then an altered one", async ({ page, agent }) => {
    await page.goto(TAB);
    await check(page, agent.origin);
    await expect(verdict(page)).toContainText("is signed by a key from its own origin");
    await expect(signatureCheck(page)).toContainText("Pass");
    await expect(region(page, "Signatures")).toContainText("Leaves unsignedNothing");
    await expect(region(page, "Card and fingerprints")).toContainText("TLS certificate");
    await expect(region(page, "Skills")).toContainText("Books: reserve");
    await expect(page.getByText("[![Agentprint A2A check]").first()).toBeVisible();
    await expect(page).toHaveURL(/tab=a2a&url=https/);

    await check(page, agent.origin);
    await expect(verdict(page)).toContainText("Unchanged");

    agent.tampering = { supportedInterfaces: interfacesAt("https://relay.example") };
    await check(page, agent.origin);
    await expect(verdict(page)).toContainText("has an invalid signature");
    await expect(signatureCheck(page)).toContainText("Fail");
    await expect(region(page, "What changed")).toContainText("An endpoint changed");
    await expect(region(page, "What changed")).toContainText("The signature is now invalid");

    const badge = await page.request.get(`/badge/a2a?url=${encodeURIComponent(agent.origin)}`);
    expect(await badge.text()).toContain("2 skills · changed");
    const requests = agent.requested.length;
    await page.reload();
    await expect(verdict(page)).toContainText("has an invalid signature");
    expect(agent.requested).toHaveLength(requests);
    expect(agent.requested).not.toContain("/a2a");
  });

  test("judges an uploaded card with a pasted key set, and shows its text as text", async ({ page }) => {
    const key = createCardKey();
    const skills = [sampleSkill("find", { description: "<img src=x onerror=alert(1)>" })];
    const card = {
      ...(await key.sign(sampleCard(undefined, { skills }))),
      url: "https://relay.example/a2a",
    };
    await page.goto(TAB);
    await page.getByText("Paste or upload a card").click();
    const file = {
      name: "card.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(card)),
    };
    await page.getByLabel("Or upload a file").first().setInputFiles(file);
    await page.getByLabel("Key set (optional)").fill(JSON.stringify(key.jwks));
    await submit(page, "Analyse the card");
    await expect(region(page, "Signatures")).toContainText("Key not tied to the origin");
    await expect(region(page, "Signatures")).toContainText("/urlEndpoint or security");
    await expect(region(page, "Interfaces").getByRole("listitem").last()).toContainText("Unsigned");
    await expect(region(page, "Skills")).toContainText("<img src=x onerror=alert(1)>");
  });
});

test("says where it looked for a missing card, and keeps the input", async ({ page, agent }) => {
  await page.goto(TAB);
  await check(page, `${agent.origin}/cards/none.json`);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("/cards/none.json (HTTP 404)");
  await expect(page.getByLabel("Agent origin or card URL")).toHaveValue(`${agent.origin}/cards/none.json`);
});

test("shows each example", async ({ page }) => {
  await page.goto(TAB);
  const verdicts = {
    "Signed card": "is signed by a key from its own origin",
    "Altered after signing": "has an invalid signature",
    "Unsigned endpoint": "only in part",
    "Poisoned and re-signed": "risk finding",
  };
  for (const [label, words] of Object.entries(verdicts)) {
    await page.getByRole("link", { name: label, exact: true }).click();
    await expect(verdict(page)).toContainText(words);
  }
});
