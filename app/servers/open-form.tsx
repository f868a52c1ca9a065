import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Submit, TextField } from "@/components/ui/fields";
import { openWorkspace } from "./actions";

export function OpenWorkspace({ hint }: { hint: string }): ReactNode {
  return (
    <ActionForm action={openWorkspace} className="card p-4">
      <TextField name="key" label="Workspace key" type="password" placeholder="apk_…" hint={hint} required>
        <Submit secondary>Open the workspace</Submit>
      </TextField>
    </ActionForm>
  );
}
