/** The label on screen of each member of an API request that a form has a field for. */
export const FIELD_LABELS = {
  chain: "Delegation chain",
  tool: "Tool",
  trustedRoots: "Trusted roots",
  at: "As of",
  agent: "Agent",
  audience: "Audience",
  enforcedByCaller: "Constraints that you enforce",
  ip: "Agent's IP address",
  country: "Agent's country",
  trustLevel: "Agent's trust level",
  configHash: "Agent's configuration hash",
  server: "Server being called",
  didDocuments: "DID documents",
  webhookUrl: "Webhook URL",
  intervalSeconds: "How often",
  headers: "Header",
} as const;

type Member = keyof typeof FIELD_LABELS;

/** A refusal lists its faults as "trustedRoots.0: is not a DID; context.ip: Expected an IP address". */
const FAULT = new RegExp(
  String.raw`(?<=^|; )(?:context\.)?(${Object.keys(FIELD_LABELS).join("|")})(?:\.(\d+))?((?:\.[\w-]+)*):`,
  "g",
);

/** A message of the API, naming the fields on screen in place of the request's members. */
export function withFieldLabels(message: string): string {
  return message
    .replace(FAULT, (_fault, member: Member, index: string | undefined, inner: string) => {
      const entry = index ? `, entry ${Number(index) + 1}` : "";
      return `"${FIELD_LABELS[member]}"${entry}${inner.replace(".", ", ")}:`;
    })
    .replace(/^didDocuments has/, `"${FIELD_LABELS.didDocuments}" has`)
    .replace(
      /The request has no context\.(ip|country|trustLevel|configHash|server)\./g,
      (_sentence, member: Member) => `"${FIELD_LABELS[member]}" is empty.`,
    )
    .replace("say so in enforcedByCaller", `say so under "${FIELD_LABELS.enforcedByCaller}"`);
}
