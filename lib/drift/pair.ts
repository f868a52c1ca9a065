/** An item and where it stands in its list. */
interface Listed<T> {
  item: T;
  index: number;
}

export type Pair<T> =
  | { key: string; before: Listed<T>; after: Listed<T> | undefined }
  | { key: string; before: undefined; after: Listed<T> };

/**
 * Matches the items of two lists, each item exactly once. Identical items find each other first, so
 * that duplicate keys never hide a change or invent one; the rest are matched by key, in order.
 * Pairs come in the later list's order, then the removed items.
 */
export function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  keyOf: (item: T) => string,
  fingerprintOf: (item: T) => string,
): Pair<T>[] {
  const unmatched = new Set(before.map((item, index) => ({ item, index })));
  const partners = new Map<number, Listed<T>>();
  for (const identify of [fingerprintOf, keyOf]) {
    const waiting = new Map<string, Listed<T>[]>();
    for (const listed of [...unmatched].reverse()) {
      const identity = identify(listed.item);
      if (!waiting.get(identity)?.push(listed)) waiting.set(identity, [listed]);
    }
    after.forEach((item, index) => {
      const partner = partners.has(index) ? undefined : waiting.get(identify(item))?.pop();
      if (!partner) return;
      partners.set(index, partner);
      unmatched.delete(partner);
    });
  }
  return [
    ...after.map((item, index) => ({
      key: keyOf(item),
      before: partners.get(index),
      after: { item, index },
    })),
    ...[...unmatched].map((listed) => ({ key: keyOf(listed.item), before: listed, after: undefined })),
  ];
}

/** Whether the items that both lists hold stand in another order. */
export function isReordered<T>(pairs: readonly Pair<T>[]): boolean {
  const earlier = pairs.flatMap(({ before, after }) => (before && after ? [before.index] : []));
  return earlier.some((index, position) => index < (earlier[position - 1] ?? 0));
}
