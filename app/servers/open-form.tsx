import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Submit, TextField } from "@/components/ui/fields";
import { openWorkspace } from "./actions";

export function OpenWorkspace({ title, hint }: { title?: string; hint: string }): ReactNode {
  return (
    <ActionForm title={title} action={openWorkspace} className={title ? "pb-2 pl-5" : "card p-4"}>
      <TextField name="key" label="Workspace key" type="password" placeholder="apk_…" hint={hint} required>
        <Submit secondary>Open the workspace</Submit>
      </TextField>
    </ActionForm>
  );
}
