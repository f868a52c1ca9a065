import { sha256Hex } from "./digest";

export type Bytes = Uint8Array<ArrayBuffer>;

export function jsonBytes(value: unknown): Bytes {
  return Buffer.from(JSON.stringify(value));
}

export function fromJsonBytes<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** JSON text with its SHA-256, which is the key that it is stored under. */
export interface HashedDocument {
  hash: string;
  json: Bytes;
}

export function hashDocument(value: unknown): HashedDocument {
  const json = jsonBytes(value);
  return { hash: sha256Hex(json), json };
}
