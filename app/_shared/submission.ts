import { headers } from "next/headers";
import type { FormState, Values } from "@/components/ui/outcome";

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/**
 * What an action leaves for the page that Next renders after it, in the same request. Pasted tokens and private
 * results can travel in no address or cookie, and the request's headers object lives exactly as long as it does.
 */
const submissions = new WeakMap<object, FormState>();

export async function keepSubmission(state: FormState): Promise<void> {
  submissions.set(await headers(), state);
}

export async function readQuery(searchParams: SearchParams): Promise<Values> {
  return Object.fromEntries(
    Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]),
  );
}

/** What a page's form starts from: the submission that the page answers, or else its address. */
export async function openPage(searchParams: SearchParams): Promise<{ query: Values; state: FormState }> {
  const submitted = submissions.get(await headers());
  if (submitted) return { query: {}, state: submitted };
  const query = await readQuery(searchParams);
  return { query, state: { tab: query.tab ?? null, values: query, view: null } };
}

/** What Next gives a page whose path has an `[id]`. */
export interface IdPageProps {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}
