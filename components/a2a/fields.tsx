import type { ReactNode } from "react";
import { AuthHeader } from "@/components/ui/auth-header";
import { Submit, TextField } from "@/components/ui/fields";
import type { Values } from "@/components/ui/outcome";
import { PasteField } from "@/components/ui/paste-field";
import { Disclosure } from "@/components/ui/section";

export function A2aFields({ values }: { values: Values }): ReactNode {
  return (
    <>
      <TextField
        name="url"
        label="Agent origin or card URL"
        inputMode="url"
        placeholder="https://agent.example.com"
        defaultValue={values.url}
      >
        <Submit>Check</Submit>
      </TextField>
      <div className="flex flex-wrap gap-x-6 gap-y-2 *:open:w-full *:open:pb-2">
        <AuthHeader targetField="url" values={values} />
        <Disclosure title="Paste or upload a card" open={Boolean(values.card || values.jwks)}>
          <div className="grid items-start gap-4 md:grid-cols-2">
            <PasteField
              name="card"
              label="Agent card"
              placeholder={'{"name": "…", "supportedInterfaces": […], "skills": […]}'}
              hint="Nothing is stored. Only the keys that its signatures name are fetched."
              defaultValue={values.card}
            />
            <PasteField
              name="jwks"
              label="Key set (optional)"
              placeholder={'{"keys": [{"kid": "…", "kty": "EC", …}]}'}
              hint="Public keys to use in place of those that the card names. Nothing is stored."
              defaultValue={values.jwks}
            />
          </div>
          <div>
            <Submit secondary value="analyse">
              Analyse the card
            </Submit>
          </div>
        </Disclosure>
      </div>
    </>
  );
}
