import type { ReactNode } from "react";
import { WorkspaceKey } from "@/components/workspace/key";
import { unshownKey } from "./session";

/** Shows the workspace's key if no page has yet. */
export async function NewKey(): Promise<ReactNode> {
  const key = await unshownKey();
  return key && <WorkspaceKey value={key} />;
}
