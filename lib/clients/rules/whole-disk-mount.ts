import { posix } from "node:path";
import { containerRunOf } from "../containers";
import { type ConfigRule, commandLines } from "./rule";

const DISK_OR_HOME =
  /^(\/?|[a-z]:|\/(mnt\/)?[a-z]|\/root|([a-z]:)?\/(home|users)(\/[^/]+)?|~|\$home|\$\{(env:)?(home|userprofile)\}|\$\{userhome\}|\{env:home\}|%userprofile%)$/i;

export const wholeDiskMount: ConfigRule = {
  id: "whole-disk-mount",
  severity: "high",
  why: "It gives a container the whole disk or home folder, with the keys and tokens that are kept there.",
  fix: "Mount only the folder that the server works on, read-only if it can be.",
  find: ({ entry, home }) =>
    commandLines(entry.server)
      .flatMap((words) => containerRunOf(words)?.options ?? [])
      .filter(([name, value]) => {
        const folder = mountedFolder(name, value);
        return folder && (DISK_OR_HOME.test(normalised(folder)) || normalised(folder) === normalised(home));
      })
      .map((option) => ({ excerpt: option.join(" ") })),
};

function mountedFolder(option: string, value: string): string | undefined {
  if (option === "--mount") return /(?:^|,)(?:source|src)=([^,]+)/.exec(value)?.[1];
  if (option !== "-v" && option !== "--volume") return undefined;
  return /^((?:[a-z]:(?=[\\/].*:)|\$?\{env:)?[^:]*):/i.exec(value)?.[1];
}

function normalised(folder: string): string {
  return posix.normalize(folder.replaceAll("\\", "/")).replace(/\/$/, "");
}
