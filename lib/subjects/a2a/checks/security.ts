import { plural } from "@/lib/core/wording";
import { allRequirements } from "../card/describe";
import { child, items } from "../card/field";
import type { SecurityScheme } from "../result";
import { addressFaults, webUrl } from "./address";
import type { CardCheck, Evidence } from "./check";
import type { Fault } from "./rules";

const DEPRECATED_FLOWS = ["implicit", "password"];
const KEY_LOCATIONS = ["header", "query", "cookie"];

export const securityCheck: CardCheck = {
  id: "security",
  label: "Security",
  *faults(evidence) {
    const { securitySchemes, capabilities, cardUrl } = evidence;
    for (const scheme of securitySchemes) yield* schemeFaults(scheme, cardUrl);
    yield* requirementFaults(evidence);
    if (securitySchemes.length === 0 && capabilities.includes("extendedAgentCard")) {
      yield { rule: "extended-card-without-login", pointer: "/securitySchemes" };
    }
  },
  otherwise({ securitySchemes, securityRequirements }) {
    if (securitySchemes.length === 0) {
      return {
        status: "SKIP",
        detail: "The card declares no way to log in. Whether the agent asks for one was not tested.",
      };
    }
    const isOptional =
      securityRequirements.length === 0 || securityRequirements.some(({ schemes }) => schemes.length === 0);
    const login = isOptional ? "Some calls need no login" : "A login is required";
    return {
      status: "PASS",
      detail: `${plural(securitySchemes.length, "scheme")} declared. ${login}, by the card's account.`,
    };
  },
};

function* schemeFaults(
  { type, urls, flows, keyLocation, pointer }: SecurityScheme,
  cardUrl: URL | null,
): Iterable<Fault> {
  if (type === "unknown") yield { rule: "unknown-scheme", pointer };
  for (const location of urls) yield* addressFaults(webUrl(URL.parse(location.url)), location, cardUrl);
  for (const flow of flows)
    if (DEPRECATED_FLOWS.includes(flow)) yield { rule: "deprecated-flow", pointer, about: flow };
  if (keyLocation === "query") yield { rule: "key-in-query", pointer };
  if (keyLocation && !KEY_LOCATIONS.includes(keyLocation))
    yield { rule: "unknown-key-location", pointer, value: keyLocation };
}

function* requirementFaults(evidence: Evidence): Iterable<Fault> {
  const declared = new Set(evidence.securitySchemes.map(({ name }) => name));
  const required = allRequirements(evidence).flatMap(({ schemes, pointer }) =>
    schemes.map(({ name }) => ({ name, pointer })),
  );
  for (const { name, pointer } of required) {
    if (!declared.has(name)) yield { rule: "undeclared-scheme", pointer, value: name, about: name };
  }
  const ownName = evidence.specVersion === "1.0" ? "securityRequirements" : "security";
  const own = child({ value: evidence.capture.card, pointer: "" }, ownName);
  if (declared.size > 0 && required.length === 0) yield { rule: "schemes-not-required", ...own };
  const [first] = evidence.securityRequirements;
  if (first && items(own).length === 0)
    yield { rule: "requirements-of-other-version", pointer: first.pointer, about: ownName };
}
