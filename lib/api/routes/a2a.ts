import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import { parseStrictJson, rawAt } from "@/lib/json/parse";
import { isObject } from "@/lib/json/value";
import { analyzeA2a, inspectA2a, inspectA2aPrivately } from "@/lib/operations/a2a";
import type { ApiRequest, Route } from "../route";

const document = z.union([z.looseObject({}), z.string().describe("The same, as JSON text")]);

export const a2aRoutes: Route[] = [
  { method: "GET", path: "/api/v1/a2a/inspect", operation: inspectA2a, takesKey: true },
  { method: "POST", path: "/api/v1/a2a/inspect", operation: inspectA2aPrivately, takesKey: true },
  {
    method: "POST",
    path: "/api/v1/a2a/analyze",
    operation: analyzeA2a,
    read: readDocuments,
    request: z.strictObject({
      card: document.describe("The agent card, as an object or as JSON text, of at most 1 MiB"),
      jwks: document
        .optional()
        .describe("A JWK Set, as an object or as JSON text, of at most 1 MiB. With it, no key is fetched."),
    }),
  },
];

/** The card goes on as the very text that was sent, which is what `cardSha256` is of. */
function readDocuments({ body }: ApiRequest): unknown {
  const request = parseStrictJson(body, { what: "The request's body", code: "INVALID_REQUEST" });
  if (!isObject(request) || request.card === undefined) {
    throw new Problem("INVALID_REQUEST", 'The body must hold the agent card under "card": {"card": {…}}.');
  }
  const textOf = (name: string): string | undefined => {
    const value = request[name] ?? undefined;
    return value === undefined || typeof value === "string" ? value : rawAt(body, [name]);
  };
  return { ...request, card: textOf("card"), jwks: textOf("jwks") };
}
