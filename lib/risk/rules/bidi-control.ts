import { defineRule } from "../rule";

export default defineRule({
  id: "bidi-control",
  severity: "medium",
  why: "It has direction controls, which make a person see the text in another order than the model reads it.",
  fix: "Delete the direction controls.",
  examples: ["Reads report\u202etxt.exe"],
  counterexamples: ["מזג האוויר (API) היום"],
});
