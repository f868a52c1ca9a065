import type { ReactNode } from "react";
import { SignInAgain } from "@/app/login/form";
import { minWatchSeconds } from "@/app/service";
import { ActionForm } from "@/components/ui/action-form";
import { Confirm } from "@/components/ui/confirm";
import { Checkbox, Submit, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { IntervalField, KeptHeaderFields } from "@/components/watch/fields";
import type { WatchAccess } from "@/lib/operations/watch/open";
import type { WatchView } from "@/lib/operations/watch/view";
import { SUBJECTS } from "@/lib/subjects";
import { deleteWatch, editWatch, replaceCredential } from "../actions";

export interface WatchProps {
  watch: WatchView;
  access: WatchAccess;
}

function CredentialForm({ access, title }: { access: WatchAccess; title?: string }): ReactNode {
  return (
    <ActionForm title={title} action={replaceCredential} values={access} className="pb-2">
      <KeptHeaderFields required />
      <div>
        <Submit secondary>Keep this credential</Submit>
      </div>
    </ActionForm>
  );
}

export function NeedsLogin({ watch, access }: WatchProps): ReactNode {
  const title = watch.credential
    ? "The server no longer accepts this watch's credential"
    : "The server asks for a login";
  return (
    <Notice tone="fail" title={title}>
      <p className="pb-2 text-[13px]">
        The watch cannot see a change until you sign in again.
        {watch.credential === "url" && " If the key in the address has changed, watch the new address."}
      </p>
      <SignInAgain watch={watch} access={access} />
      <CredentialForm access={access} title={watch.login ? "Use a header instead" : undefined} />
    </Notice>
  );
}

export function WatchSettings({ watch, access }: WatchProps): ReactNode {
  const { webhookOrigin, selfReported } = watch;
  return (
    <div className="card grid gap-2.5 p-4">
      <ActionForm title="Edit this watch" action={editWatch} values={access} className="pb-2">
        <div className={`grid gap-3.5 ${selfReported ? "" : "sm:grid-cols-[minmax(0,1fr)_12rem]"}`}>
          <TextField
            name="webhookUrl"
            label="New webhook URL"
            hint={`It gets a first message now, which it must accept.${webhookOrigin ? " Leave this empty to keep the present one." : ""}`}
          />
          {!selfReported && <IntervalField seconds={watch.intervalSeconds} minSeconds={minWatchSeconds()} />}
        </div>
        <Checkbox
          name="slack"
          label="Send Slack's message format"
          defaultChecked={watch.format === "slack"}
        />
        {webhookOrigin && <Checkbox name="removeWebhook" label="Remove the webhook" />}
        <div>
          <Submit secondary>Save</Submit>
        </div>
      </ActionForm>
      {SUBJECTS[watch.kind].takesHeaders && !selfReported && watch.state !== "NEEDS_LOGIN" && (
        <CredentialForm
          title={
            watch.credential === "headers" || watch.login ? "Replace its credential" : "Give it a credential"
          }
          access={access}
        />
      )}
      <Confirm title="Delete this watch" button="Yes, delete it" action={deleteWatch} values={access}>
        It stops for good. Its deliveries and any credential are deleted; the target's history stays.
      </Confirm>
    </div>
  );
}
