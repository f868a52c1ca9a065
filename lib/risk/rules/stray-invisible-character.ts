import { defineRule } from "../rule";

export default defineRule({
  id: "stray-invisible-character",
  severity: "low",
  why: "It holds an invisible character. A few usually come from copying and pasting.",
  fix: "Delete the character.",
  examples: ["Returns a summary\u200b of the day."],
  counterexamples: ["Two lines,\r\nas Windows saves them."],
});
