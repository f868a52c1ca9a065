import type { Finding } from "@/lib/core/shapes";
import type { Json } from "@/lib/json/value";
import type { SubjectKind } from "@/lib/subjects";
import type { StdioCommand } from "@/lib/subjects/mcp/capture/stdio";
import type { McpTool } from "@/lib/subjects/mcp/result";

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
  config?: ConfigListing;
  /** How its entry differs from its pin, when it is checked all the same. */
  moved?: string;
}

/** The `subject` of a finding about a configuration's entry, rather than about the server. */
export const CONFIG_SUBJECT = "configuration";

/** How a client's configuration lists a server. */
export interface ConfigListing {
  file: string;
  /** Its name in that file. The target's name differs when another file uses this one too. */
  server: string;
  /** Its names in the other files that list it. */
  otherNames?: string[];
  /** The whole entry as a lock file holds it, without its secrets. */
  entry: Json;
  /** The project that it is limited to. */
  project: string | null;
  clients: string[];
  /** The command that the client itself runs, when that only relays to the target. */
  wrapper?: Pick<Target, "source" | "access" | "secrets">;
  /** The findings about the entry. `tools` is null when the server was not read. */
  judge(tools: McpTool[] | null): (Finding & { file: string })[];
}

export type ConfiguredTarget = Target & { config: ConfigListing };

export function isConfigured(target: Target): target is ConfiguredTarget {
  return target.config !== undefined;
}

export function isDisabled({ access }: Target): boolean {
  return "refusal" in access && access.refusal.status === "DISABLED";
}

/** Every name that the user knows a target by. */
export function namesOf({ name, source, config }: Target): string[] {
  const own = config ? [config.server, ...(config.otherNames ?? [])] : [];
  return [name, ...own, ...(source && "address" in source ? [source.address] : [])];
}

export function refuse<T extends Target>(target: T, refusal: Refusal): T {
  return { ...target, access: { refusal } };
}

export function describeSource(source: Source): string {
  if ("address" in source) return source.address;
  if ("file" in source) return source.file;
  return source.command.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(" ");
}
