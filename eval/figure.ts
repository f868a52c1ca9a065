/** One measured figure. `npm run eval` fails when it is on the wrong side of its bound. */
export interface Figure {
  name: string;
  value: number;
  /** The counts behind the value, or what was missed. */
  detail?: string;
  atLeast?: number;
  atMost?: number;
  /** What is aimed for, where that is above `atLeast`. Falling short is printed, and does not fail. */
  target?: number;
}

export interface SuiteOptions {
  /** The folder that `npm run corpus` wrote. */
  corpusDir?: string;
  /** Whether text and names from the held-out servers may be printed. */
  showHeldOut?: boolean;
}

/** Each file in `eval/suites` exports one, as its default. `dataDir` is the folder of reference data. */
export type Suite = (dataDir: string, options: SuiteOptions) => Promise<Figure[]>;
