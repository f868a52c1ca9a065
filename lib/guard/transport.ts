import type { JsonObject } from "@/lib/json/value";
import { Filter } from "./filter";
import { reporter } from "./log";
import { idOf } from "./message";
import type { Pinned } from "./pinned";
import type { Withheld } from "./report";

/** What the guard uses of a client transport. Both generations of the SDK fit it. */
export interface McpTransport {
  start(): Promise<void>;
  send(message: never, options?: never): Promise<void>;
  close(): Promise<void>;
  onmessage?: (message: never, extra?: never) => void;
  onerror?: (error: Error) => void;
  onclose?: () => void;
}

export type GuardedTransport<T extends McpTransport> = Pick<T, keyof McpTransport>;

/** What the SDK's client reads from a transport, where it has them. */
const FORWARDED = [
  "sessionId",
  "hasPerRequestStream",
  "setProtocolVersion",
  "setSupportedProtocolVersions",
  "stderr",
  "pid",
];

/**
 * The result is a plain object on purpose. Given an instance of its own stdio transport, the SDK would start a
 * second, unguarded one for `server/discover`.
 */
export function guardTransport<T extends McpTransport>(
  inner: T,
  options: { pinned: Pinned; lockFile?: string; onWithheld?(event: Withheld): void },
): GuardedTransport<T> {
  let extra: unknown;
  const filter = new Filter({
    ...options,
    onWithheld: reporter({ ...options, announce: options.onWithheld }),
    toServer: ({ value }) => inner.send(value as never),
    toClient: ({ value }) => outer.onmessage?.(value as never, extra as never),
  });
  const outer: McpTransport = {
    start: () => inner.start(),
    close: () => inner.close(),
    async send(value: JsonObject, sendOptions?: { requestSignal?: AbortSignal }) {
      sendOptions?.requestSignal?.addEventListener("abort", () => filter.forget(idOf({ value })), {
        once: true,
      });
      await filter.fromClient({ value }, () => inner.send(value as never, sendOptions as never));
    },
  };
  inner.onmessage = (value: JsonObject, given?: unknown) => {
    extra = given;
    filter.fromServer({ value });
    extra = undefined;
  };
  inner.onerror = (error) => outer.onerror?.(error);
  inner.onclose = () => {
    filter.close();
    outer.onclose?.();
  };
  for (const name of [
    ...FORWARDED.filter((one) => one === "sessionId" || one in inner),
    ...Object.getOwnPropertySymbols(inner),
  ]) {
    const get = (): unknown => {
      const member = Reflect.get(inner, name);
      return typeof member === "function" ? member.bind(inner) : member;
    };
    Object.defineProperty(outer, name, { get });
  }
  return outer as GuardedTransport<T>;
}
