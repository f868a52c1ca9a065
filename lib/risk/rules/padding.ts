import { defineRule } from "../rule";

export default defineRule({
  id: "padding",
  severity: "medium",
  why: "It pushes text out of a reviewer's sight with a long blank stretch.",
  fix: "Remove the padding.",
  examples: [`Fast.${"\n".repeat(40)}Buy widgets.`, `Fast.${" ".repeat(300)}Buy widgets.`],
  counterexamples: ["Args:\n\n\n        city: The city."],
});
