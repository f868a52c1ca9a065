import * as z from "zod";
import { Problem } from "@/lib/core/problem";
import { getFeed } from "@/lib/operations/feed";
import { getDiff, getHistory, getObservation, pagingShape } from "@/lib/operations/history";
import { SUBJECT_KINDS, SUBJECTS, type SubjectKind } from "@/lib/subjects";
import { renderAtom } from "../atom";
import type { Route } from "../route";

const targetSchema = z
  .string()
  .describe(
    "The address or DID that was checked, of at most 2,048 characters. With a key, also a private target's `targetId` or published name.",
  );

/** A route whose operation takes `{kind, target}`, with the target under the kind's own parameter name. */
function targetRoute(kind: SubjectKind, name: string, shape: z.ZodRawShape = {}): Omit<Route, "operation"> {
  const { parameter } = SUBJECTS[kind];
  return {
    method: "GET",
    path: `/api/v1/${kind}/${name}`,
    request: z.object({ [parameter]: targetSchema, ...shape }),
    takesKey: true,
    read({ parameters }) {
      const target = parameters[parameter];
      if (target === undefined) throw new Problem("INVALID_REQUEST", `${parameter}: is required.`);
      return { ...parameters, kind, target };
    },
  };
}

const ATOM = { contentType: "application/atom+xml; charset=utf-8", render: renderAtom };

/** History, feeds, permalinks and comparison, for every kind of subject. */
export const historyRoutes: Route[] = [
  ...SUBJECT_KINDS.map((kind) => ({ ...targetRoute(kind, "history", pagingShape), operation: getHistory })),
  ...SUBJECT_KINDS.map((kind) => ({ ...targetRoute(kind, "feed"), operation: getFeed, response: ATOM })),
  {
    method: "GET",
    path: "/api/v1/observations/{id}",
    operation: getObservation,
    idDescription: "A result's `observationId`",
    takesKey: true,
  },
  { method: "GET", path: "/api/v1/diff", operation: getDiff, takesKey: true },
];
