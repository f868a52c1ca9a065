import { curlOf, VARIABLE } from "./curl";
import { allSamples } from "./index";
import { type Source, VARIABLES } from "./sample";

/** What to do before a sample: run another route's, or set a variable to a value of one's own. */
export type SampleStep = RunStep | { variable: string; meaning: string };

interface RunStep {
  run: string;
  operationId: string;
  /** The variables to set from its answer. */
  set: Record<string, Source>;
}

export interface DescribedSample {
  /** Where OpenAPI viewers look for samples. */
  "x-codeSamples": { lang: string; label: string; source: string }[];
  "x-sample": { before: SampleStep[]; answer?: unknown };
}

/** `GET /api/v1/mcp/inspect` is `getMcpInspect`. */
export function operationIdOf(route: string): string {
  const [method = "", path = ""] = route.split(" ");
  const words = path.replace(/^\/api(\/v1)?|\{\w+\}/g, "").match(/[a-z\d]+/g) ?? [];
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

/** Returns a function that gives a route's sample in the form that the OpenAPI document holds it. */
export function sampleDescriber(base: string): (route: string) => DescribedSample | undefined {
  const samples = allSamples(base);

  /** Adds what `route` needs to `steps`, each step after those that it needs in turn. */
  function addSteps(route: string, steps: Map<string, SampleStep>): Map<string, SampleStep> {
    const { after, answer: _, ...request } = samples[route] ?? {};
    const run = (earlier: string, set: RunStep["set"] = {}): void => {
      const known = addSteps(earlier, steps).get(earlier) as RunStep | undefined;
      steps.set(earlier, {
        run: earlier,
        operationId: operationIdOf(earlier),
        set: { ...known?.set, ...set },
      });
    };
    for (const [, variable = ""] of JSON.stringify(request).matchAll(VARIABLE)) {
      const source = VARIABLES[variable];
      if (!source) throw new Error(`The sample of ${route} uses an unknown variable, ${variable}.`);
      if ("from" in source) {
        const { from, ...where } = source;
        run(from, { [variable]: where });
      } else steps.set(variable, { variable, ...source });
    }
    if (after) run(after);
    return steps;
  }

  return (route) => {
    const sample = samples[route];
    return (
      sample && {
        "x-codeSamples": [
          { lang: "Shell", label: "curl", source: curlOf(base, sample.route ?? route, sample) },
        ],
        "x-sample": { before: [...addSteps(route, new Map()).values()], answer: sample.answer },
      }
    );
  };
}
