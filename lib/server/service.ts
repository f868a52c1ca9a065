import { AsyncLocalStorage } from "node:async_hooks";
import type { Logger } from "pino";
import { handleApi } from "@/lib/api/handle";
import { bearerToken } from "@/lib/api/route";
import { asProblem, Problem } from "@/lib/core/problem";
import type { Net } from "@/lib/net/types";
import { type InputOf, OPERATIONS, type OperationName, type OutputOf } from "@/lib/operations";
import { type Context, type Operation, runOperation } from "@/lib/operations/operation";
import type { Store } from "@/lib/store/store";
import { isWorkspaceKey } from "@/lib/workspace/key";
import { Admission } from "./admission";
import { Badges } from "./badges";
import type { Caller } from "./bridge";
import { describeFault } from "./log";
import { MemoryBudget, type MemoryLease, meteredNet, meteredRequest } from "./memory-budget";
import type { Metrics } from "./metrics";
import { pace, paceStart } from "./pace";
import type { Settings } from "./settings";
import { withinLimits } from "./within-limits";
import type { Workers } from "./workers";

interface ServiceParts {
  settings: Settings;
  publicUrl: string;
  store: Store;
  net: Net;
  log: Logger;
  /** Without them, every step runs on the event loop. */
  workers?: Workers;
  metrics?: Metrics;
  now?(): Date;
}

/** For logs and metrics. */
const NAMES = new Map<Operation, string>(
  Object.entries(OPERATIONS).map(([name, operation]) => [operation, name]),
);

/** The operations, bound to one store and network and put under the limits. One for each process. */
export class Service {
  readonly publicUrl: string;
  readonly minWatchSeconds: number;
  readonly badges: Badges;
  private readonly admission: Admission;
  /** Watches have memory of their own, or anyone could crowd them out. */
  private readonly memory = { callers: new MemoryBudget(), scheduled: new MemoryBudget() };
  private readonly answerSent = new AsyncLocalStorage<Promise<void>>();
  private readonly underWay = new Set<Promise<unknown>>();

  constructor(private readonly parts: ServiceParts) {
    const { publicUrl, store, settings, net, metrics, workers } = parts;
    this.publicUrl = publicUrl;
    this.minWatchSeconds = settings.watchLimits.minSeconds;
    this.badges = new Badges(store, parts.now);
    this.admission = new Admission(settings, store, net);
    metrics?.gauge("checks_under_way", "Checks that hold a slot", () => this.admission.checksUnderWay);
    metrics?.gauge("worker_tasks", "Tasks waiting or running on threads", () => workers?.tasksUnderWay ?? 0);
    metrics?.gauge("bytes_held", "Bytes that callers' operations hold", () => this.memory.callers.bytesHeld);
  }

  call<Name extends OperationName>(
    name: Name,
    input: InputOf<Name>,
    caller: Caller,
  ): Promise<OutputOf<Name>> {
    return this.withMemory((held) => this.run(OPERATIONS[name], () => input, caller, held)) as Promise<
      OutputOf<Name>
    >;
  }

  handle(request: Request, sender: Caller): Promise<Response> {
    const token = bearerToken(request.headers);
    const caller = isWorkspaceKey(token) ? { ...sender, bearerKey: token } : sender;
    return this.withMemory((held) =>
      handleApi(meteredRequest(request, held.add), (operation, readInput) =>
        this.run(operation, readInput, caller, held),
      ),
    );
  }

  /** Operations begun within `serve` keep their share of memory until `sent`, as their answers are still in it. */
  during<T>(sent: Promise<void>, serve: () => T): T {
    return this.answerSent.run(sent, serve);
  }

  /** For the service's own scheduled work, to which no limit on requests applies. */
  runScheduled<T>(client: string, work: (context: Context) => Promise<T>): Promise<T> {
    const held = this.memory.scheduled.open();
    return this.inContext({ client, crossSite: false }, held, false, work).finally(held.release);
  }

  /** Resolves once the operations now under way have ended, even those whose callers have left. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.underWay);
  }

  private async withMemory<T>(work: (held: MemoryLease) => Promise<T>): Promise<T> {
    const held = this.memory.callers.open();
    const running = work(held);
    this.underWay.add(running);
    try {
      return await running;
    } finally {
      this.underWay.delete(running);
      void Promise.resolve(this.answerSent.getStore()).then(held.release);
    }
  }

  private async run(
    operation: Operation,
    readInput: () => unknown,
    addressed: Caller,
    held: MemoryLease,
  ): Promise<unknown> {
    // From here on the client is a keyed hash, so that nothing stored can give its address away.
    const caller = { ...addressed, client: this.parts.store.clientId(addressed.client) };
    const start = performance.now();
    const isCheck = operation.cost === "check";
    try {
      if (isCheck) await this.admission.chargeCheck(caller);
      else if (operation !== OPERATIONS.getHealth) await this.admission.chargeRead(caller);
      // Read before a slot is taken, so that a slow sender holds none.
      const input = await readInput();
      await pace(held.bytes);
      const output = await this.inContext(caller, held, isCheck, (context) =>
        runOperation(operation, input, context),
      );
      await pace(held.bytes);
      this.report(operation, "ok", start);
      return output;
    } catch (error) {
      const problem = asProblem(error);
      if (problem.code === "INTERNAL_ERROR" || problem.code === "STORE_UNAVAILABLE")
        this.parts.log.error(describeFault(problem), "operation failed");
      this.report(operation, problem.code, start);
      throw problem;
    }
  }

  private report(operation: Operation, outcome: string, start: number): void {
    const [name, ms] = [NAMES.get(operation) ?? "other", Math.round(performance.now() - start)];
    this.parts.metrics?.timeOperation(name, outcome, ms);
    this.parts.log[operation.cost === "check" ? "info" : "debug"](
      { operation: name, outcome, ms },
      "operation",
    );
  }

  private inContext<T>(
    { client, progress = () => {}, bearerKey, cookieKey }: Caller,
    held: MemoryLease,
    needsSlot: boolean,
    work: (context: Context) => Promise<T>,
  ): Promise<T> {
    const { settings, store, net, publicUrl, workers, now = () => new Date() } = this.parts;
    const key = bearerKey ?? cookieKey;
    let opened: Promise<string | null> | undefined;
    const current = async (): Promise<string | null> => {
      opened ??= key ? store.workspaces.open(key, now()) : undefined;
      return opened ?? null;
    };
    return withinLimits(held, workers, async (check, load) => {
      if (bearerKey && (await current()) === null)
        throw new Problem("UNAUTHORIZED", "No workspace has that key. It may have been replaced or deleted.");
      const slot = needsSlot ? this.admission.admitCheck(check) : null;
      if (slot) await paceStart();
      return work({
        net: meteredNet(slot?.net ?? net, load.hold),
        store,
        now,
        signal: check.signal,
        progress,
        client,
        publicUrl,
        cooldownSeconds: settings.cooldownSeconds,
        idprovaRegistry: settings.idprovaRegistry,
        watchLimits: settings.watchLimits,
        workspaces: { current, limits: settings.workspaceLimits },
        signalsOf: (target, observation) => this.badges.signalsOf(target, observation),
        admitBytes: (bytes) => this.admission.admitBytes(client, bytes),
        onRecorded: (target) => this.badges.refresh(target),
        load,
      }).finally(slot?.release);
    });
  }
}
