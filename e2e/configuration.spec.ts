import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { alert, button, expectAccessible, field, inspect, region, verdict } from "./page";

const SECRET = "s3cret-value-0123456789";

const row = (page: Page, name: string) => region(page, "Servers").getByRole("listitem", { name });

/** All that the page sends. */
function recordPosts(page: Page) {
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.postData() ?? ""));
  return posts;
}

test("a configuration lists its servers, and a secret is sent only when it is chosen", async ({
  page,
  server,
}) => {
  server.authorization = `Bearer ${SECRET}`;
  const mcpServers = {
    notes: { url: server.url, headers: { Authorization: server.authorization } },
    keyed: { url: `${server.url}?api_key=${SECRET}-url` },
    files: { command: "npx", args: ["-y", "files", "/my files"], env: { API_KEY: `${SECRET}-env` } },
    broken: {},
  };
  const posts = recordPosts(page);
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto("/agents?tab=a2a", { waitUntil: "networkidle" });
  await field(page, "Anything to inspect").fill(JSON.stringify({ mcpServers }, null, 2));
  await button(page, "Inspect").click();
  await expect(row(page, "files")).toContainText("agentprint mcp --env API_KEY -- npx -y files '/my files'");
  await expect(row(page, "broken")).toContainText('no "url" or "command"');
  await expect(region(page, "Servers")).not.toContainText(SECRET);
  await expectAccessible(page);
  await row(page, "keyed").getByRole("button", { name: "Check this server" }).click();
  expect(posts).toEqual([]);

  const check = row(page, "notes").getByRole("button", { name: "Check this server" });
  await check.click();
  await expect(verdict(page)).toContainText("login");
  expect(posts.join()).toContain(server.url);
  expect(posts.join()).not.toContain(SECRET);

  await row(page, "notes").getByLabel("Send its Authorization header").check();
  await check.click();
  await expect(verdict(page)).toContainText("2 tools");
  await expect(verdict(page)).toBeInViewport();
  expect(posts.join()).not.toContain(`${SECRET}-`);
});

test("the MCP form sends no configuration or command, from any of its fields", async ({ page }) => {
  const posts = recordPosts(page);
  await page.goto("/tools/mcp-check", { waitUntil: "networkidle" });
  await field(page, "MCP endpoint").fill(`claude mcp add db -e DB_TOKEN=${SECRET} -- uvx db-server`);
  await button(page, "Check").click();
  await expect(row(page, "db")).toContainText("agentprint mcp --env DB_TOKEN -- uvx db-server");

  await field(page, "MCP endpoint").fill("https://example.com/mcp");
  await page.getByText("Paste or upload a tool list").click();
  await field(page, "Tool list").fill(`{"mcpServers": {"a": {"env": {"KEY": "${SECRET}"`);
  await button(page, "Check").click();
  await expect(alert(page)).toContainText("was not sent");

  const buffer = Buffer.from(`[mcp_servers.docs]\ncommand = "docs"\nenv = { KEY = "${SECRET}" }\n`);
  await page
    .getByLabel("Or upload a file")
    .setInputFiles({ name: "config.toml", mimeType: "text/plain", buffer });
  await button(page, "Analyse the list").click();
  await expect(row(page, "docs")).toContainText("agentprint mcp --env KEY -- docs");
  expect(posts).toEqual([]);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("a configuration is refused with the reason, and not written back", async ({ page }) => {
    await page.goto("/agents");
    await inspect(page, JSON.stringify({ mcpServers: { a: { command: "a", env: { KEY: SECRET } } } }));
    await expect(alert(page)).toContainText("needs JavaScript");
    expect(await page.content()).not.toContain(SECRET);
  });
});
