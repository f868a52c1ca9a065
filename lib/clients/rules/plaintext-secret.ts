import { HIDDEN } from "@/lib/core/secrets";
import { toPointer } from "@/lib/json/pointer";
import { credentialsInSettings, IDENTIFIER } from "../credentials";
import type { ConfigRule } from "./rule";

export const plaintextSecret: ConfigRule = {
  id: "plaintext-secret",
  severity: "medium",
  why: "It keeps a secret in plain text, where any program that reads the file, and any commit of it, has the secret too.",
  fix: "Refer to an environment variable or your client's secret store instead. Replace the secret if the file was ever shared.",
  find({ entry }) {
    const pointers = credentialsInSettings(entry.settings)
      .filter(({ text, credential }) => !isIdInPath(credential, text))
      .map(({ path }) => toPointer(path));
    return [...new Set(pointers)].map((pointer) => ({ pointer, excerpt: HIDDEN }));
  },
};

/** A UUID in a URL's path names a tenant or a project more often than it unlocks one. */
function isIdInPath(credential: string, text: string): boolean {
  return IDENTIFIER.test(credential) && text.includes(`/${credential}`);
}
