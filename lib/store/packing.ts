import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Bytes } from "@/lib/json/bytes";

const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

/** Each chunk costs a turn of the event loop. */
const LARGE_CHUNKS = { chunkSize: 256 * 1024 };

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
