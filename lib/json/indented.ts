/**
 * Indented JSON, unless the indentation would take more than `room` characters: then it is compact. Deep
 * nesting costs a sender two bytes a level, and would cost us two for every value beneath it.
 */
export function indentedJson(value: unknown, room: number): string {
  let left = room;
  const fits = (part: unknown, depth: number): boolean => {
    left -= 2 * depth + 1;
    if (left < 0) return false;
    return (
      typeof part !== "object" ||
      part === null ||
      Object.values(part).every((inner) => fits(inner, depth + 1))
    );
  };
  return JSON.stringify(value ?? null, null, fits(value, 0) ? 2 : 0);
}
