import { child, isSet, text } from "../card/field";
import { pointerBeside } from "../card/interfaces";
import { majorMinor } from "../card/version";
import type { CardCheck, Evidence } from "./check";
import type { Fault } from "./rules";

export const versionCheck: CardCheck = {
  id: "version",
  label: "Version",
  faults: (evidence) => (evidence.specVersion === "1.0" ? currentFaults(evidence) : olderFaults(evidence)),
  otherwise: ({ hybrid }) => ({
    status: "PASS",
    detail: hybrid ? "A2A 1.0, with the older members too, for older clients." : "A2A 1.0.",
  }),
};

function* currentFaults({ interfaces, capture }: Evidence): Iterable<Fault> {
  const isCurrent = (pointer: string): boolean => pointer.startsWith("/supported");
  const listed = new Set(interfaces.filter(({ pointer }) => isCurrent(pointer)).map(({ url }) => url));
  for (const entry of interfaces) {
    const { url, pointer, protocolVersion } = entry;
    if (!listed.has(url)) yield { rule: "hybrid-endpoints-differ", pointer, value: url, about: url };
    if (isCurrent(pointer) && protocolVersion && protocolVersion !== majorMinor(protocolVersion)) {
      yield {
        rule: "patch-in-version",
        pointer: pointerBeside(capture.card, entry, ["protocolVersion"]),
        value: protocolVersion,
        about: majorMinor(protocolVersion),
      };
    }
  }
}

function* olderFaults({ specVersion, capture }: Evidence): Iterable<Fault> {
  const card = { value: capture.card, pointer: "" };
  if (!isSet(child(card, "url"))) {
    yield { rule: "no-known-version", pointer: "/supportedInterfaces" };
    return;
  }
  const about = specVersion === "unknown" ? "0.1" : specVersion;
  const label = text(card, "protocolVersion");
  if (label && majorMinor(label) !== about)
    yield { rule: "mislabelled-version", ...child(card, "protocolVersion"), about };
  yield { rule: "older-version", ...child(card, "url"), about };
}
