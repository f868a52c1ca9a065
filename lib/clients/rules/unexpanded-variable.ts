import { programName } from "../runners";
import { spell } from "../template";
import type { ConfigRule } from "./rule";

const VARIABLE = /\$\{\{? ?[\w:.]{1,80} ?\}\}?|\{env:\w{1,80}\}|(?<=^|^Bearer )\$[A-Z]+(_[A-Z\d]+)*$/g;
const SHELL = /^((ba|z|da|fi)?sh|cmd|pwsh|powershell|wsl|ssh)$/;

export const unexpandedVariable: ConfigRule = {
  id: "unexpanded-variable",
  severity: "medium",
  why: "It uses a variable in a form that this client does not fill in, so the server gets the text as it is written.",
  fix: "Spell the variable as this client does. Claude Desktop, Codex and Zed fill in none within a value.",
  find({ entry: { server }, client }) {
    if (!server) return [];
    const pairs = "url" in server ? server.headers : server.env;
    const isShell =
      "command" in server && server.command.some((word) => SHELL.test(programName(spell(word))));
    const words = "url" in server ? [server.url] : isShell ? [] : server.command;
    const literals = [...words, ...pairs.map(([, value]) => value)]
      .flat()
      .filter((part) => typeof part === "string");
    const variables = new Set(literals.flatMap((text) => text.match(VARIABLE) ?? []));
    return [...variables].map((variable) => ({ excerpt: `${variable} in ${client.name}` }));
  },
};
