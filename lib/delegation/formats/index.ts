import { dat } from "./dat";
import type { Format } from "./format";
import { receipt } from "./receipt";

export const FORMATS: Format[] = [receipt, dat];
