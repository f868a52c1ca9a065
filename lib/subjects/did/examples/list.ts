export const IDENTITY_EXAMPLES = [
  {
    id: "sound",
    label: "A complete agent",
    about: "All five service types, each of which meets its specification and leads back to the DID.",
  },
  {
    id: "borrowed",
    label: "Borrowed and broken",
    about:
      "It lists someone else's MCP server, claims a trust level that DNS does not back, and accepts an expired token.",
  },
  {
    id: "group",
    label: "An ANP group",
    about: "A group whose message service no longer supports a profile that its document lists.",
  },
] as const;

export type IdentityExampleId = (typeof IDENTITY_EXAMPLES)[number]["id"];
