import type { Page } from "@playwright/test";
import { dats, NOW, party, receipts, SCOPE } from "@/testing/delegation/chains";
import { expect, test } from "./fixtures";
import { field, submit, verdict, withAndWithoutJavaScript } from "./page";

const TAB = "/agents?tab=delegation";

const link = (page: Page, number: number) => page.getByRole("listitem", { name: `Link ${number}` });

async function paste(page: Page, chain: string, tool = "") {
  await page.goto(TAB);
  await field(page, "Delegation chain").fill(chain);
  await field(page, "Tool").fill(tool);
  await field(page, "As of").fill(NOW.toISOString());
}

withAndWithoutJavaScript(() => {
  for (const format of ["DID.is receipts", "IDProva tokens"]) {
    test(`a demo of ${format} allows its tool and denies another`, async ({ page }) => {
      await page.goto(TAB);
      await submit(page, `Valid ${format}`);
      await expect(verdict(page)).toContainText("The chain is valid");

      await submit(page, "Authorise the tool");
      await expect(verdict(page)).toContainText("Allowed.");
      await expect(verdict(page)).not.toContainText("Advisory");
      await expect(page.getByText("holds the leaf's key")).toBeVisible();

      await field(page, "Tool").fill("mcp:tool:files:delete");
      await field(page, "Tool").press("Enter");
      await expect(verdict(page)).toContainText("Denied.");
      expect(new URL(page.url()).search).toBe("?tab=delegation");
    });
  }
});

test("each broken demo marks its failing link, with the reason", async ({ page }) => {
  await page.goto(TAB);
  for (const [demo, number, reason] of [
    ["Widened DID.is receipts", 2, "its parent does not cover"],
    ["Expired IDProva tokens", 3, "It expired at"],
    ["Altered DID.is receipts", 3, "The signature does not match"],
  ] as const) {
    await submit(page, demo);
    await expect(link(page, number).getByRole("paragraph")).toContainText(reason);
    await expect(link(page, 1)).not.toContainText("Invalid");
  }
});

test("a loosely pasted chain is advisory until its root is trusted", async ({ page }) => {
  const [root, leaf] = receipts({ cap: ["mail:*"] }, {});
  await paste(page, `Bearer ${root}\n\n"${leaf}",\n`, "mail:send");
  await submit(page, "Authorise the tool");
  await expect(verdict(page)).toContainText(/Allowed\..*Advisory/);

  await field(page, "Trusted roots").fill(party(5).did);
  await submit(page, "Authorise the tool");
  await expect(verdict(page)).toContainText(/Denied\..*not among the trusted roots/);
});

test("a chain pasted leaf first is told so", async ({ page }) => {
  await paste(page, JSON.stringify(receipts({}, {}).toReversed()));
  await submit(page, "Verify the chain");
  await expect(verdict(page)).toContainText("leaf first");
});

test("a constraint denies until the request meets it", async ({ page }) => {
  await paste(page, dats({ constraints: { geofence: ["AU"] } }).join("\n"), SCOPE);
  await submit(page, "Authorise the tool");
  await expect(verdict(page)).toContainText(/Denied\..*geofence/);

  await page.getByText("Agent, constraints and DID documents").click();
  await field(page, "Agent's country").fill("au");
  await submit(page, "Authorise the tool");
  await expect(verdict(page)).toContainText("Allowed.");
});

test("a mistake keeps the input", async ({ page }) => {
  const [token = ""] = receipts({});
  await paste(page, token);
  await submit(page, "Authorise the tool");
  await expect(page.getByRole("alert").filter({ hasText: "Enter the tool" })).toBeVisible();
  await expect(field(page, "Delegation chain")).toHaveValue(token);
});

test("a warning shows beside the verdict and on its link", async ({ page }) => {
  await paste(page, dats({}, { delegationChain: [] }).join("\n"));
  await submit(page, "Verify the chain");
  await expect(verdict(page)).toContainText("1 warning");
  await expect(link(page, 2).getByRole("paragraph")).toContainText("delegationChain");
});
