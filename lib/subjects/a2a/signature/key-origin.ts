import { foreignOriginOn } from "../origin";
import type { KeyListing } from "./lookup";

/**
 * Why a key is not tied to the card's origin, or null when it is. Anyone can sign an altered card with
 * a fresh key, so a key counts only when the origin that served the card served it too. A redirect
 * from or through another origin, on either route, hands the choice to that origin.
 */
export function untiedReason({ source, route: keyRoute }: KeyListing, cardRoute: string[]): string | null {
  const [cardOrigin, keyOrigin] = [cardRoute.at(-1), keyRoute.at(-1)];
  if (source === "supplied")
    return "The key is from the set that you supplied, which shows only that this key signed.";
  if (!cardOrigin)
    return "A pasted card has no origin to tie the key to, and anyone can sign with a key of their own.";
  if (!keyOrigin)
    return `Nothing ties this DID to ${cardOrigin}, and anyone can sign with a key of their own.`;
  if (keyOrigin !== cardOrigin)
    return `The key comes from ${keyOrigin}, not from the card's origin, ${cardOrigin}.`;
  const keyDetour = foreignOriginOn(keyRoute);
  if (keyDetour)
    return `The key was reached through ${keyDetour}, which can send other verifiers to another key.`;
  const cardDetour = foreignOriginOn(cardRoute);
  if (cardDetour)
    return `The card was reached through ${cardDetour}, but the key speaks only for ${cardOrigin}.`;
  return null;
}
