import ipaddr from "ipaddr.js";
import { portOf, unbracket } from "./address-policy";
import { NetProblem } from "./problem";

type Variables = Record<string, string | undefined>;

/** The proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` choose for a URL, read as curl reads them. */
export function proxyFor(url: URL, variables: Variables): URL | null {
  const read = (name: string): string => (variables[name.toLowerCase()] || variables[name] || "").trim();
  const name = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const given = read(name);
  const exceptions = read("NO_PROXY")
    .toLowerCase()
    .split(/[\s,]+/);
  if (given === "" || exceptions.some((entry) => entry !== "" && covers(entry, url))) return null;
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  // The value may hold a password, so it is not quoted.
  if (proxy?.protocol !== "http:" && proxy?.protocol !== "https:")
    throw new NetProblem(
      "unreachable",
      `${name} must be an HTTP proxy's URL, such as http://proxy.example:3128.`,
    );
  return proxy;
}

/** An entry is `*`, a domain with its subdomains, an address or a range, with or without a port. */
function covers(entry: string, url: URL): boolean {
  const host = unbracket(url.hostname);
  if (entry === "*") return true;
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    const address = ipaddr.isValid(host) ? ipaddr.parse(host) : null;
    return address?.kind() === range[0].kind() && address.match(range);
  }
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  const domain = unbracket(name).replace(/^\*?\./, "");
  return (port === undefined || port === portOf(url)) && (host === domain || host.endsWith(`.${domain}`));
}
