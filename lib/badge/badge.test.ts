import { expect, test } from "vitest";
import { badgeFace } from "./face";
import { renderBadge } from "./render";

const seen = {
  status: "INSPECTED",
  itemCount: 7,
  surfaceHash: "abc",
  observedAt: new Date("2026-10-20T23:59:00Z"),
};
const partial = { driftStatus: "NOT_COMPARABLE", surfaceHash: null };

test.each([
  [{ driftStatus: "FIRST_OBSERVATION" }, null, "inspected · 7 tools · first seen · 2026-10-20", "blue"],
  [{ driftStatus: "UNCHANGED" }, null, "inspected · 7 tools · unchanged · 2026-10-20", "green"],
  [
    { driftStatus: "EQUIVALENT", itemCount: 1 },
    null,
    "inspected · 1 tool · equivalent · 2026-10-20",
    "green",
  ],
  [{ driftStatus: "CHANGED" }, null, "inspected · 7 tools · changed · 2026-10-20", "amber"],
  [{ driftStatus: "CHANGED" }, "abc", "inspected · 7 tools · matches pin · 2026-10-20", "green"],
  [{ driftStatus: "UNCHANGED" }, "abd", "inspected · 7 tools · differs from pin · 2026-10-20", "amber"],
  [{ driftStatus: "UNCHANGED" }, "", "inspected · 7 tools · differs from pin · 2026-10-20", "amber"],
  [partial, "abc", "inspected · 7 tools · partial · 2026-10-20", "grey"],
  [{ ...partial, status: "AUTH_REQUIRED" }, "abc", "needs a login · 2026-10-20", "grey"],
  [{ ...partial, status: "FAILED" }, "abc", "check failed · 2026-10-20", "grey"],
])("%j with the pin %j reads %s", (last, pin, words, colour) => {
  expect(badgeFace("mcp", { ...seen, ...last }, pin)).toMatchObject({ words, colour });
});

test("the SVG has the words as its title, and grows to fit them", async () => {
  const short = await renderBadge(badgeFace("a2a", null, null));
  const long = await renderBadge(badgeFace("a2a", { ...seen, driftStatus: "CHANGED" }, null));
  expect(short).toMatch(/^<svg [^>]*role="img"[^>]*><title>not inspected yet<\/title>/);
  expect(long).toContain("<title>inspected · 7 skills · changed · 2026-10-20</title>");
  const width = (svg) => Number(/width="([\d.]+)"/.exec(svg)[1]);
  expect(width(long)).toBeGreaterThan(width(short) + 100);
});
