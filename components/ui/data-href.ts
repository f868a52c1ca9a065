/** The address at which a page shows its data at `pointer`, from the item or character `start`. */
export function dataHref(page: string, pointer: string, start = 0): string {
  const query = new URLSearchParams({ data: pointer, ...(start > 0 && { start: String(start) }) });
  return `${page}${page.includes("?") ? "&" : "?"}${query}`;
}
