/** The features that have each weight, heaviest first. This loads several times faster than a member for each. */
export type WeightTable = Record<string, string>;
export const SEPARATOR = "|";

/** Looks up a feature's weight. The table is unpacked on first use. */
export function weigherFor(table: WeightTable): (feature: string) => number {
  const weights = new Map<string, number>();
  return (feature) => {
    if (weights.size === 0) {
      for (const [label, features] of Object.entries(table)) {
        const weight = Number(label);
        for (const name of features.split(SEPARATOR)) weights.set(name, weight);
      }
    }
    return weights.get(feature) ?? 0;
  };
}
