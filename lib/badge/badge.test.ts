import { expect, test } from "vitest";
import { badgeFace } from "./face";
import { renderBadge } from "./render";
import { signalsOf } from "./signals";

const seen = {
  status: "INSPECTED",
  itemCount: 7,
  summary: { problem: null },
  surfaceHash: "abc",
  observedAt: new Date("2026-10-20T23:59:00Z"),
};
const now = new Date("2026-10-25T00:00:00Z");
const faceOf = (kind, latest, pin, more = {}) =>
  badgeFace(
    kind,
    { latest: { ...seen, ...latest }, signals: null, lastSecurityChangeAt: null, ...more },
    pin,
    now,
  );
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
  expect(faceOf("mcp", last, pin)).toMatchObject({ words, colour });
});

test.each([
  [["low", "info"], "PASS", null, "unchanged", "green"],
  [["medium", "low"], "WARN", null, "unchanged · 1 risk signal", "amber"],
  [["medium", "high"], "SKIP", "abc", "matches pin · 2 risk signals", "red"],
  [[], "FAIL", "abc", "matches pin · signature invalid", "red"],
])("risks %j, signature %s and the pin %j read %s", (severities, status, pin, words, colour) => {
  const findings = severities.map((severity) => ({ category: "risk", severity }));
  const signals = signalsOf({
    findings: [...findings, { category: "conformance", severity: "high" }],
    checks: [{ id: "signature", status }],
  });
  expect(faceOf("a2a", { driftStatus: "UNCHANGED" }, pin, { signals })).toMatchObject({
    words: `inspected · 7 skills · ${words} · 2026-10-20`,
    colour,
  });
});

test.each([
  ["2026-10-19", {}, null, "inspected · 7 tools · changed · 2026-10-19", "amber"],
  ["2026-10-19", { ...partial, status: "FAILED" }, null, "check failed · changed · 2026-10-19", "amber"],
  ["2026-10-19", {}, "abc", "inspected · 7 tools · matches pin · 2026-10-20", "green"],
  ["2026-10-17", {}, null, "inspected · 7 tools · unchanged · 2026-10-20", "green"],
])("a security change on %s, then %j, with the pin %j reads %s", (day, last, pin, words, colour) => {
  const face = faceOf("mcp", { driftStatus: "UNCHANGED", ...last }, pin, {
    lastSecurityChangeAt: new Date(day),
  });
  expect(face).toMatchObject({ words, colour });
});

test("the SVG has the words as its title, and grows to fit them", async () => {
  const short = await renderBadge(badgeFace("a2a", null, null, now));
  const long = await renderBadge(faceOf("a2a", { driftStatus: "CHANGED" }, null));
  expect(short).toMatch(/^<svg [^>]*role="img"[^>]*><title>not inspected yet<\/title>/);
  expect(long).toContain("<title>inspected · 7 skills · changed · 2026-10-20</title>");
  const width = (svg) => Number(/width="([\d.]+)"/.exec(svg)[1]);
  expect(width(long)).toBeGreaterThan(width(short) + 100);
});
