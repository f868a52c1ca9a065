import type { ReactNode } from "react";
import { LastResult, type ResultView } from "@/app/_shared/result";
import { CheckForm } from "@/components/ui/check-form";
import { type Example, ExampleResult, Examples } from "@/components/ui/examples";
import { Introduction, type Point } from "@/components/ui/introduction";
import type { CheckAction, Values } from "@/components/ui/outcome";
import { SUBJECTS, type SubjectKind } from "@/lib/subjects";
import type { PanelProps, Tab } from "./tab";

interface InspectionParts<Result, Offline extends Example> {
  kind: SubjectKind;
  action: CheckAction;
  Fields(props: { values: Values }): ReactNode;
  View: ResultView<Result>;
  configFields?: readonly string[];
  points: readonly Point[];
  examples: readonly Offline[];
  showExample(example: Offline): ReactNode | Promise<ReactNode>;
}

/** The working parts of a tab whose results are stored. It opens on an example, the last result or its points. */
export function inspectionPanel<Result, Offline extends Example>(
  parts: InspectionParts<Result, Offline>,
): Pick<Tab, "action" | "Panel" | "stored"> {
  const { kind, action, Fields, View, configFields, points, examples, showExample } = parts;
  async function Panel({ query, state }: PanelProps): Promise<ReactNode> {
    const example = examples.find(({ id }) => id === query.example);
    const initial = example ? (
      <ExampleResult example={example}>{await showExample(example)}</ExampleResult>
    ) : (
      <LastResult kind={kind} query={query} View={View}>
        <Introduction points={points} />
      </LastResult>
    );
    const aside = <Examples tab={state.tab} examples={examples} />;
    return (
      <CheckForm
        action={action}
        state={state}
        aside={aside}
        initial={initial}
        opensOnAnswer={Boolean(example ?? query[SUBJECTS[kind].parameter])}
        configFields={configFields}
      >
        <Fields values={state.values} />
      </CheckForm>
    );
  }
  return { action, Panel, stored: { kind, View } };
}
