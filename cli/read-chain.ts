import { isFile } from "@/lib/check/targets/typed";
import { LIMITS } from "@/lib/core/limits";
import { readText, STANDARD_INPUT } from "@/lib/core/read-text";
import { readChain } from "@/lib/delegation/read-chain";

/** The tokens that words of the command line give: each is a file, `-`, or tokens themselves. */
export async function chainFrom(inputs: string[]): Promise<string[]> {
  return (await Promise.all(inputs.map(textOf))).flatMap(readChain);
}

/** Every token starts with the encoding of `{"`. Any other word is a file's name. */
async function textOf(input: string): Promise<string> {
  const isTokens = input !== STANDARD_INPUT && !isFile(input) && /(^|[\s"'[])eyJ[\w-]+\./.test(input);
  return isTokens ? input : readText(input, LIMITS.documentBytes);
}
