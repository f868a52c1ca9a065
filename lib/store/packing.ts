import { promisify } from "node:util";
import zlib from "node:zlib";

const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

export type Bytes = Uint8Array<ArrayBuffer>;

export function jsonBytes(value: unknown): Bytes {
  return Buffer.from(JSON.stringify(value));
}

export function fromJsonBytes<T>(bytes: Uint8Array): T {
  return JSON.parse(new TextDecoder().decode(bytes));
}

export function pack(json: Uint8Array): Promise<Bytes> {
  return gzip(json);
}

export async function unpack<T>(packed: Uint8Array): Promise<T> {
  return fromJsonBytes(await gunzip(packed));
}
