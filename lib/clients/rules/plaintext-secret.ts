import { toPointer } from "@/lib/json/pointer";
import { IDENTIFIER, mapStrings } from "../credentials";
import type { ConfigRule } from "./rule";

export const plaintextSecret: ConfigRule = {
  id: "plaintext-secret",
  severity: "medium",
  why: "It keeps a secret in plain text, where any program that reads the file, and any commit of it, has the secret too.",
  fix: "Refer to an environment variable or your client's secret store instead. Replace the secret if the file was ever shared.",
  find({ entry }) {
    const pointers: string[] = [];
    mapStrings(entry.settings, (text, credentials, path) => {
      const isIdInPath = (found: string): boolean =>
        IDENTIFIER.test(found) && /[/@]/.test(text[text.indexOf(found) - 1] ?? "");
      if (credentials.some((found) => !isIdInPath(found))) pointers.push(toPointer(path));
      return text;
    });
    return pointers.map((pointer) => ({ pointer, excerpt: "[hidden]" }));
  },
};
