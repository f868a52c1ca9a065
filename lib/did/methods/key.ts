import { keyFromMultibase } from "../keys";
import type { DidMethod } from "../method";
import { SIGNING_RELATIONSHIPS } from "../relationships";
import { singleKeyDocument, unusableKey } from "../single-key";

export const key: DidMethod = {
  names: ["key"],
  derive({ did, id }) {
    const read = keyFromMultibase(id);
    if (!read.ok) throw unusableKey(read);
    return singleKeyDocument(
      did,
      "https://w3id.org/security/multikey/v1",
      { id: `${did}#${id}`, type: "Multikey", publicKeyMultibase: id },
      read.key.signs ? SIGNING_RELATIONSHIPS : ["keyAgreement"],
    );
  },
};
