import fc from "fast-check";
import { expect, test } from "vitest";
import { isProblem } from "@/lib/core/problem";
import { formatLock as formatWhole, parseLock } from "./format";

const formatLock = (pins) => formatWhole({ pins, disabled: [] });

const pinOf = (definition: unknown, name = "a") => ({
  name,
  kind: "mcp",
  source: { file: "t.json" },
  surfaceHash: "0",
  accepted: [],
  snapshot: { instructions: null, prompts: [], redirectOrigin: null, tools: [{ definition }] },
});

test.each([
  ['{"lockfileVersion": 3, "future": 1}', /version 3.*Upgrade/],
  ['{"lockfileVersion": 3, "packages": {}}', /not a valid Agentprint lock file/],
  ["{\r\n=======\r\n}", /merge conflict/],
  ['{"lockfileVersion": 1, "pins": [], "pins": []}', /duplicate member/],
  [formatLock([{ ...pinOf({}), snapshot: {} }]), /at \/pins\/0\/snapshot/],
  [formatLock([pinOf({}), pinOf({})]), /two pins named a/],
])("refuses %j", async (text, message) => {
  await expect(parseLock(text, "f")).rejects.toThrow(message);
});

test("the order of pins and of members makes no difference", () => {
  expect(formatLock([pinOf({ b: 1, a: 2 }), pinOf({}, "z")])).toBe(
    formatLock([pinOf({}, "z"), pinOf({ a: 2, b: 1 })]),
  );
});

test("any definition reads back as it was written, with CRLF too", async () => {
  const property = fc.asyncProperty(fc.json({ stringUnit: "binary" }), async (json) => {
    const pins = [pinOf(JSON.parse(`{"__proto__": ${json}, "\u202e": "##[x]"}`))];
    expect(await parseLock(formatLock(pins).replaceAll("\n", "\r\n"), "f")).toEqual({ pins, disabled: [] });
  });
  await fc.assert(property, { seed: 7 });
});

test("any other JSON is refused with a problem", async () => {
  const property = fc.asyncProperty(fc.json(), (json) =>
    parseLock(`{"lockfileVersion": 1, "pins": [${json}]}`, "f").then(() => false, isProblem),
  );
  await fc.assert(property, { seed: 7 });
});
