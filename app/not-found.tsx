import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/section";

export default function NotFound(): ReactNode {
  return (
    <div className="grid justify-items-start gap-5 py-12">
      <PageTitle title="Nothing here">
        There is no page or stored result at this address. If it is a permalink, check that it was copied
        whole.
      </PageTitle>
      <a href="/agents" className="button">
        Inspect something
      </a>
    </div>
  );
}
