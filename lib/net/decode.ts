import { pipeline, Readable, type Transform } from "node:stream";
import zlib from "node:zlib";
import { describeBytes } from "@/lib/core/limits";
import { clip } from "@/lib/core/wording";
import { NetProblem } from "./problem";

export const ACCEPT_ENCODING = "gzip, br";
const MAX_STACKED_ENCODINGS = 3;

type Chunks = AsyncIterable<Uint8Array>;

const DECODERS = new Map<string, (body: Chunks, maxBytes: number) => Chunks>([
  ["gzip", (body) => through(body, zlib.createGunzip())],
  ["x-gzip", (body) => through(body, zlib.createGunzip())],
  ["deflate", (body) => through(body, zlib.createInflate())],
  ["br", (body) => through(body, zlib.createBrotliDecompress())],
  ["zstd", unzstd],
]);

/** Undoes `Content-Encoding`. The limit holds at every stage, so a small body cannot unpack past it. */
export function decodeBody(body: Chunks, contentEncoding: string | null, maxBytes: number): Chunks {
  const encodings = (contentEncoding ?? "")
    .toLowerCase()
    .split(/\s*,\s*/)
    .filter((name) => !["", "identity", "none", "utf-8"].includes(name));
  return encodings.reduceRight(
    (encoded, name) => {
      const decode = DECODERS.get(name);
      if (!decode || encodings.length > MAX_STACKED_ENCODINGS) {
        throw new NetProblem(
          "encoding",
          `The answer has the unsupported Content-Encoding "${clip(encodings.join(", "), 60)}".`,
        );
      }
      return capped(decode(encoded, maxBytes), maxBytes);
    },
    capped(body, maxBytes),
  );
}

async function* capped(body: Chunks, maxBytes: number): Chunks {
  let total = 0;
  for await (const chunk of body) {
    total += chunk.length;
    if (total > maxBytes)
      throw new NetProblem("size", `The answer is larger than the limit of ${describeBytes(maxBytes)}.`);
    yield chunk;
  }
}

function through(body: Chunks, decoder: Transform): Chunks {
  // A failure reaches the reader through the decoder, which the pipeline destroys with it.
  return pipeline(Readable.from(body), decoder, () => {});
}

/** Node 20 has no zstd. This decoder works in one piece, into a buffer that the limit bounds. */
async function* unzstd(body: Chunks, maxBytes: number): Chunks {
  const packed = await collect(body);
  if (packed.length === 0) return;
  const { ZSTDDecoder } = await import("zstddec");
  const decoder = new ZSTDDecoder();
  await decoder.init();
  const unpacked = decoder.decode(packed, maxBytes + 1);
  if (unpacked.length === 0) {
    throw new NetProblem(
      "size",
      `The answer's zstd body is damaged or unpacks past the limit of ${describeBytes(maxBytes)}.`,
    );
  }
  yield unpacked;
}

export async function collect(body: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  for await (const chunk of body) parts.push(chunk);
  return Buffer.concat(parts);
}
