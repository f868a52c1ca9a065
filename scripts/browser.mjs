import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/**
 * The browser for the tests: the one in TEST_BROWSER, else one on PATH, else Playwright's own.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  if (process.env.TEST_BROWSER) return process.env.TEST_BROWSER;
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const { chromium } = await import("@playwright/test");
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}
