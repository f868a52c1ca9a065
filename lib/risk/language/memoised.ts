const REMEMBERED_TOKENS = 20_000;

/** Remembers answers for short tokens. V8 copies those, where a longer one would keep its whole text in memory. */
export function memoised<Answer>(compute: (token: string) => Answer): (token: string) => Answer {
  const answers = new Map<string, Answer>();
  return (token) => {
    let answer = answers.get(token);
    if (answer === undefined) {
      answer = compute(token);
      if (answers.size >= REMEMBERED_TOKENS) answers.clear();
      if (token.length < 13) answers.set(token, answer);
    }
    return answer;
  };
}
