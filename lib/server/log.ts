import pino, { type Logger } from "pino";
import { asProblem } from "@/lib/core/problem";

export function createLog(level: string): Logger {
  return pino({
    level,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
  });
}

/** What may be logged of an error. A message can quote a URL or a token, so only the database's is kept. */
export function describeFault(error: unknown): Record<string, unknown> {
  const { code, cause } = asProblem(error);
  if (!(cause instanceof Error)) return { code };
  const fault = { code, error: cause.name, errorCode: (cause as NodeJS.ErrnoException).code };
  // Prisma quotes the query first, and gives the reason on its last line.
  if (code === "STORE_UNAVAILABLE") return { ...fault, reason: cause.message.trim().split("\n").at(-1) };
  const frames = (cause.stack ?? "").replace(cause.message, "").split("\n");
  return { ...fault, stack: frames.filter((line) => line.startsWith("    at ")).map((line) => line.trim()) };
}
