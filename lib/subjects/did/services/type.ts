import type { Check } from "@/lib/core/shapes";
import type { DidResolver, ResolvedDid } from "@/lib/did/resolve";
import type { JsonObject } from "@/lib/json/value";
import type { Visit } from "@/lib/subjects/subject";
import type { Linkage } from "../domain-linkage";
import type { Followed } from "./follow";

/** One endpoint of one entry of a document's `service`, under one of its types. */
export interface Entry {
  /** Absolute; empty when it has none. */
  id: string;
  type: string;
  endpoint: string | null;
  raw: JsonObject;
  pointer: string;
}

export interface ServiceContext {
  entry: Entry;
  identity: ResolvedDid;
  /** Every entry of the document, this one included. */
  entries: Entry[];
  /** Whether the operator lets this endpoint be private and use plain HTTP. */
  allowListed: boolean;
}

export interface Judgement {
  checks: Check[];
  /** Where the endpoint's answer came from, after redirects. */
  answeredAt?: string;
  /** The endpoint's origin serves a card that this DID signed. */
  signedCard?: boolean;
  followed?: Followed;
}

/** A kind of service. Only `contact.probe` touches the network, and what it returns is plain data. */
export interface ServiceType<Probe = unknown> {
  /** Each spelling of the type. */
  names: readonly string[];
  /** The rules of its specification that are not tested, as a sentence. */
  untested?: string;
  /** The rules that the document alone decides. */
  review(serviceContext: ServiceContext): Check[];
  contact?: {
    probe(endpoint: URL, serviceContext: ServiceContext, visit: Visit, resolver: DidResolver): Promise<Probe>;
    judge(probe: Probe, serviceContext: ServiceContext, linkage: Linkage | null): Judgement;
    /** Asks for the origin's domain linkage even where the domain is the DID's own. */
    needsLinkage?: boolean;
    /** Its endpoint may be a ws(s) URL. */
    takesWebSocket?: boolean;
  };
}
