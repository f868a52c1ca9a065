import * as z from "zod";
import { RELATIONSHIPS } from "@/lib/did/relationships";
import type { ResolvedDid } from "@/lib/did/resolve";
import { unroundedOf } from "@/lib/drift/unrounded";
import type { JsonObject } from "@/lib/json/value";
import { didDocumentSchema } from "./result";

export const KEY_LISTS: readonly string[] = ["verificationMethod", ...RELATIONSHIPS];

/** All that drift compares. How the services answered is left out: an outage is not a change. */
export const identitySnapshotSchema = z.object({
  document: didDocumentSchema,
  unrounded: didDocumentSchema
    .optional()
    .describe("The same, with each number that a 64-bit float rounds as a string"),
  servedBy: z.string().nullable().describe("The origin that served the document, after redirects"),
  updateKeys: z.array(z.string()).optional().describe("Of a did:webvh: the keys that may change it"),
});
export type IdentitySnapshot = z.infer<typeof identitySnapshotSchema>;

export function snapshotOf({
  document,
  text,
  servedBy = null,
  updateKeys,
}: Pick<ResolvedDid, "document"> &
  Partial<Pick<ResolvedDid, "text" | "servedBy" | "updateKeys">>): IdentitySnapshot {
  return {
    document: withEveryList(document),
    ...unroundedOf(text, withEveryList),
    servedBy,
    ...(updateKeys && { updateKeys: updateKeys.toSorted() }),
  };
}

export function narrowToFile({ servedBy, updateKeys, ...rest }: IdentitySnapshot): {
  snapshot: IdentitySnapshot;
  leftOut: string[];
} {
  const leftOut = [
    servedBy ? "the origin that serves the document" : [],
    updateKeys ? "its update keys" : [],
  ];
  return { snapshot: { ...rest, servedBy: null }, leftOut: leftOut.flat() };
}

/** An absent list counts as an empty one, so that its first item shows as an item added. */
function withEveryList(document: JsonObject): JsonObject {
  return { ...Object.fromEntries([...KEY_LISTS, "service"].map((name) => [name, []])), ...document };
}
