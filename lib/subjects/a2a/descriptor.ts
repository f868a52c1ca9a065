import { LIMITS } from "@/lib/core/limits";
import type { SubjectDescriptor } from "../subject";
import { cardContents } from "./contents";
import type { A2aResult } from "./result";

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
  contents: cardContents,
  mainLimit: () => "Only the public card was read, by fixed rules. The agent itself was not contacted.",
  isTypicalDocument: ({ skills, tools }) => Array.isArray(skills) && tools === undefined,
  isFromFile: ({ cardUrl }: A2aResult) => cardUrl === null,
  load: async () => (await import("./subject")).a2aSubject,
};
