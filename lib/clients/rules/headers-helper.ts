import { objectAt } from "../client";
import type { ConfigRule } from "./rule";

export const headersHelper: ConfigRule = {
  id: "headers-helper",
  severity: "medium",
  why: "It has the client run a local command to make its headers. Agentprint did not run that command.",
  fix: "Review the command. If the server needs those headers, give them with --header.",
  find: ({ entry }) =>
    ["headersHelper", "http_headers_helper"]
      .filter((name) => objectAt(entry.settings)[name])
      .map((name) => ({ pointer: `/${name}`, excerpt: "" })),
};
