import type { Page } from "@playwright/test";
import { sampleCard } from "@/testing/a2a/cards";
import { receipts } from "@/testing/delegation/chains";
import { listen } from "@/testing/loopback";
import { sampleTools } from "@/testing/mcp/sdk-servers";
import { expect, test } from "./fixtures";
import { alert, field, inspect, region, submit, verdict, withAndWithoutJavaScript } from "./page";

const currentTab = (page: Page) => page.locator("[aria-current=page]");

withAndWithoutJavaScript((javaScriptEnabled) => {
  test("an address is checked in its tab, and stands in the address bar", async ({
    page,
    server,
    agent,
    site,
  }) => {
    await page.goto("/agents?tab=delegation");
    for (const [text, tab, parameter, words] of [
      [server.url, "mcp", "endpoint", "2 tools"],
      [`${agent.origin}/`, "a2a", "url", "2 skills"],
      [site.agent.did, "identity", "did", "5 services"],
    ] as const) {
      await inspect(page, text);
      await expect(verdict(page)).toContainText(words);
      await expect(page).toHaveURL(`/agents?${new URLSearchParams({ tab, [parameter]: text })}`);
      await expect(region(page, "History").getByRole("listitem")).toHaveCount(1);
    }
  });

  test("pasted text arrives whole, is judged, and stays out of the address", async ({ page, site }) => {
    const pretty = (value: unknown) => JSON.stringify(value, null, 2);
    await page.goto("/agents");
    for (const [text, tab, name, words] of [
      [receipts({}, {}).join("\n"), "Delegation", "Delegation chain", "chain"],
      [pretty({ tools: sampleTools() }), "MCP", "Tool list", "2 tools"],
      [pretty(sampleCard()), "A2A", "Agent card", "2 skills"],
      [pretty(site.agent.document), "Identity", "DID document", "5 services"],
    ] as const) {
      await inspect(page, text);
      await expect(currentTab(page)).toContainText(tab);
      await expect(verdict(page)).toContainText(words);
      await expect(field(page, name)).toHaveValue(text);
      await expect(page).toHaveURL(/\/agents(\?tab=\w+)?$/);
    }
  });

  test("an address goes to the tab of what answers there", async ({ page, server }) => {
    const site = await listen(({ url }, response) =>
      url === "/agent/x" ? response.end(JSON.stringify(sampleCard())) : response.writeHead(404).end(),
    );
    server.authorize = async (request) => {
      if (request.url === "/") request.url = "/mcp";
      return true;
    };
    await page.goto("/agents");
    await inspect(page, `${site.origin}/agent/x`);
    await expect(verdict(page)).toContainText("2 skills");
    await inspect(page, `${server.origin}/`);
    await expect(verdict(page)).toContainText("2 tools");

    await field(page, "MCP endpoint").fill(`${site.origin}/agent/x`);
    await submit(page, "Check");
    await submit(page, "Check it as an A2A agent");
    if (!javaScriptEnabled) await submit(page, "Check");
    await expect(verdict(page)).toContainText("2 skills");
    await site.close();
  });

  test("a document is found inside what it was copied with", async ({ page }) => {
    const card = sampleCard();
    for (const [text, words] of [
      [JSON.stringify([card]), "2 skills"],
      [JSON.stringify({ card }), "2 skills"],
      [`\`\`\`json\n${JSON.stringify({ tools: sampleTools() })}\n\`\`\``, "2 tools"],
      [
        receipts({}, {})
          .map((token) => token.replace(/.{60}/g, "$&\n"))
          .join("\n"),
        "DID.is",
      ],
    ] as const) {
      await page.goto("/agents");
      await inspect(page, text);
      await expect(verdict(page)).toContainText(words);
    }
  });

  test("what no tab takes is kept, with the reason", async ({ page }) => {
    await page.goto("/agents");
    await inspect(page, "what is this");
    await expect(alert(page)).toContainText("does not look like");
    await expect(field(page, "Anything to inspect")).toHaveValue("what is this");
  });
});
