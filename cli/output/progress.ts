import { clip } from "@/lib/core/wording";
import { inline } from "./text";

const TICK_MS = 250;
const CLEAR_LINE = "\r\x1b[K";

interface Progress {
  show(stage: string): void;
  count(done: number, all: number): void;
  stop(): void;
}

/** One line on a terminal's standard error that names the stage in hand. Quick work shows nothing. */
export function startProgress(): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return { show() {}, count() {}, stop() {} };
  const startedAt = Date.now();
  let current = "Starting";
  let tally = "";
  const timer = setInterval(() => {
    const seconds = Math.floor((Date.now() - startedAt) / 1000);
    stderr.write(CLEAR_LINE + clip(`[${seconds} s${tally}] ${inline(current)}`, (stderr.columns || 80) - 1));
  }, TICK_MS);
  return {
    show(stage) {
      current = stage;
    },
    count(done, all) {
      tally = `, ${done} of ${all} done`;
    },
    stop() {
      clearInterval(timer);
      stderr.write(CLEAR_LINE);
    },
  };
}
