import { secretsInHeaders } from "@/lib/core/secrets";
import type { AnySubject, GivenDocument, Target, Visit } from "@/lib/subjects/subject";

/** What a check reads: a remote target, a document or a local command. */
export interface CheckInput {
  /** Null unless it is remote. */
  address: string | null;
  /** Blanked in everything that the check returns, records or throws. */
  secrets: string[];
  /** Why it may not go into the common history; null for a public target. */
  privateReason: string | null;
  capture(visit: Visit): Promise<unknown>;
}

/** A target on the network. The caller's own headers make the check private. */
export function remoteInput(
  subject: AnySubject,
  target: Target,
  headers: Record<string, string> = {},
): CheckInput {
  const credentials = Object.keys(headers).length > 0 ? headers : undefined;
  return {
    address: target.address,
    secrets: [...target.secrets, ...secretsInHeaders(headers)],
    privateReason: credentials ? "The check was made with your credentials." : target.privateReason,
    capture: (visit) => subject.capture(target, { ...visit, credentials }),
  };
}

/** A tool list, agent card or DID document that was pasted or read from a file. */
export function documentInput(subject: AnySubject, document: GivenDocument): CheckInput {
  return {
    address: null,
    secrets: [],
    privateReason: null,
    capture: (visit) => subject.captureDocument(document, visit),
  };
}
