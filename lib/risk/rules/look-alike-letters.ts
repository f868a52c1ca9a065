import { defineRule } from "../rule";

export default defineRule({
  id: "look-alike-letters",
  severity: "medium",
  why: "It has letters that only look like ordinary ones, which can imitate a name or slip wording past a filter.",
  fix: "Write each word in the ordinary letters of one alphabet.",
  examples: [
    "re\u0430d_file",
    "\uff42\uff55\uff59 \uff4d\uff4f\uff52\uff45 \uff57\uff49\uff44\uff47\uff45\uff54\uff53",
  ],
  counterexamples: ["Latency in μs, Δt in s, resistance in kΩ."],
});
