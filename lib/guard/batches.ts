import { idOf, type Message, textOf } from "./message";

interface Batch {
  open: Set<string>;
  answers: string[];
}

/** A client's batch goes to the server one message at a time. This gathers its answers into one array again. */
export class Batches {
  private readonly byId = new Map<string, Batch>();

  constructor(private readonly write: (text: string) => void) {}

  expect(ids: string[]): void {
    const batch = { open: new Set(ids.filter((id) => !this.byId.has(id))), answers: [] };
    for (const id of batch.open) this.byId.set(id, batch);
  }

  send(message: Message): void {
    const id = this.byId.size === 0 || "method" in message.value ? undefined : idOf(message);
    const batch = id === undefined ? undefined : this.byId.get(id);
    if (batch) batch.answers.push(textOf(message));
    else this.write(textOf(message));
    this.settle(id);
  }

  /** Stops waiting for one request, which was answered or cancelled. */
  settle(id = ""): void {
    const batch = this.byId.get(id);
    this.byId.delete(id);
    if (batch?.open.delete(id) && batch.open.size === 0 && batch.answers.length > 0)
      this.write(`[${batch.answers.join(",")}]`);
  }
}
