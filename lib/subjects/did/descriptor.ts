import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";
import { identityContents } from "./contents";
import type { IdentityResult } from "./result";

export const didDescriptor: SubjectDescriptor = {
  label: "DID",
  itemNoun: "service",
  parameter: "did",
  page: "/agents?tab=identity&",
  hasBadge: false,
  takesHeaders: false,
  typicalName: /^did:|(^|[\\/])did\.json$/i,
  maxDocumentBytes: LIMITS.documentBytes,
  upload: { file: "request.json", holding: '{"document": …}' },
  contents: identityContents,
  mainLimit: () =>
    "A document shows what its controller publishes, not who that is or how the agent behaves.",
  isTypicalDocument: ({ id }) => typeof id === "string" && id.startsWith("did:"),
  isFromFile: ({ source }: IdentityResult) => source === "supplied",
  load: async () => (await import("./subject")).identitySubject,
};
