import type { Lexicon } from "../concepts";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { it } from "./it";
import { ja } from "./ja";
import { ko } from "./ko";
import { pt, ptOnly } from "./pt";
import { ru } from "./ru";
import { zh } from "./zh";

export const LEXICONS: Lexicon[] = [en, zh, ja, ko, es, fr, de, pt, ptOnly, it, ru];
