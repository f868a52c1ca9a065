import type { ReactNode } from "react";
import { Mark, Tags, TagsFact } from "@/components/ui/mark";
import { Fact } from "@/components/ui/section";
import { pointerSteps } from "@/lib/json/pointer";
import type { JsonObject } from "@/lib/json/value";
import type { CardSignature } from "@/lib/subjects/a2a/result";

/** Sorts a card's members by how much of each a valid signature covers. It stands within `Facts`. */
export function Coverage({ signature, card }: { signature: CardSignature; card: JsonObject }): ReactNode {
  const { unsignedFields, unsignedCriticalFields: critical } = signature;
  const unsigned = unsignedFields.map(pointerSteps);
  const touched = new Set(unsigned.map(([member]) => member));
  const whole = Object.keys(card).filter((member) => member !== "signatures" && !touched.has(member));
  const partial = [...new Set(unsigned.flatMap((steps) => (steps.length > 1 ? steps.slice(0, 1) : [])))];
  const isCritical = new Set(critical);
  const minor = unsignedFields.filter((pointer) => !isCritical.has(pointer));
  return (
    <>
      <TagsFact label="Covers in full" values={whole} />
      <TagsFact label="Covers in part" values={partial} />
      <Fact label="Leaves unsigned">
        <div className="grid gap-1.5">
          {unsignedFields.length === 0 && "Nothing"}
          {critical.length > 0 && (
            <div className="flex flex-wrap items-center gap-1.5">
              <Tags values={critical} />
              <Mark tone="fail" word="Endpoint or security" />
            </div>
          )}
          {minor.length > 0 && <Tags values={minor} />}
        </div>
      </Fact>
    </>
  );
}
