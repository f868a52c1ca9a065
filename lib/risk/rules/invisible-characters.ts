import { defineRule } from "../rule";

export default defineRule({
  id: "invisible-characters",
  severity: "medium",
  why: "It has invisible characters that split words or pile up, which hides wording from searches and filters.",
  fix: "Delete the invisible characters.",
  examples: ["Fo\u200brecasts are cached."],
  counterexamples: ["👨‍👩‍👧 ❤️ 1️⃣ می‌خواهم"],
});
