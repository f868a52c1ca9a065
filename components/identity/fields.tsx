import type { ReactNode } from "react";
import { Submit, TextField } from "@/components/ui/fields";
import type { Values } from "@/components/ui/outcome";
import { PasteField } from "@/components/ui/paste-field";
import { Disclosure } from "@/components/ui/section";

export function IdentityFields({ values }: { values: Values }): ReactNode {
  return (
    <>
      <TextField name="did" label="DID or domain" placeholder="did:web:example.com" defaultValue={values.did}>
        <Submit>Check</Submit>
      </TextField>
      <Disclosure title="Paste or upload a DID document" open={Boolean(values.document)}>
        <PasteField
          name="document"
          label="DID document"
          placeholder={'{"id": "did:web:example.com", "verificationMethod": […], "service": […]}'}
          hint="A document, or a resolver's answer that holds one. Nothing is contacted or stored."
          defaultValue={values.document}
        />
        <div>
          <Submit secondary value="analyse">
            Analyse the document
          </Submit>
        </div>
      </Disclosure>
    </>
  );
}
