const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One set of listeners serves them all, as Node warns of a leak past ten. */
const stops = new Set<() => void>();

/** Calls `stop` if this process exits or is interrupted, until the returned function is called. */
export function stopWithProcess(stop: () => void): () => void {
  if (stops.size === 0) listen("on");
  stops.add(stop);
  return () => {
    stops.delete(stop);
    if (stops.size === 0) listen("off");
  };
}

function listen(method: "on" | "off"): void {
  process[method]("exit", stopAll);
  for (const name of INTERRUPTS) process[method](name, onInterrupt);
}

function stopAll(): void {
  for (const stop of stops) stop();
  stops.clear();
  listen("off");
}

/** Ctrl-C does not reach a group of its own. Unless someone else handles the signal, it then takes its course. */
function onInterrupt(name: NodeJS.Signals): void {
  stopAll();
  if (process.listenerCount(name) === 0) process.kill(process.pid, name);
}
