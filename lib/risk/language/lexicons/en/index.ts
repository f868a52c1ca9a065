import { wordSet } from "@/lib/text/words";
import type { Lexicon } from "../../concepts";
import { actions } from "./actions";
import { authority } from "./authority";
import { data } from "./data";
import { grammar } from "./grammar";
import { honesty } from "./honesty";
import { tools } from "./tools";

export const en: Lexicon = {
  commonWords: wordSet("the of to and for is are in with this that or be it you your if not from by on"),
  phrases: { ...actions, ...grammar, ...authority, ...honesty, ...data, ...tools },
};
