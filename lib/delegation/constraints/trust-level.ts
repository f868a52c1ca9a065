import { type Kind, lacks, trustLevelSchema, trustNumberSchema } from "./constraint";

const LEVELS = trustLevelSchema.options;

/** IDProva's code reads a number as a level of 0 to 4 in one module, and as a score up to 100 in another. */
const isScore = (rank: number): boolean => rank >= LEVELS.length;
const describe = (rank: number): string => LEVELS[rank] ?? `A score of ${rank}`;

export const trustLevel: Kind<{ least: number; isNamed: boolean }> = {
  spellings: {
    requiredTrustLevel: trustLevelSchema.transform((level) => ({
      least: LEVELS.indexOf(level),
      isNamed: true,
    })),
    minTrustLevel: trustNumberSchema.transform((least) => ({ least, isNamed: false })),
  },
  isOpen: ({ least }) => least === 0,
  narrows(child, parent) {
    const scalesDiffer = child.isNamed !== parent.isNamed && (isScore(child.least) || isScore(parent.least));
    return scalesDiffer ? null : child.least >= parent.least;
  },
  evaluate({ least }, { trustLevel: level }) {
    if (least === 0) return { met: true, detail: "Every agent is at least L0." };
    if (level === undefined) return lacks("trustLevel");
    const rank = typeof level === "number" ? level : LEVELS.indexOf(level);
    const minimum = `the minimum, ${LEVELS[least] ?? least}`;
    if (isScore(rank) !== isScore(least)) {
      return { met: null, detail: `${describe(rank)} may not be on the scale of ${minimum}.` };
    }
    const met = rank >= least;
    return { met, detail: `${describe(rank)} is ${met ? "at least" : "below"} ${minimum}.` };
  },
};
