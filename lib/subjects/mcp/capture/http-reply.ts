import { isProblem } from "@/lib/core/problem";
import { type Body, isMessageEvent } from "./body";
import { finding } from "./findings";
import type { HttpAnswer } from "./http-client";
import {
  type Call,
  idOf,
  isResponse,
  type Message,
  readMessages,
  readStreamed,
  replyAmong,
  toReply,
} from "./messages";
import { failed, type Reply } from "./reply";

const MEDIA_TYPES = { json: "application/json", events: "text/event-stream" };

export interface Listener {
  /** Is given every message, so that the server's own requests get an answer. */
  onMessages(messages: Message[]): void;
  /** Is told how far the stream has come, so that it can be resumed. */
  onEventId?(id: string): void;
}

/** Finds the reply to `call` in an HTTP answer, and reads no further than that. */
export async function readReply(
  { response, body, http }: HttpAnswer,
  call: Call,
  listener: Listener,
): Promise<Reply> {
  const nothing: Reply = { kind: "other", message: "", http };
  try {
    if (response.status === 401) return nothing;
    const shape = await body.shape();
    if (shape === "other") return { ...nothing, message: body.start() };
    const reply =
      shape === "json" ? fromJson(await body.text(), call) : await fromEvents(body, call, listener);
    if (!reply || (reply.kind === "result" && !response.ok)) return nothing;
    if (http.mediaType === MEDIA_TYPES[shape]) return { ...reply, http };
    const mislabelled = finding("content-type-wrong", call.method, "", http.mediaType);
    return { ...reply, http, findings: [...(reply.findings ?? []), mislabelled] };
  } catch (error) {
    // A refusal's status says more than what is wrong with its body, and a page or a log never claimed to be JSON.
    const isOtherContent =
      isProblem(error) &&
      error.code === "INVALID_DOCUMENT" &&
      !Object.values(MEDIA_TYPES).includes(http.mediaType);
    return response.ok && !isOtherContent ? { ...failed(error), http } : nothing;
  } finally {
    body.release();
  }
}

function fromJson(text: string, call: Call): Reply {
  const messages = readMessages(text, { what: `The answer to ${call.method}` });
  const [only, another] = messages.filter(isResponse);
  // A lone response in the body of this request answers it, whatever its id says.
  const lone = only && !another ? toReply(only, call) : undefined;
  return replyAmong(messages, call) ?? lone ?? { kind: "other", message: text };
}

async function fromEvents(body: Body, call: Call, listener: Listener): Promise<Reply | undefined> {
  // What clients would pass over counts only if the stream ends with nothing better.
  let fallback: Reply | undefined;
  for await (const event of body.events()) {
    // An HTTP+SSE server that opens its stream on any method: nothing more will come here.
    if (event.event === "endpoint") return undefined;
    const messages = readStreamed(event.data);
    listener.onMessages(messages);
    const unaddressed = messages.find((one) => isResponse(one) && idOf(one) === null);
    const addressed = replyAmong(messages, call);
    const reply = addressed ?? (unaddressed && toReply(unaddressed, call));
    if (reply?.kind === "error" || (addressed && isMessageEvent(event))) return reply;
    fallback ??= reply;
    if (event.id) listener.onEventId?.(event.id);
  }
  return fallback;
}
