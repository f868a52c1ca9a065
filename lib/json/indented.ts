/**
 * Indented JSON, unless the indentation would take more than `room` characters: then it is compact. Deep
 * nesting costs a sender two bytes a level, and would cost us two for every value beneath it.
 */
export function indentedJson(value: unknown, room: number): string {
  let left = room;
  const fits = (part: object, depth: number): boolean => {
    const members = Object.values(part);
    left -= members.length * (2 * depth + 1);
    return (
      left >= 0 &&
      members.every((inner) => typeof inner !== "object" || inner === null || fits(inner, depth + 1))
    );
  };
  return JSON.stringify(value ?? null, null, fits([value], 0) ? 2 : 0);
}
