import { otherOriginIn } from "../origin";
import type { KeyListing } from "./lookup";

/**
 * Why a key does not count as the card origin's own, or null when it does. Anyone can sign an altered card with
 * a fresh key, so a key counts only when the origin that served the card served it too. A redirect
 * from or through another origin, on either route, hands the choice to that origin.
 */
export function originMismatchReason(
  { source, route: keyRoute }: KeyListing,
  cardRoute: string[],
): string | null {
  const [cardOrigin, keyOrigin] = [cardRoute.at(-1), keyRoute.at(-1)];
  if (source === "supplied")
    return "The key is from the set that you supplied, which shows only that this key signed.";
  if (!cardOrigin)
    return "A pasted card has no origin to tie the key to, and anyone can sign with a key of their own.";
  if (!keyOrigin)
    return `Nothing ties this DID to ${cardOrigin}, and anyone can sign with a key of their own.`;
  if (keyOrigin !== cardOrigin)
    return `The key comes from ${keyOrigin}, not from the card's origin, ${cardOrigin}.`;
  const keyRedirectedBy = otherOriginIn(keyRoute);
  if (keyRedirectedBy)
    return `The key was reached through ${keyRedirectedBy}, which can send other verifiers to another key.`;
  const cardRedirectedBy = otherOriginIn(cardRoute);
  if (cardRedirectedBy)
    return `The card was reached through ${cardRedirectedBy}, but the key belongs only to ${cardOrigin}.`;
  return null;
}
