import { promisify } from "node:util";
import zlib from "node:zlib";

const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

/** Each chunk costs a turn of the event loop. */
const LARGE_CHUNKS = { chunkSize: 256 * 1024 };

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

export function unpack(packed: Uint8Array): Promise<Bytes> {
  return gunzip(packed, LARGE_CHUNKS);
}

/** Gzip ends with the length of what it holds. */
export function unpackedSize(packed: Uint8Array): number {
  return new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true);
}
