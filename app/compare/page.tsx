import { ArrowLeftRight } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { readQuery, type SearchParams } from "@/app/_shared/submission";
import { call } from "@/app/service";
import { Comparison, comparisonPage } from "@/components/ui/comparison";
import { DataBrowser } from "@/components/ui/data-browser";
import { TextField } from "@/components/ui/fields";
import { ProblemNotice } from "@/components/ui/notice";
import { PageTitle } from "@/components/ui/section";

export const metadata: Metadata = { title: "Compare", robots: { index: false } };

/** People paste a permalink as readily as the id within it. */
function idIn(typed = ""): string {
  return /\/observations\/(\w+)/.exec(typed)?.[1] ?? typed.trim();
}

export default async function ComparePage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const query = await readQuery(searchParams);
  const [from, to] = [idIn(query.from), idIn(query.to)];
  const answer = from && to ? await call("getDiff", { from, to }) : null;
  return (
    <>
      <PageTitle title="Compare two observations">
        Any two stored results of one kind, field by field.
      </PageTitle>
      <form className="card grid items-end gap-3 p-4 sm:p-5 md:grid-cols-[1fr_1fr_auto]">
        <TextField name="from" label="From" placeholder="Permalink or id" defaultValue={from} required />
        <TextField name="to" label="To" placeholder="Permalink or id" defaultValue={to} required />
        <div className="flex gap-2">
          <button type="submit" className="button button-primary">
            Compare
          </button>
          {answer?.ok && (
            <a href={`?${new URLSearchParams({ from: to, to: from })}`} className="button">
              <ArrowLeftRight aria-hidden className="size-3.5" />
              Swap
            </a>
          )}
        </div>
      </form>
      {answer && !answer.ok && <ProblemNotice problem={answer.problem} />}
      {answer?.ok &&
        (query.data === undefined ? (
          <Comparison diff={answer.value} />
        ) : (
          <DataBrowser data={answer.value} page={comparisonPage(answer.value)} query={query} />
        ))}
    </>
  );
}
