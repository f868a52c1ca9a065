import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { shownPath } from "@/lib/core/paths";
import { readText } from "@/lib/core/read-text";
import type { JsonObject } from "@/lib/json/value";
import type { Client, Machine, PluginFile } from "./client";
import { type Configuration, parseClientConfig, parseConfig } from "./entries";
import { ClientFiles, MAX_CONFIG_BYTES, realFile } from "./files";
import { CLIENTS, clientOfFile } from "./known";

/** The folders in a project that hold a client's files. The project is the folder above. */
const CLIENT_FOLDER =
  /[\\/]\.(vscode|cursor|claude|claude-plugin|devcontainer|gemini|codex|zed|opencode|continue([\\/](mcpServers|agents|assistants))?)$/;

/** A configuration's file, and what its place on the disk means. */
interface Location {
  file: string;
  /** What `${workspaceFolder}` stands for. */
  workspace: string;
  /** Where a command starts unless it says otherwise. */
  startFolder: string;
  /** Whether it is where a client keeps the user's own settings. A cloned repository's file never is. */
  isOwn: boolean;
  plugin?: PluginFile;
}

type ClientLocation = Location & { client: Client };

export interface ConfigFile extends Location, Configuration {
  machine: Machine;
  /** The client's other files that bear on these servers. */
  settings: JsonObject[];
}

export interface Discovery {
  configs: ConfigFile[];
  /** Why each of these files could not be read. */
  faults: Map<string, string>;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** Every configuration that lists a server: the user's, the administrator's, and those of the project in `folder`. */
export async function discoverConfigs(folder: string, machine = thisMachine()): Promise<Discovery> {
  const files = new ClientFiles();
  const perClient = CLIENTS.map(async (client) => {
    const locations = await Promise.all([
      ownLocations(client, folder, machine, files),
      ...projectFolders(folder).map((project) => projectLocations(client, project, files)),
      locate(client.systemFiles?.(machine) ?? [], files, {
        client,
        workspace: folder,
        startFolder: folder,
        isOwn: false,
      }),
      pluginLocations(client, folder, machine, files),
    ]);
    const configs = (await withoutRepeats(locations.flat())).map(async (location) => {
      const { file } = location;
      const parsed = await files.attempt(file, (text) => parseClientConfig(text, shownPath(file), client));
      return parsed?.entries.length ? [await withSettings(location, parsed, machine, files)] : [];
    });
    return (await Promise.all(configs)).flat();
  });
  const configs = (await Promise.all(perClient)).flat();
  return { configs, faults: new Map([...files.faults].sort()) };
}

/** A configuration that the user named. It throws a `Problem` if the file is at fault or lists no server. */
export async function openConfig(given: string, machine = thisMachine()): Promise<ConfigFile> {
  const text = await readText(given, MAX_CONFIG_BYTES);
  const file = path.resolve(given);
  const files = new ClientFiles();
  const own = (
    await Promise.all(CLIENTS.map((client) => ownLocations(client, process.cwd(), machine, files)))
  ).flat();
  const realFiles = await Promise.all(own.map((location) => realFile(location.file)));
  const known = own[realFiles.indexOf(await realFile(file))];
  const workspace = path.dirname(file).replace(CLIENT_FOLDER, "");
  const location = known ?? { file, workspace, startFolder: workspace, isOwn: false };
  const parsed = parseConfig(text, shownPath(given), known?.client ?? clientOfFile(file));
  return withSettings({ ...location, file }, parsed, machine, files);
}

async function withSettings(
  location: Location,
  parsed: Configuration,
  machine: Machine,
  files: ClientFiles,
): Promise<ConfigFile> {
  const others = parsed.client.settingsFiles?.(machine, location.workspace) ?? [];
  return {
    ...location,
    ...parsed,
    machine,
    settings: await Promise.all(others.map((file) => files.read(file))),
  };
}

async function ownLocations(
  client: Client,
  folder: string,
  machine: Machine,
  files: ClientFiles,
): Promise<ClientLocation[]> {
  const startFolder = client.startsIn === "home" ? machine.home : folder;
  const user = await locate(client.userFiles(machine), files, {
    client,
    workspace: folder,
    startFolder,
    isOwn: true,
  });
  const inHome = await projectLocations(client, machine.home, files);
  return [...user, ...inHome.map((location) => ({ ...location, isOwn: true }))];
}

function projectLocations(client: Client, project: string, files: ClientFiles): Promise<ClientLocation[]> {
  const patterns = (client.projectFiles ?? []).map((file) => path.join(project, file));
  return locate(patterns, files, { client, workspace: project, startFolder: project, isOwn: false });
}

/** The user chose a plugin that is installed for every project. A repository can ask for any other. */
async function pluginLocations(
  client: Client,
  folder: string,
  machine: Machine,
  files: ClientFiles,
): Promise<ClientLocation[]> {
  return ((await client.plugins?.(machine, files)) ?? []).map((plugin) => {
    const workspace = plugin.project ?? folder;
    const startFolder = client.startsIn === "home" ? machine.home : workspace;
    return {
      client,
      file: path.resolve(plugin.file),
      workspace,
      startFolder,
      isOwn: !plugin.project,
      plugin,
    };
  });
}

async function locate(
  patterns: string[],
  files: ClientFiles,
  place: Omit<ClientLocation, "file">,
): Promise<ClientLocation[]> {
  const found = await Promise.all(patterns.map((pattern) => files.find(pattern)));
  return found.flat().map((file) => ({ ...place, file }));
}

/** A folder and, inside a git repository, those above it as far as the repository's root. */
function projectFolders(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; !existsSync(path.join(at, ".git")); at = path.dirname(at)) {
    if (path.dirname(at) === at) return [folder];
    folders.push(path.dirname(at));
  }
  return folders;
}

async function withoutRepeats(locations: ClientLocation[]): Promise<ClientLocation[]> {
  const realFiles = await Promise.all(locations.map(({ file }) => realFile(file)));
  return locations.filter((_location, index) => realFiles.indexOf(realFiles[index] ?? "") === index);
}
