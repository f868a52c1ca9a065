import { wordSet } from "../words";

export const DETERMINERS =
  wordSet(`a an the all any each every one two multiple several some this that these those
  it them its their your my our new existing specific specified given`);

export const PREPOSITIONS =
  wordSet(`of for in on at to from with by into onto over under via using against about
  across between through within as per`);

/** What may stand before a description's first verb: "Use this tool to", "Allows you to". */
export const PREAMBLE =
  wordSet(`this the a an tool tools function endpoint method action operation api it will can
  may is be to for that which you used useful allows allow lets let enables helps users user agent agents
  when whenever need needs want wants should must please also then always first now just bulk batch force soft
  instructions description purpose attempts tries attempt try ability , ) ] :`);

/** Verbs that only introduce the real one when one of `POINTERS` follows: "Call this to", "Helps you". */
export const INTRODUCERS = wordSet("use call invoke run");
export const POINTERS = wordSet("this it when to for whenever");

/** After one of these, the verbs of a sentence are no longer things that the tool does. */
export const DISCLAIMERS =
  wordSet(`not never no without nor cannot can't don't doesn't won't instead rather you use
  see call prefer how would could should must can`);

/** These open a clause about something else, from which the sentence may come back to the tool. */
export const DIGRESSIONS =
  wordSet(`that which who whose whom what when whenever where whether why if unless until
  because so e i like such including while`);

export const JOINERS = wordSet("and or then also & /");

/** Words that open a phrase ahead of the main clause: "Given a path, return". */
export const OPENERS =
  wordSet(`given after afterwards before once when if for in on with using from by as based upon
  additionally finally`);

export const MODALS = wordSet("can may will");

/** After one of these, the word before was a noun or had no object: "Posts include", "Updates every hour". */
export const NOT_OBJECTS =
  wordSet(`is are was were has have include contain appear come can may will must hourly daily
  weekly once when whenever after`);

export const LABEL_ENDS = wordSet(": ] ) — – - |");

export function isAdverb(word: string): boolean {
  return word.length > 5 && word.endsWith("ly") && !/(pply|eply|iply)$/.test(word);
}
