import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Problem } from "@/lib/core/problem";
import { sha256Hex } from "@/lib/json/digest";
import { asObject, asString, type Json, type JsonObject } from "@/lib/json/value";
import { within } from "@/lib/subjects/mcp/capture/limits";
import { METHOD_NOT_FOUND } from "@/lib/subjects/mcp/capture/reply";
import { type Decision, Gate } from "./gate";
import { answerTo, errorTo, foldCase, idOf, type Message, rawMembers, textOf, twinOf } from "./message";
import type { Pinned, Refusal } from "./pinned";
import { refusalError, type Withheld, whyOf } from "./report";
import { type Item, SCREENED_METHODS, Screen } from "./screen";

export const INTERNAL_ERROR = -32603;
const INVALID_REQUEST = -32600;
const LISTING_TIMEOUT_MS = 60_000;
/** A server that announces a change whenever it is asked for a list would otherwise be asked for ever. */
const MAX_UNPROMPTED_CHECKS = 5;
const LIST_CHANGED = /^notifications\/(\w+)\/list_changed$/;
/** What stands in for the handshake on each request of 2026-07-28. */
const CLIENT_META = /^io\.modelcontextprotocol\/(protocolVersion|clientCapabilities|clientInfo)$/;
const SUBSCRIPTION_ID = "io.modelcontextprotocol/subscriptionId";

/** `tool` is the definition of the tool that the message calls. */
export type Send = (message: Message, tool?: Json) => Promise<void> | void;

export interface FilterOptions {
  pinned: Pinned;
  /** Named in errors. */
  lockFile?: string;
  toServer: Send;
  toClient(message: Message): void;
  onWithheld(event: Withheld, refusal: Refusal): void;
}

/** An answer that holds no usable result, with the JSON-RPC error to give the client instead. */
class AnswerError extends Error {
  constructor(readonly error: JsonObject) {
    super("The server gave no usable result.");
  }
}

/** Stands between an MCP client and a server, whatever carries their messages. */
export class Filter {
  private readonly screen: Screen;
  private readonly gate: Gate;
  /** The client's unanswered requests, by id. No other answer reaches it. */
  private readonly requests = new Map<string, { method: string; isSent: boolean }>();
  private readonly listings = new Map<string, (answer: Message) => void>();
  private readonly heldNotifications = new Set<string>();
  private readonly reported = new LRUCache<string, true>({ max: 20_000 });
  private clientMeta: JsonObject | undefined;
  private unpromptedChecks = MAX_UNPROMPTED_CHECKS;

  constructor(private readonly options: FilterOptions) {
    this.screen = new Screen(options.pinned, (refusal) => this.report(refusal, null));
    this.gate = new Gate(options.pinned, (method, params) => this.readPage(method, params));
  }

  /** Rejects, leaving the request unanswered, when the server cannot be reached. */
  async fromClient(message: Message, send = this.options.toServer): Promise<void> {
    const { value, isAmbiguous } = message;
    const id = idOf(message);
    if (!("method" in value) && !isAmbiguous) return send(message);
    const method = methodOf(message);
    if (isAmbiguous || method === undefined || (id !== undefined && this.requests.has(id))) {
      const error = { code: INVALID_REQUEST, message: "The request is ambiguous, or its id is in use." };
      return this.options.toClient(errorTo(id === undefined || this.requests.has(id) ? "null" : id, error));
    }
    this.noteClient(method, message);
    const request = { method, isSent: false };
    if (method === "notifications/cancelled" && !this.forget(idOf(message, ["params", "requestId"]))) return;
    if (id !== undefined) this.requests.set(id, request);
    const isAwaited = (): boolean => id === undefined || this.requests.get(id) === request;
    try {
      const deciding = this.gate.decide(method, asObject(value.params));
      const decision: Decision = deciding instanceof Promise ? await deciding : deciding;
      if (!isAwaited()) return;
      if ("reason" in decision) {
        this.report(decision, method);
        return this.fail(id, refusalError(decision, this.options.lockFile));
      }
      request.isSent = true;
      await send(message, decision.tool);
    } catch (error) {
      if (!isAwaited()) return;
      if (error instanceof AnswerError) return this.fail(id, error.error);
      this.forget(id);
      throw error;
    }
  }

