import type { ServerResponse } from "node:http";
import { problemResponse } from "@/lib/api/responses";
import { asProblem } from "@/lib/core/problem";
import { INERT_HEADERS } from "./security-headers";

/** Answers with a problem, or breaks the connection if an answer has already begun. */
export async function refuse(response: ServerResponse, error: unknown): Promise<void> {
  const answer = problemResponse(asProblem(error));
  const body = await answer.text();
  if (response.headersSent) response.destroy();
  else
    response.writeHead(answer.status, { ...INERT_HEADERS, ...Object.fromEntries(answer.headers) }).end(body);
}
