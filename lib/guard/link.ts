import type { Send } from "./filter";

/** The guard's connection to the real server. */
export interface Link {
  send: Send;
  /** Resolves, with a sentence that says why, if the server goes away. */
  ended: Promise<string>;
  close(): Promise<void>;
}

/** What a link needs from the guard. */
export interface LinkEvents {
  /** A line, body or event from the server. It resolves once the client has room for more. */
  receive(text: string): Promise<void> | undefined;
  awaits(id: string): boolean;
  onNewSession(): void;
}

/** The server had forgotten the session, and did nothing. A new session is open, so the message may be sent again. */
export class SessionRenewed extends Error {
  constructor() {
    super("The server ended the session.");
  }
}
