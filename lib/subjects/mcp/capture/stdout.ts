import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import { isProblem } from "@/lib/core/problem";
import { byteBudget, checkMessageSize } from "./limits";
import { isResponse, type Message, notUtf8, readStreamed } from "./messages";

const NEWLINE = 0x0a;
/** A log may quote an answer just before the answer itself comes, so the real one gets a head start. */
const RECOVERY_DELAY_MS = 250;
const MAX_QUOTED = 600;
const MAX_KEPT = 8 * MAX_QUOTED;

/** Reads a local server's standard output, which should hold one JSON-RPC message on each line. */
export class StdoutReader {
  /** Whether messages had to be picked out of it, because they were not on lines of their own. */
  isMisframed = false;
  hasAnswered = false;
  /** The end of the lines that were not messages, and the pieces of the line that has not ended yet. */
  private noise = "";
  private line: Buffer[] = [];
  /** All of the output, until a response comes on a line of its own. */
  private unframed: Buffer[] | undefined = [];
  private recovered = 0;
  private recovery: NodeJS.Timeout | undefined;

  constructor(
    private readonly onMessages: (messages: Message[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Whether it held lines that are not messages. */
  get hasNoise(): boolean {
    return this.noise !== "";
  }

  async read(stdout: AsyncIterable<Buffer>): Promise<void> {
    const spend = byteBudget();
    let size = 0;
    for await (let chunk of stdout) {
      spend(chunk.length);
      this.unframed?.push(chunk);
      if (this.unframed) this.recovery ??= setTimeout(this.recover, RECOVERY_DELAY_MS).unref();
      for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
        checkMessageSize(size + end);
        this.readLine(Buffer.concat([...this.line, chunk.subarray(0, end)]));
        [this.line, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      this.line.push(chunk);
      size += chunk.length;
      checkMessageSize(size);
    }
    this.readLine(Buffer.concat(this.line.splice(0)));
  }

  /** The end of the output of a server that has not answered, after `hide` has blanked its secrets. */
  unreadText(hide: (text: string) => string = String): string {
    if (this.hasAnswered) return "";
    const text = (this.noise + Buffer.concat(this.line).toString()).slice(-MAX_KEPT).replaceAll("\0", "");
    return hide(stripVTControlCharacters(text)).trim().slice(-MAX_QUOTED);
  }

  private readLine(bytes: Buffer): void {
    const line = bytes.toString();
    const messages = this.messagesIn(line).filter(isProtocolMessage);
    // A log line may be in any encoding, but a message may not.
    if (messages.length > 0 && !isUtf8(bytes)) throw notUtf8();
    if (messages.length === 0 && line.trim() !== "") this.noise = `${this.noise}${line}\n`.slice(-MAX_KEPT);
    if (messages.some(isResponse)) this.unframed = undefined;
    this.deliver(messages);
  }

  /** A broken answer is an error only from a server that frames its messages, and not when a log quotes it. */
  private messagesIn(line: string): Message[] {
    try {
      return readStreamed(line);
    } catch (error) {
      const isInvalid = isProblem(error) && error.code === "INVALID_DOCUMENT";
      if (isInvalid && (this.unframed || !/^\s*\[?\s*\{/.test(line))) return [];
      throw error;
    }
  }

  /** Finds messages that are indented over several lines, follow a header or a log's text, or lack a line end. */
  private readonly recover = (): void => {
    this.recovery = undefined;
    if (!this.unframed) return;
    try {
      const objects = jsonObjectsIn(decode(Buffer.concat(this.unframed)));
      const fresh = objects.slice(this.recovered).filter((text) => !text.includes("\ufffd"));
      this.recovered = objects.length;
      const messages = fresh.flatMap(readStreamed).filter(({ value }) => "jsonrpc" in value);
      this.isMisframed ||= messages.some(isResponse);
      if (this.isMisframed) this.deliver(messages);
    } catch (error) {
      this.onError(error);
    }
  };

  private deliver(messages: Message[]): void {
    this.hasAnswered ||= messages.some(isResponse);
    this.onMessages(messages);
  }
}

/** A structured log line may have an `id`, a `method` or a `result` of its own. */
function isProtocolMessage({ value }: Message): boolean {
  return "jsonrpc" in value || ("id" in value && !("level" in value));
}

/** Windows shells write UTF-16, in which every second byte of JSON's punctuation is zero. */
function decode(bytes: Buffer): string {
  return bytes.toString(bytes.includes('"\0j\0s\0o\0n\0') ? "utf16le" : "utf8");
}

/** The text of each whole top-level object, whatever stands between them. */
function jsonObjectsIn(text: string): string[] {
  const objects: string[] = [];
  const opening = /\{\s*"/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const end = endOfObject(text, found.index);
    if (end === undefined) break;
    if (text[end] === "}") objects.push(text.slice(found.index, end + 1));
    opening.lastIndex = end;
  }
  return objects;
}

/** The index of the closing brace, or of a line end within a string, which shows that this is no JSON. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') inString = !inString;
    else if (inString && mark === "\n") return at;
    else if (inString && mark === "\\") at++;
    else if (!inString && mark === "{") depth++;
    else if (!inString && mark === "}" && --depth === 0) return at;
  }
  return undefined;
}
