import { existsSync } from "node:fs";
import { chmod, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { MAX_CONFIG_BYTES } from "@/lib/clients/files";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault, readText } from "@/lib/core/read-text";

const BOM = "\uFEFF";

function backupName(file: string, number: number): string {
  return `${file}.agentprint-backup${number > 1 ? `-${number}` : ""}`;
}

function backupsOf(file: string): string[] {
  const names: string[] = [];
  while (existsSync(backupName(file, names.length + 1))) names.push(backupName(file, names.length + 1));
  return names;
}

/** The texts of a configuration's backups, newest first. */
export function readBackups(file: string): Promise<string[]> {
  return Promise.all(
    backupsOf(file)
      .reverse()
      .map((backup) => readText(backup, MAX_CONFIG_BYTES)),
  );
}

/** Replaces a configuration that still reads `before`. It keeps its mode and its links. Resolves to its backup. */
export async function replaceConfig(file: string, before: string, after: string): Promise<string> {
  const destination = await realpath(file);
  const current = await readFile(destination, "utf8");
  const bom = current.startsWith(BOM) ? BOM : "";
  if (current !== bom + before)
    throw invalidRequest(
      `${shownPath(file)} changed while the edit was shown. Nothing was written; run this again.`,
    );
  const backups = backupsOf(file);
  const existing = backups.toReversed()[(await readBackups(file)).indexOf(before)];
  const backup = existing ?? backupName(file, backups.length + 1);
  const draft = `${destination}.${process.pid}.tmp`;
  try {
    if (!existing) await writeFile(backup, current, { flag: "wx", mode: 0o600, flush: true });
    await writeFile(draft, bom + after, { mode: 0o600, flush: true });
    await chmod(draft, (await stat(destination)).mode);
    await rename(draft, destination);
  } catch (error) {
    await rm(draft, { force: true });
    throw invalidRequest(`${shownPath(file)} could not be written: ${fileFault(error)}.`);
  }
  return backup;
}
