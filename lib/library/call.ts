import { asProblem, invalidRequest } from "@/lib/core/problem";

/** Runs the body of a public function, so that whatever goes wrong rejects with a `Problem`. */
export async function rejectingWithProblem<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw asProblem(error);
  }
}

/** A document as JSON text. Text is passed on as it is, since parsing it could round a number. */
export function jsonText(document: unknown, what: string): string {
  if (typeof document === "string") return document;
  if (typeof document !== "object" || document === null)
    throw invalidRequest(`${what} must be an object, an array or JSON text.`);
  try {
    return JSON.stringify(document);
  } catch (error) {
    throw invalidRequest(`${what} cannot be written as JSON: ${(error as Error).message}`);
  }
}
