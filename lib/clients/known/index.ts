import type { Client } from "../client";
import { claudeCode } from "./claude-code";
import { claudeDesktop } from "./claude-desktop";
import { cline } from "./cline";
import { codex } from "./codex";
import { continueDev } from "./continue";
import { cursor } from "./cursor";
import { geminiCli } from "./gemini-cli";
import { goose } from "./goose";
import { opencode } from "./opencode";
import { vsCode } from "./vs-code";
import { windsurf } from "./windsurf";
import { zed } from "./zed";

export { unknownClient } from "./unknown";

export const CLIENTS: readonly Client[] = [
  claudeDesktop,
  claudeCode,
  cursor,
  vsCode,
  windsurf,
  cline,
  geminiCli,
  codex,
  zed,
  opencode,
  goose,
  continueDev,
];

export function clientOfFile(file: string): Client | undefined {
  const path = `/${file.replaceAll("\\", "/")}`;
  return CLIENTS.find(({ fileName }) => fileName.test(path));
}
