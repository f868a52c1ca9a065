import type { Finding, FindingSeverity } from "@/lib/core/shapes";
import type { McpTool } from "@/lib/subjects/mcp/result";
import type { Approvals, Client } from "../client";
import type { Definition } from "../definition";
import type { ConfigEntry } from "../entries";
import { spell } from "../template";

/** What a rule judges: one entry of a configuration. */
export interface JudgedEntry {
  entry: ConfigEntry;
  client: Client;
  approvals: Approvals;
  home: string;
  /** Its URL with the variables filled in, when they could be. It may hold a credential. */
  address?: string;
  /** Null when the server was not read. */
  tools: McpTool[] | null;
}

export interface ConfigRule {
  id: string;
  severity: FindingSeverity;
  why: string;
  fix: string;
  /** An excerpt never quotes a credential. */
  find(judged: JudgedEntry): (Pick<Finding, "excerpt"> & Partial<Pick<Finding, "pointer">>)[];
}

const SHELL_FLAG = /^(-[a-z]*c|\/c|-command)$/i;

/** The words of a command, then those of any script or command line that one of its words holds. */
export function commandLines(definition: Definition | null): string[][] {
  if (!definition || !("command" in definition)) return [];
  const words = definition.command.map(spell);
  const scripts = words.filter(
    (word, index) => /\s/.test(word) && (index === 0 || SHELL_FLAG.test(words[index - 1] ?? "")),
  );
  const inScripts = scripts
    .flatMap((script) => script.split(/[;&|\n]+/))
    .map((line) => line.split(/[\s"']+/).filter(Boolean));
  return [words, ...inScripts];
}
