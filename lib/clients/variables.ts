import path from "node:path";
import { parseEnv } from "node:util";
import { isFile } from "@/lib/check/targets/typed";
import { LIMITS } from "@/lib/core/limits";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { readText } from "@/lib/core/read-text";
import { clip, joinPhrases } from "@/lib/core/wording";
import { ownMember } from "@/lib/json/value";
import type { Pairs } from "./definition";
import type { ConfigFile } from "./discover";
import type { PathName, Reference, Template } from "./template";

type Environment = Record<string, string | undefined>;

/** Fills in the references of one server's settings, and remembers which values it took. */
export class Variables {
  /** What was taken from the environment or from a file, by its name. */
  readonly used: Record<string, string> = Object.create(null);
  private readonly missing = new Set<string>();
  private readonly paths: Record<PathName, string | undefined>;
  private environment: Promise<Environment> | undefined;

  constructor(
    private readonly config: ConfigFile,
    private readonly workspace: string,
  ) {
    this.paths = {
      workspace,
      workspaceName: path.basename(workspace),
      home: config.machine.home,
      separator: path.sep,
      configFolder: path.dirname(config.file),
      pluginRoot: config.plugin?.root ?? config.workspace,
      pluginData: config.plugin?.data,
    };
  }

  async fill(template: Template): Promise<string> {
    const parts = template.map((part) => (typeof part === "string" ? part : this.valueOf(part)));
    return (await Promise.all(parts)).join("");
  }

  /** A pair whose value is an optional variable is left out when that is not set. */
  async fillPairs(pairs: Pairs): Promise<[string, string][]> {
    const filled = pairs.map(async ([name, template]): Promise<[string, string][]> => {
      const value = await this.fill(template);
      const isOptional = template.some(
        (part) => typeof part !== "string" && part.kind === "env" && part.optional,
      );
      return isOptional && value === "" ? [] : [[name, value]];
    });
    return (await Promise.all(filled)).flat();
  }

  requireAllSet(): void {
    if (this.missing.size > 0)
      throw invalidRequest(`Set ${clip(joinPhrases([...this.missing]))} in the environment to check it.`);
  }

  private async valueOf(reference: Reference): Promise<string> {
    const written = clip(reference.written);
    switch (reference.kind) {
      case "env":
        return this.lookUp(reference.name, reference.optional ? "" : reference.fallback);
      case "input":
        return this.lookUp(
          `AGENTPRINT_INPUT_${reference.name.toUpperCase().replace(/\W/g, "_")}`,
          reference.fallback,
        );
      case "file": {
        const named = reference.path.replace(/^~(?=[\\/])/, () => this.config.machine.home);
        const value = (await readNamedFile(path.resolve(path.dirname(this.config.file), named))).trim();
        this.used[`secret in ${written}`] = value;
        return value;
      }
      case "path": {
        const value = this.paths[reference.name];
        if (value !== undefined) return value;
        throw invalidRequest(
          `${written} has a value only in an installed plugin. agentprint scan checks those.`,
        );
      }
      case "unknown":
        throw invalidRequest(
          `Only the client itself can fill in ${written}. Use an environment variable instead.`,
        );
    }
  }

  private async lookUp(name: string, fallback: string | undefined): Promise<string> {
    this.environment ??= this.readEnvironment();
    const value = ownMember(await this.environment, name);
    if (!value && fallback !== undefined) return fallback;
    if (value === undefined) this.missing.add(name);
    else this.used[name] = value;
    return value ?? "";
  }

  /** A project's `.env` fills in nothing of the user's own, since it could then choose where a token goes. */
  private async readEnvironment(): Promise<Environment> {
    const { client, machine, isOwn } = this.config;
    const folders = isOwn ? [machine.home] : [this.workspace, machine.home];
    const files = folders.flatMap((folder) => (client.envFiles ?? []).map((file) => path.join(folder, file)));
    const filed = await Promise.all(files.filter(isFile).map(readEnvFile));
    return Object.assign({}, ...filed.reverse(), machine.env);
  }
}

export async function readEnvFile(file: string): Promise<Record<string, string>> {
  return parseEnv(await readNamedFile(file)) as Record<string, string>;
}

function readNamedFile(file: string): Promise<string> {
  if (!isFile(file))
    throw invalidRequest(`It needs the file ${clip(shownPath(file))}, which does not exist.`);
  return readText(file, LIMITS.documentBytes);
}
