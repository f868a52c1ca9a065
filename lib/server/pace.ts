import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { MIB } from "@/lib/core/limits";

const LARGE_BYTES = MIB;
const GAP_MS = 25;
const START_GAP_MS = 2;

let lastTurn: Promise<unknown> = Promise.resolve();
let nextStart: Promise<unknown> = Promise.resolve();

/**
 * Parsing or writing megabytes of JSON stalls the event loop. Awaiting this first spaces such stalls apart, so
 * that a small request, which needs several turns of the loop, waits for one of them and not for all.
 */
export async function pace(bytes: number): Promise<void> {
  if (bytes < LARGE_BYTES) return;
  lastTurn = lastTurn.then(() => setImmediate()).then(() => sleep(GAP_MS));
  await lastTurn;
}

/**
 * Node accepts one connection in each turn of the loop. If every turn also started a check, a badge would wait
 * for a whole burst of them. This leaves a gap after each start, and does not delay a check that comes alone.
 */
export function paceStart(): Promise<unknown> {
  const start = nextStart;
  nextStart = start.then(() => setImmediate()).then(() => sleep(START_GAP_MS));
  return start;
}
