import { text } from "node:stream/consumers";
import { listen } from "@/testing/loopback";
import { answer, publication } from "@/testing/mcp/host-aware-server.mjs";
import { expect, test } from "./fixtures";
import { region, submit, verdict } from "./page";

test("a server's skills are shown, and a refused token is named", async ({ page }) => {
  const server = await listen(async (request, response) => {
    if (request.method !== "POST" || request.headers.authorization) return void response.writeHead(403).end();
    const message = answer(JSON.parse(await text(request)), publication());
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(message));
  });
  await page.goto("/tools/mcp-check");
  await page.getByLabel("MCP endpoint").fill(`${server.origin}/mcp`);
  await submit(page, "Check");
  await expect(region(page, "Skills")).toContainText(/plan-a-walk.*1 file.*Plans a walk/s);

  await page.getByText("Auth header and privacy").click();
  await page.getByLabel("Header value").fill("Bearer expired-0123456789");
  await submit(page, "Check");
  await expect(verdict(page)).toContainText("refused the credentials");
  await expect(page.getByText("The server refused your credentials")).toBeVisible();
  await server.close();
});
