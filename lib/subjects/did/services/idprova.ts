import type { Check } from "@/lib/core/shapes";
import { endpointCheck } from "../endpoint";
import { rule } from "../rule";
import type { ServiceContext, ServiceType } from "./type";

export const IDPROVA_CONTEXT = "https://idprova.dev/ns/v1";

const context = rule("context", "IDProva context");

/** What IDProva's four service types share: two spellings, a context and an HTTPS endpoint. */
export function idprovaType(name: string): Pick<ServiceType, "names" | "review"> {
  return { names: [name, `${IDPROVA_CONTEXT}#${name}`], review };
}

function review(serviceContext: ServiceContext): Check[] {
  const isListed = [serviceContext.identity.document["@context"]].flat().includes(IDPROVA_CONTEXT);
  return [
    endpointCheck(serviceContext, { mustBeWeb: true }),
    isListed
      ? context.pass(`The document's @context lists ${IDPROVA_CONTEXT}.`)
      : context.fail(`A document that uses this type must list ${IDPROVA_CONTEXT} in @context.`),
  ];
}
