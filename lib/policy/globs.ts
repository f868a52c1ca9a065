import picomatch from "picomatch";

/** What the `server` of a glob is matched against. */
export interface ServerNames {
  /** The names that the user gave it: its pin's, its configuration's, its address. */
  given: readonly string[];
  /** Its `serverInfo.name`. A server chooses that itself, so it counts for a denial only. */
  claimed?: string;
}

/** Matching can take cubic time, so a longer name is not matched: it fits every denial and no exception. */
const MAX_NAME_LENGTH = 256;

const PLUGIN_PREFIX = /^plugin:[^:]*:/;

const compiled = new Map<string, RegExp>();

/** Whether a glob that denies covers this tool. */
export function deniesTool(glob: string, tool: string, { given, claimed }: ServerNames): boolean {
  if (tool.length > MAX_NAME_LENGTH) return true;
  // A plugin's author, like a server, chooses the name after the prefix.
  const own = given.flatMap(asConfigured).flatMap((name) => [name, name.replace(PLUGIN_PREFIX, "")]);
  const servers = claimed && claimed.length <= MAX_NAME_LENGTH ? [...own, claimed] : own;
  return matches(glob, tool) || matchesOnServer(glob, tool, servers);
}

/** Whether a glob that makes an exception covers this tool. One named `github/x` never passes for `x` of `github`. */
export function exemptsTool(glob: string, tool: string, { given }: ServerNames): boolean {
  if (tool.length > MAX_NAME_LENGTH) return false;
  return glob.includes("/") ? matchesOnServer(glob, tool, given.flatMap(asConfigured)) : matches(glob, tool);
}

/** `notes (/my/project)` is also `notes`: the note only tells it from its namesakes. */
function asConfigured(name: string): string[] {
  const notes = name.endsWith(")") ? [...name.slice(0, MAX_NAME_LENGTH).matchAll(/ \(/g)] : [];
  return [name, ...notes.map(({ index }) => name.slice(0, index))];
}

/** An address and a tool's name may both hold slashes, so each slash is tried as the separator. */
function matchesOnServer(glob: string, tool: string, servers: readonly string[]): boolean {
  return [...glob.matchAll(/\//g)].some(
    ({ index }) =>
      matches(glob.slice(index + 1), tool) && servers.some((name) => matches(glob.slice(0, index), name)),
  );
}

function matches(glob: string, name: string): boolean {
  if (glob === name || glob === "*") return true;
  if (glob === "") return false;
  const pattern = compiled.get(glob) ?? picomatch.makeRe(asOneSegment(glob), { flags: "s", noextglob: true });
  compiled.set(glob, pattern);
  return pattern.test(asOneSegment(name));
}

/** Names are not paths: `*` must match slashes and leading dots too, so both are swapped for private characters. */
function asOneSegment(text: string): string {
  return text.replaceAll("/", "\uE000").replaceAll(".", "\uE001");
}
