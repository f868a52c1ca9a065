// The least that any checker must do with a tool list: parse, canonicalise, hash and print it.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import canonicalize from "canonicalize";

const { tools } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const hashed = tools.map((tool) => ({
  ...tool,
  definitionSha256: hash("sha256", canonicalize(tool), "hex"),
}));
process.stdout.write(JSON.stringify({ tools: hashed }, null, 2));
