import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const alert = (page: Page) => page.getByRole("main").getByRole("alert");
export const verdict = (page: Page) => region(page, "Verdict");

export function withAndWithoutJavaScript(declare: (javaScriptEnabled: boolean) => void) {
  for (const javaScriptEnabled of [true, false]) {
    test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
      test.use({ javaScriptEnabled });
      declare(javaScriptEnabled);
    });
  }
}

/** Presses a form's button and waits for the answer. */
export async function submit(page: Page, name: string) {
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === "POST"),
    button(page, name).click(),
  ]);
  await expect(page.locator("form[aria-busy=true]")).toHaveCount(0);
}

/** Enters text in the input above the tabs. */
export async function inspect(page: Page, text: string) {
  await field(page, "Anything to inspect").fill(text);
  await submit(page, "Inspect");
}

/** With everything unfolded, the page fits the window and has no axe violation in either theme. */
export async function expectAccessible(page: Page) {
  const address = page.url();
  await page.locator("details").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, address).toBe(page.viewportSize()?.width);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only the colours differ between the themes.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const faults = (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    expect.soft(faults, `${address}, ${colorScheme}`).toEqual([]);
  }
}
