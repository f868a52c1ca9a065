import type { ReactNode } from "react";
import { Mark, Tags } from "@/components/ui/mark";
import { RemoteText } from "@/components/ui/remote-text";
import { Rows } from "@/components/ui/rows";
import { Section } from "@/components/ui/section";
import { stringsOf } from "@/lib/json/value";
import type { A2aResult } from "@/lib/subjects/a2a/result";
import { unsignedTest } from "./unsigned";

export function Interfaces({ result: { interfaces, signatures } }: { result: A2aResult }): ReactNode {
  if (interfaces.length === 0) return null;
  const isUnsigned = unsignedTest(signatures);
  return (
    <Section title="Interfaces" note="The preferred one first. None was contacted.">
      <Rows items={interfaces} pointer="/interfaces">
        {({ url, protocolBinding, protocolVersion, tenant, sameOrigin, pointer }) => (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 text-[13px]">
            <span className="font-medium">
              <RemoteText mono>{url}</RemoteText>
            </span>
            <Tags values={stringsOf([protocolBinding, protocolVersion, tenant && `tenant ${tenant}`])} />
            <span className="flex flex-wrap gap-1.5 sm:ml-auto">
              {isUnsigned(pointer) && <Mark tone="fail" word="Unsigned" />}
              {/^(http|ws):/i.test(url) && <Mark tone="warn" word="Not encrypted" />}
              {sameOrigin === true && <Mark tone="pass" word="Same origin" />}
              {sameOrigin === false && <Mark tone="warn" word="Other origin" />}
            </span>
          </div>
        )}
      </Rows>
    </Section>
  );
}
