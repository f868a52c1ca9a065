export const MIB = 1024 * 1024;

export const LIMITS = {
  mcpResponseBytes: 16 * MIB,
  inspectionBytes: 32 * MIB,
  requestBodyBytes: 16 * MIB,
  /** An agent card, DID document, key set or token chain. */
  documentBytes: MIB,
  webvhLogBytes: 4 * MIB,
  jsonDepth: 128,
  tools: 10_000,
  pages: 500,
  requestMs: 10_000,
  checkMs: 30_000,
  redirects: 3,
  targetLength: 2048,
} as const;

export function describeBytes(bytes: number): string {
  return bytes >= MIB ? `${+(bytes / MIB).toFixed(1)} MiB` : `${Math.ceil(bytes / 1024)} KiB`;
}
