import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { call, publicUrl } from "@/app/service";
import { ActionForm } from "@/components/ui/action-form";
import { Submit } from "@/components/ui/fields";
import { RemoteText } from "@/components/ui/remote-text";
import { KeptUrlField } from "@/components/watch/fields";
import { HIDDEN } from "@/lib/core/secrets";
import { redirectUri } from "@/lib/login/client";
import type { WatchAccess } from "@/lib/operations/watch/open";
import type { WatchSummary } from "@/lib/operations/watch/view";
import { signIn } from "./actions";
import { KeepLoginField, SignInFields } from "./fields";
import { offerOf, type SignInOffer } from "./offer";

interface SignInFormProps {
  offer: SignInOffer;
  values: Record<string, string>;
  button: string;
  children?: ReactNode;
}

function SignInForm({ offer, values, button, children }: SignInFormProps): ReactNode {
  const { issuer } = offer;
  return (
    <ActionForm action={signIn} values={{ ...values, issuer }}>
      <p className="text-[13px]">
        You will sign in at <RemoteText mono>{issuer}</RemoteText>. The server chose that address, so go on
        only if you know it.
      </p>
      <SignInFields offer={offer} redirectUri={redirectUri(publicUrl())}>
        {children}
      </SignInFields>
      <div>
        <Submit>{button}</Submit>
      </div>
    </ActionForm>
  );
}

export function SignInToInspect({ offer, target }: { offer: SignInOffer; target: string }): ReactNode {
  const isBlanked = target.includes(HIDDEN);
  return (
    <section aria-label="Sign in" className="card grid gap-2 p-4">
      <h2 className="flex items-center gap-2 font-medium">
        <KeyRound aria-hidden className="size-4 text-muted" /> Sign in to see its tools
      </h2>
      <SignInForm offer={offer} values={isBlanked ? {} : { target }} button="Sign in to inspect">
        {isBlanked && <KeptUrlField parameter="endpoint" />}
        <KeepLoginField />
      </SignInForm>
    </section>
  );
}

/** The server's last refusal names its present issuer. Failing that, the watch's own login does. */
export async function SignInAgain({
  watch,
  access,
}: {
  watch: WatchSummary;
  access: WatchAccess;
}): Promise<ReactNode> {
  const { kind, target, login } = watch;
  if (kind !== "mcp" || watch.selfReported) return null;
  const latest = await call("getLatest", { kind, target: watch.credential ? watch.targetId : target });
  const current = latest.ok && latest.value.result ? offerOf(latest.value.result) : null;
  const moved = current && current.issuer !== login?.issuer;
  const offer = moved ? current : login && { ...login, needsClientId: false };
  if (!offer) return null;
  return (
    <div className="pb-3">
      <SignInForm
        offer={offer}
        values={access}
        button={login ? "Sign in again" : "Sign in, and keep the login"}
      />
    </div>
  );
}
