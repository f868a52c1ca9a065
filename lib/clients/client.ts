import type { JsonPath } from "@/lib/json/pointer";
import { asObject, type Json, type JsonObject, ownMember } from "@/lib/json/value";
import type { Definition } from "./definition";

/** What decides where clients keep their files. Paths are joined with `/` on every system. */
export interface Machine {
  platform: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
}

/** A server, as its file lists it. */
export interface Listing {
  name: string;
  /** Where its settings are in the file. */
  path: JsonPath;
  settings: Json;
  /** The folder of the project that it is limited to. */
  project?: string;
  /** Set when something outside its own settings turns it off. */
  isOff?: boolean;
}

/** A file of servers that came with a plugin or an extension. */
export interface PluginFile {
  file: string;
  /** What the client puts before the names of its servers. */
  prefix?: string;
  root: string;
  data?: string;
  /** The project that it is installed for; none when it is the user's everywhere. */
  project?: string;
  isOff: boolean;
}

export interface FileAccess {
  /** The files that match a path in which `*` stands for part of a name. */
  find(pattern: string): Promise<string[]>;
  /** Empty for a file that is missing. */
  read(file: string): Promise<JsonObject>;
}

/** The tools that a client runs without asking, as names in which `*` stands for any text. */
export interface Approvals {
  allow: string[];
  except?: string[];
}

/** All that Agentprint knows of one MCP client. It uses nothing of Node's, so it runs in a browser too. */
export interface Client {
  name: string;
  /** Recognises one of its files by the path. */
  fileName: RegExp;
  /** Recognises one of its files by the content, where the path says nothing. */
  recognises?(root: JsonObject): boolean;
  userFiles(machine: Machine): string[];
  /** Relative to a project's folder. */
  projectFiles?: string[];
  /** What an administrator sets for every user. */
  systemFiles?(machine: Machine): string[];
  plugins?(machine: Machine, files: FileAccess): Promise<PluginFile[]>;
  /** Other files that hold its approvals. */
  settingsFiles?(machine: Machine, workspace: string): string[];
  /** The dotenv files that it takes variables from, relative to a project or the home folder. */
  envFiles?: string[];
  list(root: JsonObject, fileName: string): Listing[];
  /** Throws a `Problem` for settings that describe no server that can be reached. */
  define(settings: JsonObject, root: JsonObject): Definition;
  /** The member of a server's settings that turns it off. A client without one starts every server. */
  offSwitch?: "disabled" | "enabled";
  /** The members of a server's settings that the client rewrites as it runs, which a pin leaves out. */
  stateMembers?: string[];
  /** Where the user's own servers start. By default it is the project that is open. */
  startsIn?: "home";
  /** `documents` are the server's own file, then the `settingsFiles`. */
  approvals?(server: { name: string; settings: JsonObject }, documents: JsonObject[]): Approvals;
}

export function objectAt(root: Json | undefined, ...path: string[]): JsonObject {
  return path.reduce((parent, step) => asObject(ownMember(parent, step)) ?? {}, asObject(root) ?? {});
}

/** The servers in an object that is keyed by their names. */
export function listAt(root: JsonObject, ...path: string[]): Listing[] {
  return Object.entries(objectAt(root, ...path)).map(([name, settings]) => ({
    name,
    path: [...path, name],
    settings,
  }));
}

/** What follows the prefix in each rule that has it. */
export function afterPrefix(rules: readonly string[], prefix: string): string[] {
  return rules.filter((rule) => rule.startsWith(prefix)).map((rule) => rule.slice(prefix.length));
}

export function xdgConfig({ home, env }: Machine): string {
  return env.XDG_CONFIG_HOME || `${home}/.config`;
}

/** Where desktop applications keep their settings. */
export function appData(machine: Machine): string {
  const { platform, home, env } = machine;
  if (platform === "win32") return env.APPDATA || `${home}/AppData/Roaming`;
  return platform === "darwin" ? `${home}/Library/Application Support` : xdgConfig(machine);
}

/** `%APPDATA%` on Windows, and `~/.config` on both Linux and macOS. */
export function dotConfig(machine: Machine): string {
  return machine.platform === "win32" ? appData(machine) : xdgConfig(machine);
}

export function systemFolder(
  { platform, env }: Machine,
  names: { linux: string; mac: string; windows: string },
): string {
  if (platform === "win32") return `${env.ProgramData || "C:/ProgramData"}/${names.windows}`;
  return platform === "darwin" ? `/Library/Application Support/${names.mac}` : `/etc/${names.linux}`;
}
