import { decodeText } from "@/lib/core/decode-text";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";

/** A field's text, trimmed, with its line breaks as typed: a browser sends each as CRLF. Empty when absent. */
export function fieldText(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim().replaceAll("\r\n", "\n") : "";
}

/** What a `PasteField` holds: its file where one was chosen, or else its text. */
export async function pastedText(form: FormData, name: string): Promise<string> {
  const file = form.get(`${name}File`);
  if (!(file instanceof Blob) || file.size === 0) return fieldText(form, name);
  if (file.size > LIMITS.requestBodyBytes) {
    const limit = describeBytes(LIMITS.requestBodyBytes);
    throw new Problem("PAYLOAD_TOO_LARGE", `The file is larger than the limit of ${limit}.`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()), "The file");
}

/**
 * The document that a form with a target and a `PasteField` asks about: its own button was pressed, or it
 * stands alone. Null when the target is meant.
 */
export async function chosenDocument(form: FormData, target: string, name: string): Promise<string | null> {
  if (fieldText(form, "intent") === "analyse") return pastedText(form, name);
  return target ? null : (await pastedText(form, name)) || null;
}
