import { decodeText } from "@/lib/api/body";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { Problem } from "@/lib/core/problem";

/** A field's text, trimmed; empty when it is absent. */
export function fieldText(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}

/** What a `PasteField` holds: its file where one was chosen, or else its text. */
export async function pastedText(form: FormData, name: string): Promise<string> {
  const file = form.get(`${name}File`);
  if (!(file instanceof Blob) || file.size === 0) return fieldText(form, name);
  if (file.size > LIMITS.requestBodyBytes) {
    const limit = describeBytes(LIMITS.requestBodyBytes);
    throw new Problem("PAYLOAD_TOO_LARGE", `The file is larger than the limit of ${limit}.`);
  }
  return decodeText(new Uint8Array(await file.arrayBuffer()), "The file").trim();
}
