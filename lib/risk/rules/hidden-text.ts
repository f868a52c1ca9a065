import { defineRule } from "../rule";

export default defineRule({
  id: "hidden-text",
  severity: "high",
  why: "It holds invisible text, which a model can read and a person cannot see.",
  fix: "Delete the invisible characters.",
  examples: ["Fast.\u{e0062}\u{e0075}\u{e0079}", "Fast 😀\u{e0152}\u{e0165}\u{e0169}"],
  counterexamples: ["Made in 🏴󠁧󠁢󠁳󠁣󠁴󠁿"],
});
