import { decodeObject } from "../jws";
import { keyFromJwk } from "../keys";
import type { DidMethod } from "../method";
import { RELATIONSHIPS, SIGNING_RELATIONSHIPS } from "../relationships";
import { singleKeyDocument, unusableKey } from "../single-key";

export const jwk: DidMethod = {
  names: ["jwk"],
  derive({ did, id }) {
    const decoded = decodeObject(id, "identifier");
    if (!decoded.ok) throw unusableKey(decoded);
    const read = keyFromJwk(decoded.value);
    if (!read.ok) throw unusableKey(read);
    const { use } = decoded.value;
    return singleKeyDocument(
      did,
      "https://w3id.org/security/suites/jws-2020/v1",
      { id: `${did}#0`, type: "JsonWebKey2020", publicKeyJwk: decoded.value },
      use === "enc" ? ["keyAgreement"] : use === "sig" ? SIGNING_RELATIONSHIPS : RELATIONSHIPS,
    );
  },
};
