import { isFile } from "@/lib/check/targets/typed";
import { LIMITS } from "@/lib/core/limits";
import { readText, STANDARD_INPUT } from "@/lib/core/read-text";

/** The text that a word of the command line stands for: a file's, that of `-`, or the tokens that it spells. */
export async function chainText(input: string): Promise<string> {
  // Every token starts with the encoding of `{"`.
  const isTokens = input !== STANDARD_INPUT && !isFile(input) && /(^|[\s"'[])eyJ[\w-]+\./.test(input);
  return isTokens ? input : readText(input, LIMITS.documentBytes);
}
