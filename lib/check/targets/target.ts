import type { SubjectKind } from "@/lib/subjects";
import type { StdioCommand } from "@/lib/subjects/mcp/capture/stdio";

/** Where a target is, with every credential hidden: fit to print, and to keep in a lock file. */
export type Source =
  { address: string } | { file: string } | { command: string[]; cwd: string; env: string[] };

/** Why a target is not contacted. */
export interface Refusal {
  status: "SKIPPED" | "DISABLED" | "NOT_PINNED" | "MOVED" | "FAILED";
  reason: string;
  /** How it bears on the run as a whole. */
  countsAs: "fine" | "failed" | "usage" | "login";
}

/** How to reach a target. It holds credentials, and is never shown. */
export type Access =
  | { address: string; headers: Record<string, string> }
  | { file: string; jwksFile?: string }
  | { launch: StdioCommand }
  | { refusal: Refusal };

export interface Target {
  kind: SubjectKind;
  name: string;
  /** Null for an entry of a configuration that could not be understood. */
  source: Source | null;
  access: Access;
  /** Blanked wherever a server repeats them. */
  secrets: string[];
  /** Set when the user typed it, rather than a file naming it. */
  typed?: boolean;
  /** The configuration that lists it, and the project that it is limited to there. */
  config?: { file: string; project: string | null };
}

export function refuse(target: Target, refusal: Refusal): Target {
  return { ...target, access: { refusal } };
}

export function describeSource(source: Source): string {
  if ("address" in source) return source.address;
  if ("file" in source) return source.file;
  return source.command.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}
