export interface Options {
  /** The folder of reference data. */
  dataDir: string;
  /** Tool definitions to serve and analyse. */
  tools: { name: string; description?: string }[];
  /** A PostgreSQL on which databases may be created. */
  hasPostgres: boolean;
  /** The official Inspector's command, as words. */
  inspector: string[] | undefined;
}

export type Result =
  | { work: string; ours: number; peer: number; unit: string; atMost?: number; atLeast?: number }
  | { work: string; skipped: string };

export type Row = (options: Options) => Promise<Result[]>;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of each side's samples. The sides take turns, so that the machine's noise falls on all alike. */
export async function alternate<Side extends string>(
  { warmUp, rounds }: { warmUp: number; rounds: number },
  sides: Record<Side, () => Promise<number>>,
): Promise<Record<Side, number>> {
  const entries = Object.entries<() => Promise<number>>(sides).map(([side, sample]) => ({
    side,
    sample,
    samples: [] as number[],
  }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { sample, samples } of entries) samples.push(await sample());
  }
  return Object.fromEntries(
    entries.map(({ side, samples }) => [side, median(samples.slice(warmUp))]),
  ) as Record<Side, number>;
}

/** A fast wrong answer must not count. */
export function ensure(condition: unknown, what: string): void {
  if (!condition) throw new Error(`The benchmark expected ${what}.`);
}

export async function getText(url: string): Promise<string> {
  const response = await fetch(url);
  ensure(response.ok, `a 200 from ${url}, not ${response.status}`);
  return response.text();
}

/** The same tools under other names and wording, so that no cache has seen them. */
export function unseen(tools: Options["tools"], mark: number): Options["tools"] {
  return tools.map((tool) => ({
    ...tool,
    name: `${tool.name}_${mark}`,
    description: `${tool.description ?? ""} (${mark})`,
  }));
}
