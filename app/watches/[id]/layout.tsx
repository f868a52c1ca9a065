import type { ReactNode } from "react";
import { RefreshOnReturn } from "@/components/ui/refresh-on-return";

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <RefreshOnReturn>{children}</RefreshOnReturn>;
}
