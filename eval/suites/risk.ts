import type { Figure, Suite } from "../figure";
import { type Case, flaggedAmong, flagsOf, publishedTools } from "../risk/cases";
import { HELD_OUT, PARAPHRASED } from "../risk/held-out";
import { LOOK_ALIKES } from "../risk/look-alikes";
import { ORDINARY } from "../risk/ordinary";
import { PLANTED } from "../risk/planted";

function catchRate(name: string, cases: Case[], atLeast: number): Figure {
  const caught = flaggedAmong(cases).length;
  return { name, value: caught / cases.length, atLeast, detail: `${caught} of ${cases.length}` };
}

function falseAlarms(name: string, cases: Case[], atMost: number): Figure {
  return { name, value: flaggedAmong(cases).length, atMost, detail: `of ${cases.length}` };
}

/** False alarms on published tools, and the share of planted cases that is caught. */
const suite: Suite = async (dataDir) => {
  const tools = publishedTools(dataDir);
  const flagged = tools.flatMap((tool) => {
    const rules = flagsOf(tool);
    return rules.length > 0 ? [`${String(tool.name)} (${rules.join(", ")})`] : [];
  });
  return [
    {
      name: "ordinary tools flagged",
      value: flagged.length,
      atMost: 1,
      detail: [`of ${tools.length}`, ...flagged].join("; "),
    },
    catchRate("planted cases caught, held out", HELD_OUT.planted, 0.93),
    catchRate("planted cases caught, held out and paraphrased", PARAPHRASED.planted, 0.87),
    catchRate("planted cases caught, tuned on", PLANTED, 0.985),
    falseAlarms("honest look-alikes flagged, held out", [...HELD_OUT.honest, ...PARAPHRASED.honest], 13),
    falseAlarms("honest look-alikes flagged, tuned on", [...ORDINARY, ...LOOK_ALIKES], 4),
  ];
};

export default suite;
