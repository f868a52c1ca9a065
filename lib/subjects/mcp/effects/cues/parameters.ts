import { type Cue, WEIGHT } from "../cue";
import type { Definition } from "../definition";
import { citeParameter, type Parameter } from "../parameters";
import { REASONS } from "../reasons";

interface Telltale extends Pick<Cue, "writes" | "weight" | "why"> {
  matches: (parameter: Parameter) => boolean;
}

const OUTPUT_FILE =
  /^(?:output|out|save|dest|destination|download|export)_(?:to|path|file|dir|directory|folder|filename|file_path)$/;

const TELLTALES: readonly Telltale[] = [
  {
    matches: ({ key }) =>
      /^(?:mark_(?:as_)?(?:read|seen)$|(?:delete|remove)_after(?:_read|wards|$)|create_if_)/.test(key),
    writes: true,
    weight: WEIGHT.decisive,
    why: REASONS.writeSwitch,
  },
  {
    matches: ({ key }) => /^(?:delete|purge|wipe|erase)(?:_(?:all|files?|originals?|source))?$/.test(key),
    writes: true,
    weight: WEIGHT.decisive,
    why: REASONS.writeSwitch,
  },
  {
    matches: ({ key }) =>
      /^(?:dry_run|confirm|confirmed|idempotency_key|overwrite|commit_message)$/.test(key),
    writes: true,
    weight: WEIGHT.weak,
    why: REASONS.writeParameter,
  },
  {
    matches: ({ key, required }) => required && OUTPUT_FILE.test(key),
    writes: true,
    weight: WEIGHT.firm,
    why: REASONS.outputFile,
  },
  {
    matches: ({ key }) =>
      /^(?:limit|cursor|offset|page_size|per_page|page_token|max_results|sort_by)$/.test(key),
    writes: false,
    weight: WEIGHT.weak,
    why: REASONS.pagingParameter,
  },
];

export function parameterCues({ parameters }: Definition): Cue[] {
  return TELLTALES.flatMap(({ matches, writes, weight, why }) => {
    const parameter = parameters.find((candidate) => !candidate.nested && matches(candidate));
    return parameter ? [{ ...citeParameter(parameter, why), writes, weight }] : [];
  });
}
