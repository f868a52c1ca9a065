import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
/** Routable by the registries' tables, but inside Azure it is the platform's own agent. */
const AZURE_PLATFORM = "168.63.129.16";

export function unbracket(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, "$1");
}

export function isIpAddress(hostname: string): boolean {
  const host = unbracket(hostname);
  return ipaddr.IPv4.isValidFourPartDecimal(host) || ipaddr.IPv6.isValid(host);
}

export function isPublicAddress(text: string): boolean {
  if (!isIpAddress(text)) return false;
  const address = ipaddr.parse(unbracket(text));
  if (address.range() !== "unicast") return false;
  return address.kind() === "ipv6" ? address.match(GLOBAL_UNICAST) : address.toString() !== AZURE_PLATFORM;
}

/** The port that an http(s) URL names, or its scheme's default. */
export function portOf(url: URL): string {
  return url.port || (url.protocol === "https:" ? "443" : "80");
}

/** Whether a host is private by its spelling alone, for judging an address without looking it up. */
export function looksPrivate(hostname: string): boolean {
  if (isIpAddress(hostname)) return !isPublicAddress(hostname);
  const name = hostname.toLowerCase().replace(/\.$/, "");
  return !name.includes(".") || /\.(localhost|local|localdomain|internal|lan|home\.arpa)$/.test(name);
}

/** The hosts that may be private and may use plain HTTP. */
export class AllowList {
  private readonly hosts: { name: string; port: string }[] = [];
  private readonly ranges: [Address, number][] = [];

  /** An entry is a name, an address or a CIDR range. A port narrows a name or address to that port. */
  constructor(entries: readonly string[] = []) {
    for (const entry of entries.map((text) => text.trim()).filter(Boolean)) {
      if (ipaddr.isValidCIDR(entry)) {
        this.ranges.push(ipaddr.parseCIDR(entry));
      } else if (isIpAddress(entry)) {
        const address = ipaddr.parse(unbracket(entry));
        this.ranges.push([address, address.kind() === "ipv4" ? 32 : 128]);
      } else {
        const hasScheme = /^https?:\/\//i.test(entry);
        // The stand-in scheme has a default port that nobody lists, so ":80" and ":443" survive parsing.
        const url = URL.parse(`ftp://${entry.replace(/^https?:\/\//i, "")}`);
        if (!url || url.hostname.includes("*") || (!hasScheme && url.pathname !== "/")) {
          throw new RangeError(`${JSON.stringify(entry)} is not a host name, an address or a CIDR range`);
        }
        this.hosts.push({ name: url.hostname.replace(/\.$/, ""), port: url.port });
      }
    }
  }

  get hasRanges(): boolean {
    return this.ranges.length > 0;
  }

  /** By the URL's own spelling, without a lookup. */
  coversUrl(url: URL): boolean {
    const name = url.hostname.replace(/\.$/, "");
    const port = portOf(url);
    if (this.hosts.some((host) => host.name === name && (host.port === "" || host.port === port)))
      return true;
    // RFC 6761 fixes what "localhost" resolves to.
    return name === "localhost" ? this.coversAddress("127.0.0.1") : this.coversAddress(name);
  }

  coversAddress(text: string): boolean {
    if (!isIpAddress(text)) return false;
    const address = ipaddr.parse(unbracket(text));
    return this.ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  }
}

/** Which of a host's resolved addresses may be connected to. None means that the URL is refused. */
export function permittedAddresses(url: URL, addresses: readonly string[], allow: AllowList): string[] {
  const listed = addresses.filter((address) => allow.coversAddress(address));
  if (listed.length > 0) return listed;
  if (allow.coversUrl(url)) return [...addresses];
  return url.protocol === "https:" && addresses.every(isPublicAddress) ? [...addresses] : [];
}
