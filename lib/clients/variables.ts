import { homedir } from "node:os";
import path from "node:path";
import { ownMember } from "@/lib/json/value";

const VARIABLE = /\$\{([^{}]*)\}/g;

/** Fills in the variables of one server's settings, as Claude Code, Cursor and VS Code spell them. */
export class Variables {
  /** What was taken from the environment. */
  readonly used: Record<string, string> = Object.create(null);
  /** The environment variables that were wanted, and are not set. */
  readonly missing = new Set<string>();
  private readonly builtIn: Record<string, string>;

  constructor(
    workspace: string,
    private readonly environment: Readonly<Record<string, string | undefined>>,
  ) {
    this.builtIn = {
      workspaceFolder: workspace,
      workspaceRoot: workspace,
      CLAUDE_PROJECT_DIR: workspace,
      workspaceFolderBasename: path.basename(workspace),
      userHome: homedir(),
      pathSeparator: path.sep,
      "/": path.sep,
    };
  }

  readonly expand = (text: string): string =>
    text.replace(VARIABLE, (_whole, body: string) => {
      const [reference = "", ...rest] = body.split(":-");
      const fallback = rest.length > 0 ? rest.join(":-") : undefined;
      return ownMember(this.builtIn, reference) ?? this.lookUp(variableFor(reference), fallback);
    });

  private lookUp(name: string, fallback: string | undefined): string {
    const value = ownMember(this.environment, name);
    if (!value && fallback !== undefined) return fallback;
    if (value === undefined) this.missing.add(name);
    else this.used[name] = value;
    return value ?? "";
  }
}

/** What an editor would prompt for comes from the environment here. */
function variableFor(reference: string): string {
  const input = /^input:(.*)$/s.exec(reference)?.[1];
  if (input === undefined) return reference.replace(/^env:/, "");
  return `AGENTPRINT_INPUT_${input.toUpperCase().replace(/\W/g, "_")}`;
}
