/**
 * Why a DID, key or signature was not accepted. `INVALID`: it is definitely wrong, or deactivated.
 * `UNSUPPORTED`: it uses something that is not implemented. `INDETERMINATE`: it could not be fetched.
 */
export type RefusalStatus = "INVALID" | "UNSUPPORTED" | "INDETERMINATE";

export interface Refusal {
  ok: false;
  status: RefusalStatus;
  /** A sentence for the user. */
  detail: string;
}

export type OrRefusal<T> = ({ ok: true } & T) | Refusal;

export function invalid(detail: string): Refusal {
  return { ok: false, status: "INVALID", detail };
}

export function unsupported(detail: string): Refusal {
  return { ok: false, status: "UNSUPPORTED", detail };
}