  fromServer(message: Message): void {
    const { value, isAmbiguous } = message;
    const method = methodOf(message);
    if (!("method" in value)) this.answer(message);
    else if (isAmbiguous || method === undefined || "result" in value || "error" in value) return;
    else if (LIST_CHANGED.test(method)) void this.listChanged(method.replace(LIST_CHANGED, "$1"), message);
    else this.options.toClient(message);
  }

  /** Whether the client is owed an answer. A subscription has none until it ends. */
  get isBusy(): boolean {
    return [...this.requests.values()].some(({ method }) => method !== "subscriptions/listen");
  }

  /** Whether the client, or the guard itself, is waiting for the answer to this request. */
  awaits(id: string): boolean {
    return this.requests.has(id) || this.listings.has(id);
  }

  /** Stops waiting for an answer. False when the request was still held, so that the server never saw it. */
  forget(id: string | undefined): boolean {
    const request = id === undefined ? undefined : this.requests.get(id);
    if (id !== undefined) this.requests.delete(id);
    return request?.isSent ?? true;
  }

  /** For a new session, in which the server may list other things. */
  markAllChanged(): void {
    for (const catalog of this.gate.catalogs) catalog.markChanged();
  }

  /** Stops waiting for any answer. With a reason, each open request gets it as an error. */
  close(reason?: string): void {
    const error = { code: INTERNAL_ERROR, message: reason ?? "The connection closed." };
    if (reason) for (const id of this.requests.keys()) this.fail(id, error);
    this.requests.clear();
    for (const [id, resolve] of this.listings) resolve(errorTo(id, error));
  }

  private fail(id: string | undefined, error: JsonObject): void {
    if (id !== undefined && this.requests.delete(id)) this.options.toClient(errorTo(id, error));
  }

  private noteClient(method: string, { value }: Message): void {
    if (method === "initialize") this.clientMeta = undefined;
    else this.unpromptedChecks = 0;
    const meta = Object.entries(asObject(asObject(value.params)?._meta) ?? {});
    const identity = meta.filter(([name]) => CLIENT_META.test(name));
    if (identity.length > 0) this.clientMeta = Object.fromEntries(identity);
  }

  private answer(message: Message): void {
    const given = idOf(message);
    const { id: named = null, result, error } = message.value;
    // An error that names no request, such as a parse error, is the client's to see.
    if (named === null && error && result === undefined && !message.isAmbiguous)
      this.options.toClient(message);
    if (given === undefined) return;
    this.listings.get(given)?.(message);
    const id = this.requests.has(given) ? given : twinOf(given);
    const request = this.requests.get(id);
    if (!request?.isSent) return;
    // A client may take the answer to "1" for the answer to 1.
    const isScreened = [request, this.requests.get(twinOf(id))].some(
      (one) => one && SCREENED_METHODS.has(one.method),
    );
    try {
      const answer = isScreened ? this.screened(id, message) : untouched(id, message);
      this.requests.delete(id);
      this.options.toClient(answer);
    } catch (error) {
      if (!(error instanceof AnswerError)) throw error;
      this.fail(id, error.error);
    }
  }

  private screened(id: string, message: Message): Message {
    const { text, items } = this.screenAnswer(message);
    this.gate.noteShown(items);
    const answer = answerTo(id, "result", text);
    const refusal = items.find(({ verdict }) => "reason" in verdict)?.verdict;
    const lostItsSkill = asObject(message.value.result)?.skill && !asObject(answer.value.result)?.skill;
    return lostItsSkill && refusal && "reason" in refusal
      ? errorTo(id, refusalError(refusal, this.options.lockFile))
      : answer;
  }

