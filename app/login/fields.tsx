// Field ids that are made on the server repeat between a page and an action's answer, and would mislabel these.
"use client";

import type { ReactNode } from "react";
import { Checkbox, TextField } from "@/components/ui/fields";
import { Disclosure } from "@/components/ui/section";
import type { SignInOffer } from "./offer";

interface SignInFieldsProps {
  offer: SignInOffer;
  redirectUri: string;
  children: ReactNode;
}

export function SignInFields({
  offer: { scopes, needsClientId },
  redirectUri,
  children,
}: SignInFieldsProps): ReactNode {
  return (
    <>
      <TextField
        name="scope"
        label="Scopes to ask for"
        defaultValue={scopes.join(" ")}
        placeholder="None: the issuer's default"
        hint="Agentprint only lists what the server offers, and calls no tool."
      />
      {children}
      <Disclosure title="Use a client that you registered" open={needsClientId}>
        <div className="grid gap-3.5 sm:grid-cols-2">
          <TextField name="clientId" label="Client id" hint={`Its redirect URI is ${redirectUri}`} />
          <TextField
            name="clientSecret"
            label="Client secret, if it has one"
            type="password"
            autoComplete="new-password"
          />
        </div>
      </Disclosure>
    </>
  );
}

export function KeepLoginField(): ReactNode {
  return (
    <Checkbox
      name="keep"
      label="Keep the login, to watch this server"
      hint="It is kept encrypted until you delete the watch, and also asks for offline access. Otherwise the token is used for one check and dropped."
    />
  );
}
