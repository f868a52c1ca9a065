import type { McpCapture } from "./capture/types";

/** The origin where redirects ended, when it is not the endpoint's own. */
export function foreignOrigin({
  endpoint,
  finalUrl,
}: Pick<McpCapture, "endpoint" | "finalUrl">): string | null {
  if (endpoint === null || finalUrl === null) return null;
  const { origin } = new URL(finalUrl);
  return origin === new URL(endpoint).origin ? null : origin;
}