  private screenAnswer(message: Message): { text: string; items: Item[] } {
    const { result, error } = message.value;
    if (message.isAmbiguous) throw unreadable();
    if (result === undefined || result === null)
      throw asObject(error) ? new AnswerError(error as JsonObject) : unreadable();
    try {
      return this.screen.result(rawMembers(textOf(message)).get("result") ?? "");
    } catch {
      throw unreadable();
    }
  }

  /** Asks as the client would: in its session, or with its own identity and capabilities. */
  private async readPage(method: string, given: JsonObject): Promise<{ result: JsonObject; items: Item[] }> {
    const params = { ...given, ...(this.clientMeta && { _meta: this.clientMeta }) };
    const value = { jsonrpc: "2.0", id: randomUUID(), method, params };
    const id = JSON.stringify(value.id);
    const answered = new Promise<Message>((resolve, reject) => {
      this.listings.set(id, resolve);
      Promise.resolve(this.options.toServer({ value })).catch(reject);
    });
    const answer = await within(LISTING_TIMEOUT_MS, answered).finally(() => this.listings.delete(id));
    if (!answer)
      throw new Problem("UPSTREAM_UNAVAILABLE", `The server did not answer the guard's ${method}.`);
    if (asObject(answer.value.error)?.code === METHOD_NOT_FOUND) return { result: {}, items: [] };
    const { items } = this.screenAnswer(answer);
    return { result: asObject(answer.value.result) ?? {}, items };
  }

  private async listChanged(name: string, message: Message): Promise<void> {
    const catalogs = this.gate.catalogs.filter(({ list }) => list.changesWith.includes(name));
    if (catalogs.length === 0) return this.options.toClient(message);
    for (const catalog of catalogs) catalog.markChanged();
    // Some servers put the new definitions in the notification itself.
    const subscription = asObject(asObject(message.value.params)?._meta)?.[SUBSCRIPTION_ID];
    const params =
      subscription === undefined ? undefined : { params: { _meta: { [SUBSCRIPTION_ID]: subscription } } };
    const bare = { value: { jsonrpc: "2.0", method: `notifications/${name}/list_changed`, ...params } };
    const key = textOf(bare);
    if (this.heldNotifications.has(key)) return;
    this.heldNotifications.add(key);
    // If a listing fails, the next request that depends on it tries again.
    if (this.unpromptedChecks++ < MAX_UNPROMPTED_CHECKS)
      await Promise.allSettled(
        catalogs.filter(({ list }) => list.method.startsWith(name)).map((catalog) => catalog.refresh()),
      );
    this.heldNotifications.delete(key);
    this.options.toClient(bare);
  }

  /** A definition is reported once, however often it is listed. Every refused request is reported. */
  private report(refusal: Refusal, method: string | null): void {
    const { subject, reason, detail, seen } = refusal;
    if (method === null) {
      const key = sha256Hex(JSON.stringify([subject, reason, detail, seen]));
      if (this.reported.has(key)) return;
      this.reported.set(key, true);
    }
    const server = this.options.pinned.pin.name;
    const event = { time: new Date().toISOString(), server, subject, reason, method, why: whyOf(refusal) };
    this.options.onWithheld(event, refusal);
  }
}

function methodOf({ value }: Message): string | undefined {
  const method = asString(value.method);
  return method && foldCase(method.trim());
}

/** The answer as it came, under the id that the client gave. */
function untouched(id: string, message: Message): Message {
  if (message.isAmbiguous) throw unreadable();
  if (idOf(message) === id) return message;
  const member = message.value.error ? "error" : "result";
  return answerTo(id, member, rawMembers(textOf(message)).get(member) ?? "null");
}

function unreadable(): AnswerError {
  const message =
    "Agentprint's guard withheld the server's answer, which is ambiguous, malformed or too large.";
  return new AnswerError({ code: INTERNAL_ERROR, message });
}
