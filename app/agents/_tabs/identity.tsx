import { Fingerprint } from "lucide-react";
import type { Tab } from "./tab";

export const identityTab: Tab = {
  id: "identity",
  label: "Identity",
  icon: Fingerprint,
  summary: "From one DID to everything an agent exposes.",
  fields: { target: "did", document: "document" },
  Panel: () => null,
};
