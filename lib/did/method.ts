import type { JsonObject } from "@/lib/json/value";
import type { Net } from "@/lib/net/types";
import type { KeyedDocument } from "./document";
import type { Did } from "./syntax";

export interface ResolveOptions {
  net: Net;
  now(): Date;
  signal?: AbortSignal;
  /** Base URL of the IDProva registry, where one is configured. */
  idprovaRegistry?: string;
}

export interface Retrieved {
  document: JsonObject;
  /** The document as it was written, which has the digits that parsing rounds. */
  text?: string;
  /** `identifier`: derived from the DID itself. `web`: served by the DID's own host. */
  source: "identifier" | "web" | "registry" | "supplied";
  /** What was fetched. */
  url: string | null;
  /** The DID's own web origin, given only when that origin served the document. */
  origin: string | null;
  /** The origin where redirects ended. */
  servedBy: string | null;
  warnings: string[];
  /** The multikeys that control the DID, where its method keeps them outside the document. */
  updateKeys?: string[];
}

/** A DID method. Each function throws a `Problem` for what it refuses. */
export type DidMethod = {
  names: readonly string[];
  /** The method's own rules for a document, wherever it came from. Returns warnings. */
  checkDocument?(did: Did, document: KeyedDocument): string[];
} & (
  | { derive(did: Did): JsonObject }
  | {
      /** Where the DID's own host serves it. */
      locate(did: Did): URL;
      retrieve(did: Did, options: ResolveOptions): Promise<Retrieved>;
    }
);
