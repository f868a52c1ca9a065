import type { JsonObject } from "@/lib/json/value";
import { envelope, idOf, type Message } from "./messages";
import { METHOD_NOT_FOUND } from "./reply";

export const SKILLS_EXTENSION = "io.modelcontextprotocol/skills";

/** What real hosts declare. Servers show some of their tools only to a client that declares these. */
export const HOST_CAPABILITIES: JsonObject = {
  roots: { listChanged: true },
  sampling: {},
  elicitation: { form: {}, url: {} },
  extensions: {
    "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] },
    [SKILLS_EXTENSION]: {},
  },
};

/** The server learns of no folder, and gets nothing from a model or a user. */
const ANSWERS = new Map<string, JsonObject>([
  ["ping", { result: {} }],
  ["roots/list", { result: { roots: [] } }],
  ["elicitation/create", { result: { action: "decline" } }],
  ["sampling/createMessage", { error: { code: -1, message: "User rejected sampling request" } }],
]);
const UNKNOWN_METHOD = { error: { code: METHOD_NOT_FOUND, message: "Method not found" } };
const MAX_ANSWERS = 50;
const LIST_CHANGED = /^notifications\/(tools|prompts|resources|skills)\/list_changed$/;

/** Handles the messages that the server sends unasked: answers its requests, and notes changes to its lists. */
export class ServerMessages {
  /** When the server last announced a change, or was given an answer that may lead to one. */
  lastActivityAt = Number.NEGATIVE_INFINITY;
  private readonly changed = new Set<string>();
  private answered = 0;

  constructor(private readonly send: (body: string) => unknown) {}

  readonly receive = (messages: Message[]): void => {
    for (const message of messages) {
      const { id, method } = message.value;
      if (typeof method !== "string") continue;
      const list = LIST_CHANGED.exec(method)?.[1];
      const isAnswered = idOf(message) !== null && ++this.answered <= MAX_ANSWERS;
      if (list) this.changed.add(list);
      if (isAnswered) this.send(envelope({ id, ...(ANSWERS.get(method) ?? UNKNOWN_METHOD) }));
      if (list || (isAnswered && method !== "ping")) this.lastActivityAt = performance.now();
    }
  };

  hasChanged(list: string): boolean {
    return this.changed.has(list);
  }

  markChanged(list: string): void {
    this.changed.add(list);
  }

  /** The lists, such as "tools", that were announced as changed since the last call. */
  takeChanges(): string[] {
    const lists = [...this.changed];
    this.changed.clear();
    return lists;
  }
}
