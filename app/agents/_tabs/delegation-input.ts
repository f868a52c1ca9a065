import * as z from "zod";
import { fieldText } from "@/app/_shared/form";
import { Problem } from "@/lib/core/problem";
import { unfence } from "@/lib/core/unfence";
import { isDid } from "@/lib/did/syntax";
import { parseStrictJson } from "@/lib/json/parse";
import type { InputOf } from "@/lib/operations";

type Request = InputOf<"authorizeTool">;

const TYPED_TIME =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:[T, ]+(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?)? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d))?$/i;

/** An ISO time from one as people type it, as this page shows it or as a token holds it. UTC unless it says. */
export function typedTime(text: string): string {
  if (/^\d{9,11}$/.test(text)) return new Date(Number(text) * 1000).toISOString();
  const [, year, month = "", day = "", hour = "0", minute = "00", seconds = ":00", ...offset] =
    TYPED_TIME.exec(text) ?? [];
  if (!year) throw new Problem("INVALID_REQUEST", 'Write "As of" like 2026-11-11 10:30, or as Unix seconds.');
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const time = `${hour.padStart(2, "0")}:${minute}${seconds}`;
  if (!z.iso.date().safeParse(date).success)
    throw new Problem("INVALID_REQUEST", `"As of": there is no day ${date}.`);
  if (!z.iso.time().safeParse(time).success)
    throw new Problem("INVALID_REQUEST", `"As of": there is no time ${time}.`);
  return `${date}T${time}${offset[0] ? offset.join(":") : "Z"}`;
}

/** Items between commas or blanks. Quotes and brackets are passed over, so a JSON array reads too. */
function typedList(text: string): string[] {
  return text.split(/[\s,;"'[\]]+/).filter(Boolean);
}

function typedDocuments(text: string): Request["didDocuments"] {
  const value = parseStrictJson(unfence(text), {
    what: 'The text under "DID documents"',
    code: "INVALID_REQUEST",
  });
  return value as Request["didDocuments"];
}

function optional<Value>(form: FormData, name: string, read: (text: string) => Value): Value | undefined {
  const text = fieldText(form, name);
  return text === "" ? undefined : read(text);
}

/** What both actions take besides the chain. The operation checks every value. */
export function chainOptions(
  form: FormData,
): Pick<Request, "trustedRoots" | "at" | "audience" | "didDocuments"> {
  return {
    trustedRoots: optional(form, "trustedRoots", typedList),
    at: optional(form, "at", typedTime),
    audience: optional(form, "audience", String),
    didDocuments: optional(form, "didDocuments", typedDocuments),
  };
}

export function typedAgent(form: FormData): string | undefined {
  const agent = optional(form, "agent", String);
  if (agent === undefined || isDid(agent)) return agent;
  throw new Problem("INVALID_REQUEST", '"Agent" is not a DID, such as did:web:example.com.');
}

export function toolOptions(
  form: FormData,
): Pick<Request, "tool" | "agent" | "context" | "enforcedByCaller"> {
  const tool = fieldText(form, "tool").replace(/^(["'`])(.*)\1$/, "$2");
  if (tool === "") throw new Problem("INVALID_REQUEST", "Enter the tool to authorise, such as mail:send.");
  const context = {
    ip: optional(form, "ip", String),
    country: optional(form, "country", String),
    server: optional(form, "server", String),
    trustLevel: optional(form, "trustLevel", (level) =>
      /^\d+$/.test(level) ? Number(level) : level.toUpperCase(),
    ),
    configHash: optional(form, "configHash", String),
  };
  return {
    tool,
    agent: typedAgent(form),
    context: Object.values(context).some((value) => value !== undefined)
      ? (context as Request["context"])
      : undefined,
    enforcedByCaller: optional(form, "enforcedByCaller", typedList),
  };
}
