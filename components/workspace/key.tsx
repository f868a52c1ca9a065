import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Snippet } from "@/components/ui/copyable";
import { Notice } from "@/components/ui/notice";

export function WorkspaceKey({ value }: { value: string }): ReactNode {
  return (
    <Notice tone="info" icon={KeyRound} title="Save your workspace's key. It is shown only this once.">
      <p className="text-[13px]">
        It opens your servers in another browser or from a script. Anyone who has it can read and delete them.
      </p>
      <Snippet label="Workspace key" text={value} />
    </Notice>
  );
}
