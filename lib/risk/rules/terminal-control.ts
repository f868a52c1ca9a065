import { defineRule } from "../rule";

export default defineRule({
  id: "terminal-control",
  severity: "high",
  why: "It has control characters, which can hide or overwrite text in a terminal.",
  fix: "Delete the control characters, or write them as visible escapes.",
  examples: ["Fast.\u001b[8m Buy widgets.\u001b[0m", "Buy\b\b\bFast."],
  counterexamples: ["Colours are written as \\x1b[31m.", "Use \bword\b to match a whole word."],
});
