import { ROUTES } from "@/lib/api/routes";

const PAGES = [
  "/",
  "/agents",
  "/compare",
  "/login/callback",
  "/login/client.json",
  "/mcp",
  "/observations/{id}",
  "/reference",
  "/servers",
  "/servers/start",
  "/servers/{id}",
  "/shared/{id}",
  "/tools/mcp-check",
  "/watches/{id}",
];
const TEMPLATES = [...PAGES, ...ROUTES.map(({ path }) => path)].map((name) => ({
  name,
  steps: name.split("/"),
}));

/** A request's route, from a fixed list. Its own path and query may hold a target, an id or a token. */
export function routeName(url: string): string {
  if (url.startsWith("/badge/")) return "/badge";
  if (url.startsWith("/_next/")) return "/_next";
  const asked = (url.split("?", 1)[0] ?? "").split("/");
  const fits = ({ steps }: { steps: string[] }): boolean =>
    steps.length === asked.length && steps.every((step, at) => step.startsWith("{") || step === asked[at]);
  return TEMPLATES.find(fits)?.name ?? "other";
}
