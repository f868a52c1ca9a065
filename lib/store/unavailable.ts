import { isProblem, Problem } from "@/lib/core/problem";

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
          throw new Problem("STORE_UNAVAILABLE", "The database is not answering. Try again shortly.", {
            cause,
            retryAfterSeconds: 5,
          });
        }
      };
    },
  });
}
