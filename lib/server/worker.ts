import { perform, type Task } from "@/lib/check/steps";
import { isProblem, type ProblemCode } from "@/lib/core/problem";
import { loadSubject } from "@/lib/subjects";

/** A thrown `Problem` would lose its code between threads. */
export type WorkerAnswer = { output: unknown } | { code: ProblemCode; detail: string };

export default async function work(task: Task): Promise<WorkerAnswer> {
  try {
    return { output: perform(task, await loadSubject(task.kind)) };
  } catch (error) {
    if (!isProblem(error)) throw error;
    return { code: error.code, detail: error.message };
  }
}
