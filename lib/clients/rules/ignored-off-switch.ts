import type { ConfigRule } from "./rule";

export const ignoredOffSwitch: ConfigRule = {
  id: "ignored-off-switch",
  severity: "medium",
  why: "It is marked as off in a way that its client does not document, so the client may start it all the same. Its tools were not checked.",
  fix: "Remove the entry, or remove the mark so that the server is checked.",
  find: ({ entry, client }) => (entry.disabled === "ignored" ? [{ excerpt: client.name }] : []),
};
