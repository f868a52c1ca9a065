import ipaddr from "ipaddr.js";
import * as z from "zod";
import { unbracket } from "@/lib/net/address-policy";
import { allowList, type Kind, lacks, listOf } from "./constraint";

type Range = [base: ipaddr.IPv4 | ipaddr.IPv6, bits: number];

const MAPPED_PREFIX_BITS = 96;

/** An address is a range of one. The IPv6 spelling of an IPv4 address or range becomes the IPv4 one. */
function toRange(text: string): Range {
  const isV6 = text.includes(":");
  const [address = "", length = isV6 ? 128 : 32] = text.split("/");
  // In hexadecimal, since ipaddr.js would take ::10.0.0.1 for ::ffff:10.0.0.1.
  const base = ipaddr.parse(isV6 ? unbracket(new URL(`https://[${address}]`).hostname) : address);
  const bits = Number(length);
  const isMapped = base instanceof ipaddr.IPv6 && base.isIPv4MappedAddress() && bits >= MAPPED_PREFIX_BITS;
  return isMapped ? [base.toIPv4Address(), bits - MAPPED_PREFIX_BITS] : [base, bits];
}

function isWithin([base, bits]: Range, ranges: Range[]): boolean {
  return ranges.some(
    ([outer, outerBits]) => outer.kind() === base.kind() && outerBits <= bits && base.match(outer, outerBits),
  );
}

const ranges = listOf(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).transform(toRange));

export const allowedAddresses = allowList<Range>({
  spellings: { allowedIPs: ranges, ipAllowlist: ranges },
  narrows: (child, parent) => child.every((range) => isWithin(range, parent)),
  evaluate(allowed, { ip }) {
    if (ip === undefined) return lacks("ip");
    const met = isWithin(toRange(ip), allowed);
    return { met, detail: `${ip} is ${met ? "inside" : "outside"} the allowed ranges.` };
  },
});

export const deniedAddresses: Kind<Range[]> = {
  spellings: { deniedIPs: ranges, ipDenylist: ranges },
  isOpen: (denied) => denied.length === 0,
  narrows: (child, parent) => parent.every((range) => isWithin(range, child)),
  evaluate(denied, { ip }) {
    if (denied.length === 0) return { met: true, detail: "No address is denied." };
    if (ip === undefined) return lacks("ip");
    const met = !isWithin(toRange(ip), denied);
    return { met, detail: `${ip} is ${met ? "outside" : "inside"} the denied ranges.` };
  },
};
