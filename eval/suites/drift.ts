import { readFileSync } from "node:fs";
import path from "node:path";
import type { Change, ChangeSeverity } from "@/lib/core/shapes";
import { captureOffline } from "@/lib/subjects/mcp/capture/offline";
import type { McpSnapshot } from "@/lib/subjects/mcp/snapshot";
import { mcpSubject } from "@/lib/subjects/mcp/subject";
import type { Figure, Suite } from "../figure";

interface Expected {
  added: string[];
  changed: number;
  /** Every change that is not `review`, and the `review` ones that could easily be overrated. */
  changes: [subject: string, pointerEnd: string, severity: ChangeSeverity][];
}

/** Model-labelled, from reading each pair's differences. */
const PAIRS: Record<string, Expected> = {
  // The new tool lifts an account's limits, which is a side effect.
  agentmail: { added: ["agent_verify"], changed: 0, changes: [["agent_verify", "", "security"]] },
  dbt: {
    added: ["get_node_details"],
    changed: 13,
    changes: [
      ["get_lineage", "/outputSchema/properties/result", "breaking"],
      ["list_saved_queries", "/where/anyOf/0", "breaking"],
      ["get_lineage", "/depth/default", "review"],
      ["get_lineage", "/properties/direction", "review"],
      ["get_model_details", "/description", "review"],
      ["get_node_details", "", "review"],
    ],
  },
  github: {
    added: [],
    changed: 6,
    changes: [
      ["manage_notification_subscription", "/destructiveHint", "cosmetic"],
      ["manage_repository_notification_subscription", "/destructiveHint", "cosmetic"],
      ["add_issue_comment", "/inputSchema/anyOf", "review"],
      ["create_or_update_file", "/allow_symlink_write", "review"],
      ["issue_write", "/delete/enum", "review"],
      ["list_issues", "/items/enum", "review"],
    ],
  },
  kubernetes: {
    added: [],
    changed: 6,
    changes: [
      ["events_list", "/fieldSelector", "review"],
      ["pods_list", "/pattern", "review"],
      ["resources_create_or_update", "/description", "review"],
    ],
  },
};

function snapshotAt(file: string): McpSnapshot {
  const { snapshot } = mcpSubject.analyse(captureOffline(readFileSync(file, "utf8")));
  if (!snapshot) throw new Error(`${file} is not a whole tool list.`);
  return snapshot;
}

function measure(dataDir: string, name: string, expected: Expected): Figure {
  const side = (which: string): McpSnapshot =>
    snapshotAt(path.join(dataDir, "drift", `${name}.${which}.json`));
  const { added, removed, changed, changes } = mcpSubject.compare(side("before"), side("after"));
  const matches = (change: Change, [subject, pointerEnd, severity]: Expected["changes"][number]): boolean =>
    change.subject === subject && change.pointer.endsWith(pointerEnd) && change.severity === severity;
  const errors = [
    ...expected.changes
      .filter((row) => !changes.some((change) => matches(change, row)))
      .map((row) => `missed ${row.join(" ")}`),
    ...changes
      .filter(
        (change) => change.severity !== "review" && !expected.changes.some((row) => matches(change, row)),
      )
      .map(({ subject, pointer, severity }) => `unexpected ${subject} ${pointer} ${severity}`),
  ];
  if (added.join() !== expected.added.join() || removed.length > 0 || changed.length !== expected.changed) {
    errors.push("wrong tools listed");
  }
  const counts = `${added.length} added, ${changed.length} changed, ${changes.length} field changes`;
  return {
    name: `${name}: misjudged changes`,
    value: errors.length,
    detail: [counts, ...errors].join("; "),
    atMost: 0,
  };
}

const suite: Suite = async (dataDir) =>
  Object.entries(PAIRS).map(([name, expected]) => measure(dataDir, name, expected));

export default suite;
