import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";

export const a2aDescriptor: SubjectDescriptor = {
  label: "A2A",
  itemNoun: "skill",
  parameter: "url",
  page: "/agents?tab=a2a&",
  hasBadge: true,
  takesHeaders: true,
  typicalName: /(^|[\\/])agent\.json$|card\.json$/i,
  finalUrlMember: "cardUrl",
  maxDocumentBytes: LIMITS.documentBytes,
  upload: { file: "request.json", holding: '{"card": …} and any "jwks"' },
  load: async () => (await import("./subject")).a2aSubject,
};
