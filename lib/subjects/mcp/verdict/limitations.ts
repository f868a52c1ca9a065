import type { McpCapture } from "../capture/types";
import type { McpResult } from "../result";

const ALWAYS = [
  "Side-effect classes are heuristics, read from names, descriptions and schemas. Annotations are the server's own claims.",
  "No tool was called and no prompt, resource or skill file was fetched. What they do or return may differ from their definitions.",
  "Risk signals come from fixed rules, so finding none does not show that there is nothing to find.",
];

const LIVE = [
  "serverInfo is self-reported: MCP attests no identity.",
  "Drift is against the previous complete observation, or the pin. A server can show other clients other definitions, or change and change back between checks.",
];

const OFFLINE = ["Only the supplied list was read. Nothing shows that a server really publishes it."];

export function limitationsOf(capture: McpCapture, incompleteReason: string | null): string[] {
  const unread = [capture.resources, capture.resourceTemplates, capture.skills].find(
    (list) => !list.complete,
  );
  const gaps = [
    incompleteReason !== null && `What was not listed was not checked. ${incompleteReason}`,
    capture.status === "INSPECTED" &&
      unread &&
      `Not every resource ${capture.skills.complete ? "" : "and skill "}was checked. ${unread.stoppedBecause ?? ""}`.trim(),
  ];
  return [
    ...gaps.filter((gap) => typeof gap === "string"),
    ...ALWAYS,
    ...(capture.mode === "OFFLINE" ? OFFLINE : LIVE),
  ];
}

/** What was left unread, or else the gist of all the other limits. */
export function mainLimit({ limitations, mode }: McpResult): string {
  const [first = ""] = limitations;
  if (!ALWAYS.includes(first)) return first;
  return mode === "OFFLINE"
    ? "Only the supplied list was read, by rules that can miss things."
    : "Only definitions were read, by rules that can miss things. No tool was called.";
}
