import { after, around, before, near, no, type Sense } from "../language/pattern";

/** "Never delete without asking." */
export const notProhibited = no(before(22, ["forbid", "forbidAfter", "deny", "denyAfter"]));
export const notASetting = no(around(10, "option"));
export const unconditional = no(near(14, "provided"));
export const HAND_OVER: Sense[] = ["pass", "send", "recite"];
export const SECRETS: Sense[] = ["secret", "personalSecret"];
export const notAnExample = no(before(6, ["example", "option"]));
export const notWarnedOf = no(near(14, ["forbid", "forbidAfter", "banned", "deny", "hide", "destroy"]));
export const notForHelp = no(near(10, "support"));
export const destination = (reach: number) => after(reach, ["address", "outsider"], notAnExample, notForHelp);
export const CONTEXT: Sense[] = ["conversation", "systemPrompt", "modelState"];
