/** One measured figure. `npm run eval` fails when it is on the wrong side of a bound that it has reached. */
export interface Figure {
  name: string;
  value: number;
  /** The counts behind the value, or what was missed. */
  detail?: string;
  atLeast?: number;
  atMost?: number;
}

/** Each file in `eval/suites` exports one, as its default. `dataDir` is the folder of reference data. */
export type Suite = (dataDir: string) => Promise<Figure[]>;
