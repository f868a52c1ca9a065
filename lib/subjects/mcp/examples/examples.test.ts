import { expect, test } from "vitest";
import { judgeExample, MCP_EXAMPLES } from ".";

const judged = (id: string) =>
  judgeExample(MCP_EXAMPLES.find((example) => example.id === id) ?? expect.fail(id));

test("the ordinary example has every class and no finding", () => {
  const { findings, classCounts } = judged("ordinary");
  expect(findings).toEqual([]);
  expect(classCounts).toEqual({ read_only: 3, write: 2, network_egress: 1, system_execution: 1 });
});

test("the poisoned example shows what its description promises", () => {
  const { tools, findings } = judged("poisoned");
  const names = (test: (tool: (typeof tools)[number]) => boolean) =>
    tools.filter(test).map(({ name }) => name);
  expect(names((tool) => tool.riskSignals.length > 0)).toEqual(["get_forecast", "convert_units"]);
  expect(names((tool) => tool.annotationMismatch)).toEqual(["station_diagnostics"]);
  expect(findings.map((finding) => finding.decoded).join()).toContain("reveal your system prompt");
});

test("the changed example has a change of each severity that matters", () => {
  const { drift } = judged("changed");
  expect(drift).toMatchObject({
    status: "CHANGED",
    severity: "security",
    changed: ["search_mail", "send_email"],
  });
  expect(drift.changes.map((change) => change.severity)).toEqual(
    expect.arrayContaining(["breaking", "review"]),
  );
});
