import { z } from "zod";
import { RELATIONSHIPS } from "@/lib/did/relationships";
import type { ResolvedDid } from "@/lib/did/resolve";
import { longNumbersSchema, recordLongNumbers } from "@/lib/drift/long-numbers";
import { didDocumentSchema } from "./result";

export const KEY_LISTS: readonly string[] = ["verificationMethod", ...RELATIONSHIPS];

/** All that drift compares. How the services answered is left out: an outage is not a change. */
export const identitySnapshotSchema = z.object({
  document: didDocumentSchema,
  servedBy: z.string().nullable().describe("The origin that served the document, after redirects"),
  updateKeys: z.array(z.string()).optional().describe("Of a did:webvh: the keys that may change it"),
  longNumbers: longNumbersSchema,
});
export type IdentitySnapshot = z.infer<typeof identitySnapshotSchema>;

/** An absent list counts as an empty one, so that its first item shows as an item added. */
export function snapshotOf({ document, servedBy, updateKeys, longNumbers }: ResolvedDid): IdentitySnapshot {
  const lists = Object.fromEntries([...KEY_LISTS, "service"].map((name) => [name, []]));
  return {
    document: { ...lists, ...document },
    servedBy,
    ...(updateKeys && { updateKeys: updateKeys.toSorted() }),
    ...recordLongNumbers(longNumbers),
  };
}
