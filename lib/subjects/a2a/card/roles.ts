import { foldName } from "./field";

type Role = "endpoint" | "security";

const ENDPOINT = ["url", "supportedInterfaces", "additionalInterfaces", "preferredTransport"];
const SECURITY = ["securitySchemes", "securityRequirements", "security", "authentication"];

const ROLES = new Map<string, Role>([
  ...ENDPOINT.map((name) => [foldName(name), "endpoint"] as const),
  ...SECURITY.map((name) => [foldName(name), "security"] as const),
]);

/** Whether a path in a card says where to connect or how to log in, in any version and any spelling. */
export function roleOf(path: readonly (string | number)[]): Role | undefined {
  const [top, , inSkill] = path.slice(0, 3).map((step) => foldName(String(step)));
  if (top !== "skills") return ROLES.get(top ?? "");
  return ROLES.get(inSkill ?? "") === "security" ? "security" : undefined;
}
