import { setImmediate } from "node:timers/promises";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { Problem } from "@/lib/core/problem";
import { numeral } from "@/lib/core/wording";
import type { NetResponse } from "@/lib/net/types";
import { notUtf8, startsLikeJson } from "./messages";

/** How long a body that is no longer needed gets to end by itself, which keeps its connection reusable. */
export const LINGER_MS = 100;
/** A flood of events gives way to other requests this often. */
const TIME_SLICE_MS = 10;
const MAX_BAD_LINES = 5000;
const EVENT_FIELD = /^\s*(data|event|id|retry)?:/;

export function mediaTypeOf({ headers }: NetResponse): string {
  const [mediaType = ""] = (headers.get("content-type") ?? "").split(";");
  return mediaType.trim().toLowerCase();
}

export function startsLikeEvents(text: string): boolean {
  return EVENT_FIELD.test(text);
}

/** Clients read no other events as messages. */
export function isMessageEvent({ event = "message" }: EventSourceMessage): boolean {
  return event === "message";
}

/** An HTTP body, read as JSON or as events by what it holds, since Content-Type often lies. */
export class Body {
  /** The pause that the server asked for before a broken stream is resumed. */
  retryMs: number | undefined;
  private head = "";
  private readonly pieces: AsyncGenerator<string>;

  constructor(
    private readonly response: NetResponse,
    spend: (bytes: number) => void,
  ) {
    this.pieces = decode(response, spend);
  }

  async shape(): Promise<"json" | "events" | "other"> {
    let start = "";
    while (start.length < "event:".length && !start.includes(":")) {
      const { done, value } = await this.pieces.next();
      if (done) break;
      start = (start + value).trimStart();
    }
    this.head = start;
    if (startsLikeJson(start)) return "json";
    const labelled = mediaTypeOf(this.response) === "text/event-stream";
    return startsLikeEvents(start) || (labelled && this.response.ok) ? "events" : "other";
  }

  /** What `shape` read. */
  start(): string {
    return this.head;
  }

  async text(): Promise<string> {
    let text = this.head;
    for await (const piece of this.pieces) text += piece;
    return text;
  }

  /** Leaving the loop early leaves the body open: call `release`. */
  async *events(): AsyncGenerator<EventSourceMessage> {
    const ready: EventSourceMessage[] = [];
    let badLines = 0;
    const parser = createParser({
      onEvent: (event) => ready.push(event),
      // The parser builds an Error for each bad line, which costs far more than the line's bytes.
      onError: () => {
        if (++badLines > MAX_BAD_LINES)
          throw new Problem(
            "INVALID_DOCUMENT",
            `The server's event stream has more than ${numeral(MAX_BAD_LINES)} lines that belong to no event.`,
          );
      },
      onRetry: (ms) => {
        this.retryMs = ms;
      },
    });
    let afterCr = false;
    let lastPause = performance.now();
    for (
      let piece: string | undefined = this.head;
      piece !== undefined;
      piece = (await this.pieces.next()).value
    ) {
      // The parser holds back a final CR in case LF follows, which would stall a stream that stays open.
      parser.feed(piece.slice(afterCr && piece.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n"));
      afterCr = piece.endsWith("\r");
      for (const event of ready.splice(0)) {
        yield event;
        if (performance.now() - lastPause < TIME_SLICE_MS) continue;
        await setImmediate();
        lastPause = performance.now();
      }
    }
    // Some servers end the stream without the blank line that ends an event.
    parser.feed("\n\n");
    yield* ready.filter(({ data }) => data.trimEnd().endsWith("}"));
  }

  /** Lets go of the rest without waiting for it. */
  release(): void {
    const timer = setTimeout(() => this.response.discard(), LINGER_MS).unref();
    const done = (): void => clearTimeout(timer);
    this.text().then(done, done);
  }
}

async function* decode(response: NetResponse, spend: (bytes: number) => void): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for await (const chunk of response.chunks()) {
    spend(chunk.length);
    try {
      yield decoder.decode(chunk, { stream: true });
    } catch {
      throw notUtf8();
    }
  }
}
