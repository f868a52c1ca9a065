import { listen } from "@/testing/loopback";
import { expect, test } from "./fixtures";
import { alert, submit, verdict, withAndWithoutJavaScript } from "./page";

const SECRET = "s3cret-value-0123456789";

test("a credential goes only to the origin that it was entered for", async ({ page, server }) => {
  const received = [];
  const other = await listen((request, response) => {
    received.push(request.headers.authorization);
    response.writeHead(404).end();
  });
  server.authorization = `Bearer ${SECRET}`;
  const check = async (endpoint: string) => {
    await page.getByLabel("MCP endpoint").fill(endpoint);
    await submit(page, "Check");
  };
  await page.goto("/tools/mcp-check");
  await page.getByText("Auth header and privacy").click();
  await page.getByLabel("Header value").fill(SECRET);
  await check(server.url);
  await expect(verdict(page)).toContainText("2 tools");
  await page.getByText("Auth header and privacy").click();
  await expect(page.getByText(`A credential is set for ${new URL(server.url).origin}.`)).toBeVisible();

  await check(`${other.origin}/mcp`);
  await expect(alert(page)).toBeVisible();
  await expect(page.getByText("It is not sent to this address")).toBeVisible();
  await other.close();
  expect(new Set(received)).toEqual(new Set([undefined]));

  await check(server.url);
  await expect(verdict(page)).toContainText("2 tools");
  await page.getByRole("button", { name: "Remove it" }).click();
  await expect(page.getByLabel("Header value")).toHaveValue("");
});

withAndWithoutJavaScript(() => {
  test("a URL with a credential leaves the form after a failed check", async ({ page }) => {
    const site = await listen((_request, response) => void response.writeHead(404).end());
    for (const url of [`${site.origin}/mcp?apiKey=${SECRET}`, site.origin.replace("//", `//me:${SECRET}@`)]) {
      await page.goto("/tools/mcp-check");
      await page.getByLabel("MCP endpoint").fill(url);
      await submit(page, "Check");
      await expect(alert(page)).toBeVisible();
      await expect(page.getByLabel("MCP endpoint")).toHaveValue("");
      expect(await page.content()).not.toContain(SECRET);
    }
    await site.close();
  });
});
