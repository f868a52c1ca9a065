import { isProblem, Problem } from "@/lib/core/problem";
import { rawAt } from "@/lib/json/parse";
import { asObject } from "@/lib/json/value";
import { isIpAddress } from "@/lib/net/address-policy";
import { fetchDocument } from "../fetch";
import type { DidMethod, ResolveOptions, Retrieved } from "../method";
import { InvalidDocument } from "../problem";
import { type Did, invalidDid } from "../syntax";

const IDENTIFIER = /^([A-Za-z\d.-]+):([a-z\d][a-z\d_-]*|_registry|_admin|_root)$/;
const MAX_LENGTH = 256;

/** IDProva's identifiers. did:idprova is the older name: a DID under one name is not the DID under the other. */
export const aid: DidMethod = {
  names: ["aid", "idprova"],
  locate,
  async retrieve(did, options) {
    const location = locate(did);
    try {
      return await fetchAnswer(did, location, options);
    } catch (error) {
      // A deactivation on the DID's own domain overrides whatever a registry still holds.
      if (!options.idprovaRegistry || !isProblem(error) || error instanceof InvalidDocument) throw error;
      return fetchRegistered(did, options.idprovaRegistry, options).catch((cause: unknown) => {
        if (!isProblem(cause) || cause instanceof InvalidDocument) throw cause;
        throw new Problem(cause.code, `${error.message} The registry was asked too. ${cause.message}`);
      });
    }
  },
};

function locate({ did, id }: Did): URL {
  const [, authority, name] = (did.length <= MAX_LENGTH && IDENTIFIER.exec(id)) || [];
  const url = name ? URL.parse(`https://${authority}/.well-known/did/idprova/${name}/did.json`) : null;
  if (url && !isIpAddress(url.hostname)) return url;
  throw invalidDid(
    did,
    `it should be did:aid:<domain>:<lower-case name>, in at most ${MAX_LENGTH} characters.`,
  );
}

/** IDProva's servers answer with the document itself, or with a resolver's answer that holds it. */
async function fetchAnswer({ did }: Did, location: URL, options: ResolveOptions): Promise<Retrieved> {
  const retrieved = await fetchDocument(did, location, options);
  const document = asObject(retrieved.document.didDocument) ?? retrieved.document;
  const text =
    document === retrieved.document ? retrieved.text : rawAt(retrieved.text ?? "", ["didDocument"]);
  if (document.id !== undefined) return { ...retrieved, document, text };
  throw new Problem("INVALID_DOCUMENT", `The answer from ${location.href} is not a DID document.`);
}

/** IDProva's registry and its specification have different routes, so both are tried. */
async function fetchRegistered(did: Did, registry: string, options: ResolveOptions): Promise<Retrieved> {
  const base = new URL(registry.endsWith("/") ? registry : `${registry}/`);
  const retrieved = await fetchAnswer(did, new URL(`v1/aid/${did.id}`, base), options).catch(
    (error: unknown) => {
      if (!isProblem(error) || error.code !== "NOT_FOUND") throw error;
      return fetchAnswer(did, new URL(`v1/identities/${did.did}`, base), options);
    },
  );
  const unvouched = `The document comes from the registry at ${base.host}, not from the domain that the DID names.`;
  return { ...retrieved, source: "registry", origin: null, warnings: [...retrieved.warnings, unvouched] };
}
