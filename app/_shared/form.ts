import { decodeText } from "@/lib/core/decode-text";
import { describeBytes, LIMITS } from "@/lib/core/limits";
import { invalidRequest, Problem } from "@/lib/core/problem";
import { unfence } from "@/lib/core/unfence";
import { clip } from "@/lib/core/wording";

/** A field's text, trimmed, with its line breaks as typed: a browser sends each as CRLF. Empty when absent. */
export function fieldText(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim().replaceAll("\r\n", "\n") : "";
}

/** The file chosen for a `PasteField`. With none, a browser still sends an empty one, under a stand-in name. */
export function chosenFile(form: FormData, name: string): File | null {
  const file = form.get(`${name}File`);
  if (file === null || typeof file === "string") return null;
  return file.size === 0 && ["", "blob", "undefined"].includes(file.name) ? null : file;
}

/** What a `PasteField` holds: its file where one was chosen, or else its text. */
export async function pastedText(form: FormData, name: string): Promise<string> {
  const file = chosenFile(form, name);
  if (!file) return unfence(fieldText(form, name));
  if (file.size > LIMITS.requestBodyBytes) {
    const limit = describeBytes(LIMITS.requestBodyBytes);
    throw new Problem("PAYLOAD_TOO_LARGE", `The file is larger than the limit of ${limit}.`);
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()), "The file");
  if (text.trim() === "") throw invalidRequest(`The file ${clip(file.name)} is empty.`);
  return unfence(text);
}
