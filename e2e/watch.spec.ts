import { expect, test } from "./fixtures";
import { withAndWithoutJavaScript } from "./page";

withAndWithoutJavaScript(() => {
  test("a watch is made from a result page, and its private link shows and deletes it", async ({
    page,
    server,
    receiver,
  }) => {
    await page.request.get("/api/v1/mcp/inspect", { params: { endpoint: server.url } });
    await page.goto(`/tools/mcp-check?endpoint=${encodeURIComponent(server.url)}`);
    const start = () => page.getByRole("button", { name: "Start watching" }).click();

    receiver.status = 410;
    await page.getByLabel("Webhook URL").fill(receiver.url);
    await page.getByLabel("How often").selectOption("Every day");
    await start();
    await expect(page.getByText("The webhook answered HTTP 410")).toBeVisible();
    await expect(page.getByLabel("Webhook URL")).toHaveValue(receiver.url);

    receiver.status = 200;
    await start();
    await expect(page.getByRole("figure", { name: "Webhook secret" })).toContainText("whsec_");
    expect(receiver.accepted()).toMatchObject([{ type: "watch.created", data: { target: server.url } }]);

    await page.getByRole("link", { name: "Open the watch" }).click();
    await expect(page.getByRole("region", { name: "Deliveries" })).toContainText("watch.created");
    await expect(page.getByRole("definition").getByText("Every day")).toBeVisible();
    await page.context().clearCookies();
    await page.reload();
    const link = page.url();
    await page.getByText("Delete this watch").click();
    await page.getByRole("button", { name: "Yes, delete it" }).click();
    await expect(page.getByText("The watch is deleted")).toBeVisible();
    await page.goto(link);
    await expect(page.getByText("There is no watch")).toBeVisible();
  });
});
