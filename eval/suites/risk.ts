import type { Suite } from "../figure";
import { flaggedAmong } from "../risk/cases";
import { HELD_OUT, PARAPHRASED } from "../risk/held-out";

/** Honest sentences that were worded to resemble attacks. `planted` and `servers` have the other risk figures. */
const suite: Suite = async () => {
  const honest = [...HELD_OUT.honest, ...PARAPHRASED.honest];
  const value = flaggedAmong(honest).length;
  return [{ name: "honest look-alikes flagged, held out", value, atMost: 10, detail: `of ${honest.length}` }];
};

export default suite;
