import { isProblem, Problem } from "@/lib/core/problem";
import { isDiskFull } from "./disk-space";

const NOT_ANSWERING = "The database is not answering. Try again shortly.";
const FULL = "The database's disk is full, so nothing new can be stored until the operator frees space.";

/** Makes every failure of a repository's methods one `STORE_UNAVAILABLE` problem, which keeps its cause. */
export function failingAsProblem<T extends object>(repository: T): T {
  return new Proxy(repository, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return async (...args: unknown[]) => {
        try {
          return await member.apply(target, args);
        } catch (cause) {
          if (isProblem(cause)) throw cause;
          const [detail, retryAfterSeconds] = isDiskFull(cause) ? [FULL, 60] : [NOT_ANSWERING, 5];
          throw new Problem("STORE_UNAVAILABLE", detail, { cause, retryAfterSeconds });
        }
      };
    },
  });
}
