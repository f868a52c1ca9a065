import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { canonicalJson } from "@/lib/json/digest";
import { parseStrictJson } from "@/lib/json/parse";
import type { Suite } from "../figure";

const suite: Suite = async (dataDir) => {
  const read = (side: string, file: string): Buffer => readFileSync(path.join(dataDir, "jcs", side, file));
  const files = readdirSync(path.join(dataDir, "jcs", "input"));
  const missed = files.filter((file) => {
    const canonical = canonicalJson(parseStrictJson(read("input", file).toString(), { what: file }));
    return !read("output", file).equals(Buffer.from(canonical ?? ""));
  });
  const detail = [`of ${files.length}`, ...missed].join("; missed ");
  return [
    {
      name: "RFC 8785 pairs that match byte for byte",
      value: files.length - missed.length,
      atLeast: 6,
      detail,
    },
  ];
};

export default suite;
