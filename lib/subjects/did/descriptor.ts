import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";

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
  load: async () => (await import("./subject")).identitySubject,
};
