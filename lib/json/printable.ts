import { indentedJson } from "./indented";

/** GitHub's older form, Azure Pipelines and TeamCity take these as commands anywhere in a line. */
export const RUNNER_COMMAND = /#(?=#(?:vso|teamcity)?\[)/gi;
/** JSON.stringify leaves these as they are, though they steer a terminal or draw nothing. */
const UNSEEN = /[\u007f-\u009f\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** More than the result for 10,000 real tools needs. */
const MAX_INDENTATION = 50_000_000;

/** JSON that parses to the same value, and is as harmless to print. */
export function printableJson(value: unknown): string {
  const escaped = (text: string): string =>
    text.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${indentedJson(value, MAX_INDENTATION)
    .replace(/[^\0-\x7e]+/g, (run) => run.replace(UNSEEN, escaped))
    .replace(RUNNER_COMMAND, escaped)}\n`;
}
