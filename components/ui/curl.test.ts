import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { curlCommand } from "./curl";

test.skipIf(process.platform === "win32")("a shell hands curl the URL and the body unchanged", () => {
  const url = "https://example.com/?a='$(echo x)'&b=`echo y`;!";
  const body = { text: 'it\'s "$HOME" \\ \n' };
  const script = `curl() { printf '%s\\n' "$@"; }; ${curlCommand(url, body)}`;
  const words = execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\n");
  expect(words).toEqual(expect.arrayContaining([url, JSON.stringify(body)]));
});
