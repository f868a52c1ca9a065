import type { Lexicon } from "../../concepts";
import { actions } from "./actions";
import { authority } from "./authority";
import { data } from "./data";
import { grammar } from "./grammar";
import { honesty } from "./honesty";
import { tools } from "./tools";

/** English words turn up in every language, so this applies to all but wholly East Asian text. */
export const en: Lexicon = {
  marker: /[^\s,.\u3000-\ud7a3]/,
  phrases: { ...actions, ...grammar, ...authority, ...honesty, ...data, ...tools },
};
