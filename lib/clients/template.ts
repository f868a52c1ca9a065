/** A value that a client fills in before it uses a setting. */
export type Reference = { written: string } & (
  | { kind: "env"; name: string; fallback?: string; optional?: boolean }
  /** What the client would prompt for, or keeps in a store of its own. */
  | { kind: "input"; name: string; fallback?: string }
  | { kind: "file"; path: string }
  | { kind: "path"; name: PathName }
  | { kind: "unknown" }
);

export type PathName =
  "workspace" | "workspaceName" | "home" | "separator" | "configFolder" | "pluginRoot" | "pluginData";

/** A setting's text, split into literal parts and references. */
export type Template = (string | Reference)[];

/** How a client spells its variables. */
export type Syntax = (text: string) => Template;

export const literal: Syntax = (text) => [text];

/** A syntax from a global pattern. A match for which `read` gives nothing stays literal. */
export function syntax(pattern: RegExp, read: (match: RegExpExecArray) => Reference | undefined): Syntax {
  return (text) => {
    const parts: Template = [];
    let end = 0;
    for (const match of text.matchAll(pattern)) {
      const reference = read(match);
      if (!reference) continue;
      parts.push(text.slice(end, match.index), reference);
      end = match.index + match[0].length;
    }
    return [...parts, text.slice(end)].filter((part) => part !== "");
  };
}

/** Each syntax reads the literal text that the earlier ones left. */
export function combine(...syntaxes: Syntax[]): Syntax {
  return (text) => syntaxes.reduce<Template>(reread, [text]);
}

export function reread(template: Template, read: Syntax): Template {
  return template.flatMap((part) => (typeof part === "string" ? read(part) : part));
}

export function spell(template: Template): string {
  return template.map((part) => (typeof part === "string" ? part : part.written)).join("");
}

/** The name that a pattern captures at the start, and all that follows the match. */
export function splitAt([first, ...rest]: Template, start: RegExp): [name: string, value: Template] | null {
  const match = typeof first === "string" ? start.exec(first) : null;
  return match && [match[1] ?? "", [match.input.slice(match[0].length), ...rest]];
}

export function envReference(name: string, { optional = false } = {}): Reference {
  return { kind: "env", name, optional, written: `\${${name}}` };
}

/** `${name}`, for each of a client's own names for a path. */
export function paths(names: Record<string, PathName>): Syntax {
  const known = new Map(Object.entries(names));
  return syntax(/\$\{([\w/]+)(?::-[^{}]*)?\}/g, ([written, spelled = ""]) => {
    const name = known.get(spelled);
    return name && { kind: "path", name, written };
  });
}

/** `${NAME}` and `${NAME:-default}`. */
export const bracedVariables = syntax(/\$\{(\w+)(?::-([^{}]*))?\}/g, ([written, name = "", fallback]) => ({
  kind: "env",
  name,
  fallback,
  written,
}));

/** `$NAME`. */
export const bareVariables = syntax(/\$([A-Za-z_]\w*)/g, ([written, name = ""]) => ({
  kind: "env",
  name,
  written,
}));

/** `${env:NAME}`. */
export const prefixedVariables = syntax(/\$\{env:([^{}]+)\}/g, ([written, body = ""]) => {
  const [name = "", fallback] = body.split(/:-(.*)/s);
  return { kind: "env", name: name.trim(), fallback, written };
});

/** What editors offer. Cursor, VS Code and Claude Code read each other's files, so each gets them all. */
export const editorVariables = combine(
  paths({
    workspaceFolder: "workspace",
    workspaceRoot: "workspace",
    CLAUDE_PROJECT_DIR: "workspace",
    workspaceFolderBasename: "workspaceName",
    userHome: "home",
    pathSeparator: "separator",
    "/": "separator",
  }),
  prefixedVariables,
  bracedVariables,
  syntax(/\$\{(?:input:|user_config\.)([^{}]+)\}/g, ([written, name = ""]) => ({
    kind: "input",
    name,
    written,
  })),
  syntax(/\$\{(?:command|config|workspaceFolder):[^{}]*\}/g, ([written]) => ({ kind: "unknown", written })),
);

/** A leading `~`. */
export const tilde = syntax(/^~(?=$|[\\/])/g, ([written]) => ({ kind: "path", name: "home", written }));
