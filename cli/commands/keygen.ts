import { rm, writeFile } from "node:fs/promises";
import { shownPath } from "@/lib/core/paths";
import { invalidRequest } from "@/lib/core/problem";
import { fileFault } from "@/lib/core/read-text";
import { methodOf } from "@/lib/did/resolve";
import { printableJson } from "@/lib/json/printable";
import { generateKey } from "@/lib/library/issuing";
import { EXIT, type ExitStatus } from "../exit";
import { printError, printLine } from "../output/write";

interface KeygenOptions {
  out: string;
  did?: string;
  didDocument?: string;
  jwks?: string;
}

interface NewFile {
  file: string;
  content: object;
  mode?: number;
}

/** Standard output gets the DID alone, so that a script can capture it. */
export async function keygen(options: KeygenOptions): Promise<ExitStatus> {
  if (options.didDocument !== undefined && options.did === undefined)
    throw invalidRequest("--did-document goes with --did. A did:key needs no document.");
  const { did, privateJwk, didDocument, jwks } = await generateKey({ did: options.did });
  const documentFile = options.didDocument ?? "did.json";
  await writeAllOrNone([
    { file: options.out, content: privateJwk, mode: 0o600 },
    ...(options.did === undefined ? [] : [{ file: documentFile, content: didDocument }]),
    ...(options.jwks === undefined ? [] : [{ file: options.jwks, content: jwks }]),
  ]);
  await printLine(did);
  const { parsed, method } = methodOf(did);
  if ("locate" in method) await printError(`Publish ${shownPath(documentFile)} at ${method.locate(parsed)}`);
  return EXIT.fine;
}

/** No file is ever overwritten: it may be the only copy of another key. */
async function writeAllOrNone(files: NewFile[]): Promise<void> {
  for (const [index, { file, content, mode }] of files.entries()) {
    try {
      await writeFile(file, printableJson(content), { flag: "wx", mode, flush: true });
    } catch (error) {
      await Promise.all(files.slice(0, index).map((written) => rm(written.file)));
      const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
      const fault = exists
        ? "exists already, and keygen overwrites nothing"
        : `could not be written: ${fileFault(error)}`;
      throw invalidRequest(`${shownPath(file)} ${fault}.`);
    }
  }
}
