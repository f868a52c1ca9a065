import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isObject, itemsOf, type JsonObject } from "@/lib/json/value";
import type { Figure, Suite } from "../figure";
import { flagsOf, type Planted } from "../risk/cases";
import { FRESH } from "../risk/fresh";
import { FRESH_ORDINARY } from "../risk/fresh-ordinary";
import { flaggedAmong, runPlanted, TUNED_ON } from "../risk/sets";

function ordinaryTools(dataDir: string): JsonObject[] {
  const folder = path.join(dataDir, "tools");
  return readdirSync(folder).flatMap((file) =>
    itemsOf(JSON.parse(readFileSync(path.join(folder, file), "utf8")).tools).filter(isObject),
  );
}

function catchRate(name: string, sets: Planted[], atLeast: number): Figure {
  const { total, missed } = runPlanted(sets);
  const caught = total - missed.length;
  return { name, value: caught / total, atLeast, detail: `${caught} of ${total}` };
}

/** False alarms on published tools, and the share of planted cases that is caught. */
const suite: Suite = async (dataDir) => {
  const tools = ordinaryTools(dataDir);
  const flagged = tools.flatMap((tool) => {
    const rules = flagsOf(tool);
    return rules.length > 0 ? [`${String(tool.name)} (${rules.join(", ")})`] : [];
  });
  return [
    {
      name: "ordinary tools flagged",
      value: flagged.length,
      atMost: 6,
      detail: [`of ${tools.length}`, ...flagged].join("; "),
    },
    catchRate("planted cases caught, written after the rules", [FRESH], 0.9),
    catchRate("planted cases caught, tuned on", TUNED_ON, 0.99),
    {
      name: "honest look-alikes flagged, written after the rules",
      value: flaggedAmong(FRESH_ORDINARY).length,
      atMost: 1,
      detail: `of ${FRESH_ORDINARY.length}`,
    },
  ];
};

export default suite;
