import { MIB } from "@/lib/core/limits";
import { isProblem, Problem } from "@/lib/core/problem";
import type { Net, NetResponse } from "@/lib/net/types";
import { busy } from "./busy";

/** Of bytes as they arrive. Once parsed and analysed, they take several times as much. */
const BUDGET_BYTES = 64 * MIB;
const SMALL_BYTES = MIB / 2;

/** What one operation has in memory. */
export interface MemoryLease {
  readonly bytes: number;
  /** Throws `CAPACITY_EXHAUSTED` when there is no room. */
  add(bytes: number): void;
  release(): void;
}

/** Bounds the bytes that operations hold at once. Small and large ones are counted apart, so large ones starve no others. */
export class MemoryBudget {
  private readonly held = { small: 0, large: 0 };

  get bytesHeld(): number {
    return this.held.small + this.held.large;
  }

  open(): MemoryLease {
    const { held } = this;
    const classOf = (size: number): keyof typeof held => (size > SMALL_BYTES ? "large" : "small");
    let bytes = 0;
    let released = false;
    return {
      get bytes() {
        return bytes;
      },
      add(more) {
        if (released) return;
        const [from, to] = [classOf(bytes), classOf(bytes + more)];
        const others = held[to] - (from === to ? bytes : 0);
        // Alone, an operation is bounded by its own limits and is never refused.
        if (others > 0 && others + bytes + more > BUDGET_BYTES)
          throw busy("The service is holding as much data as it can.");
        held[from] -= bytes;
        bytes += more;
        held[to] += bytes;
      },
      release() {
        if (!released) held[classOf(bytes)] -= bytes;
        released = true;
      },
    };
  }
}

type Hold = (bytes: number) => void;

/** The same request, whose body is counted as it is read. */
export function meteredRequest(request: Request, hold: Hold): Request {
  if (!request.body) return request;
  // Cancelling would reset the connection before the caller could read a refusal.
  const chunks = metered(request.body.values({ preventCancel: true }), hold);
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const { done, value } = await chunks.next().catch((cause: unknown) => {
          throw isProblem(cause)
            ? cause
            : new Problem("INVALID_REQUEST", "The request's body broke off.", { cause });
        });
        if (done) controller.close();
        else controller.enqueue(value);
      },
    },
    { highWaterMark: 0 },
  );
  const { url, method, headers, signal } = request;
  return new Request(url, { method, headers, signal, body, duplex: "half" } as RequestInit);
}

/** The same network, whose answers are counted as they are read. */
export function meteredNet(net: Net, hold: Hold): Net {
  const counted = <T extends { length: number }>(body: T): T => {
    hold(body.length);
    return body;
  };
  const meter = (response: NetResponse): NetResponse => ({
    ...response,
    chunks: () => metered(response.chunks(), hold),
    bytes: () => response.bytes().then(counted),
    text: () => response.text().then(counted),
  });
  return { ...net, fetch: (url, request) => net.fetch(url, request).then(meter) };
}

async function* metered(chunks: AsyncIterable<Uint8Array>, hold: Hold): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of chunks) {
    hold(chunk.length);
    yield chunk;
  }
}
