import { driftOf, firstObservation } from "@/lib/drift/status";
import { blankCapture } from "@/lib/subjects/mcp/capture/assemble";
import type { McpVisitCapture } from "@/lib/subjects/mcp/report";
import { mcpSubject } from "@/lib/subjects/mcp/subject";

/** A string is taken as a definition's raw text. */
export function listOf(...definitions: unknown[]) {
  const items = definitions.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
  return { items, complete: true, stoppedBecause: null };
}

export function toolWith(members: object = {}) {
  return { name: "get_note", description: "Read one note.", inputSchema: { type: "object" }, ...members };
}

export function readingOf(tools: unknown[], rest: Partial<McpVisitCapture> = {}) {
  return mcpSubject.analyse({
    ...blankCapture("STATELESS"),
    endpoint: "https://notes.example/mcp",
    finalUrl: "https://notes.example/mcp",
    negotiatedVersion: "2026-07-28",
    serverInfo: { name: "notes", version: "1" },
    tools: listOf(...tools),
    ...rest,
  });
}

type McpReading = ReturnType<typeof readingOf>;

export function resultOf(tools: unknown[], rest: Partial<McpVisitCapture> = {}) {
  const { report, trace } = readingOf(tools, rest);
  return mcpSubject.conclude(report, trace, firstObservation());
}

/** The later result, with the earlier snapshot taken through JSON as a store or lock file would. */
export function resultAfter(before: McpReading, after: McpReading) {
  if (!before.snapshot || !after.snapshot) throw new Error("Both readings must be complete.");
  const comparison = mcpSubject.compare(JSON.parse(JSON.stringify(before.snapshot)), after.snapshot);
  return mcpSubject.conclude(
    after.report,
    after.trace,
    driftOf(comparison, before.surfaceHash === after.surfaceHash),
  );
}

export function driftBetween(before: unknown[], after: unknown[]) {
  return resultAfter(readingOf(before), readingOf(after)).drift;
}
