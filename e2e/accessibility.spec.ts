import type { Locator, Page } from "@playwright/test";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { expect, test } from "./fixtures";
import { button, expectAccessible, field, region, verdict } from "./page";

test.use({ viewport: { width: 360, height: 800 } });

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Reaches an element with the Tab key alone, and presses Enter on it after typing any text. */
async function keyIn(element: Locator, text = "") {
  const { keyboard } = element.page();
  await element.page().waitForLoadState();
  await expect(element).toBeVisible();
  for (let presses = 0; !(await element.evaluate((node) => node.matches(":focus-visible"))); presses++) {
    expect(presses, "presses of Tab").toBeLessThan(80);
    await keyboard.press("Tab");
  }
  if (text) await keyboard.insertText(text);
  await keyboard.press("Enter");
}

test("MCP: a check, a comparison, a permalink and a watch", async ({ page, server }) => {
  test.slow();
  await page.request.get("/api/v1/mcp/inspect", { params: { endpoint: server.url } });
  Object.assign(server, {
    tools: sampleTools().slice(1),
    instructions: "Search first.",
    prompts: [{ name: "sum" }],
  });
  await page.goto("/agents");
  await keyIn(field(page, "MCP endpoint"), server.url);
  await keyIn(region(page, "Tools").locator("summary").first());
  await expect(page.getByText("Why this class")).toBeVisible();
  await expectAccessible(page);

  await keyIn(button(page, "Compare"));
  await expect(verdict(page)).toContainText("These observations differ");
  await expectAccessible(page);

  await keyIn(page.getByRole("link", { name: /UTC/ }).first());
  await keyIn(link(page, "Watch"));
  await keyIn(button(page, "Start watching"));
  await expect(page.getByText("The watch is running")).toBeVisible();
  await expectAccessible(page);

  await keyIn(link(page, "Open the watch"));
  await expect(region(page, "Deliveries")).toBeVisible();
  await expectAccessible(page);
  // The check above unfolded the confirmation.
  await keyIn(button(page, "Yes, delete it"));
  await expect(page.getByText("The watch is deleted")).toBeVisible();
});

test("A2A: Enter in the input above the tabs", async ({ page, agent }) => {
  // Enter submits a text area only once the page's script runs.
  await page.goto("/agents", { waitUntil: "networkidle" });
  await keyIn(field(page, "Anything to inspect"), agent.origin);
  await expect(verdict(page)).toContainText("is signed");
  await expectAccessible(page);
});

test("Delegation: a demo, and a tool refused", async ({ page }) => {
  await page.goto("/agents?tab=delegation");
  await keyIn(button(page, "Widened IDProva tokens"));
  await expect(verdict(page)).toContainText("invalid");
  await keyIn(button(page, "Authorise the tool"));
  await expect(verdict(page)).toContainText("Denied");
  await expectAccessible(page);
});

test("Identity: from the tab bar to a node of an example", async ({ page }) => {
  await page.goto("/agents");
  await keyIn(link(page, "Identity"));
  await keyIn(link(page, "Borrowed and broken"));
  await keyIn(region(page, "Map").locator("summary", { hasText: "MCPTools" }));
  await expect(page.getByText("What the MCP inspection found")).toBeVisible();
  await expectAccessible(page);
});

test("a server that wants a login, and then fails", async ({ page, server }) => {
  server.authorization = "Bearer secret";
  await page.goto("/tools/mcp-check");
  await keyIn(field(page, "MCP endpoint"), server.url);
  await expect(region(page, "Login")).toContainText("A login is needed");
  await expect(page.getByText("To see its tools")).toBeVisible();
  await expect(region(page, "Watch for changes")).toContainText("Without a credential");
  await expectAccessible(page);

  await server.close();
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("This check failed");
  await expectAccessible(page);
});

for (const address of ["/agents", "/agents?example=poisoned", "/reference", "/nowhere"]) {
  test(address, async ({ page }) => {
    await page.goto(address);
    await expectAccessible(page);
  });
}
