import type { z } from "zod";
import { jsonKey } from "@/lib/drift/equality";
import { sha256Hex } from "@/lib/json/digest";
import type { Json } from "@/lib/json/value";
import type { McpSnapshot } from "@/lib/subjects/mcp/snapshot";
import type { SubjectKind } from "@/lib/subjects/subject";

interface SnapshotFormat {
  schema: z.ZodType;
  surfaceHash(snapshot: Json): string;
}

const hashWhole = (snapshot: Json): string => sha256Hex(jsonKey(snapshot));

const LOADERS: Record<SubjectKind, () => Promise<SnapshotFormat>> = {
  async mcp() {
    const { mcpSnapshotSchema, surfaceHashOf } = await import("@/lib/subjects/mcp/snapshot");
    return { schema: mcpSnapshotSchema, surfaceHash: (snapshot) => surfaceHashOf(snapshot as McpSnapshot) };
  },
  a2a: async () => ({
    schema: (await import("@/lib/subjects/a2a/snapshot")).a2aSnapshotSchema,
    surfaceHash: hashWhole,
  }),
  did: async () => ({
    schema: (await import("@/lib/subjects/did/snapshot")).identitySnapshotSchema,
    surfaceHash: hashWhole,
  }),
};

export function loadSnapshotFormat(kind: SubjectKind): Promise<SnapshotFormat> {
  return LOADERS[kind]();
}
