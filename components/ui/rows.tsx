import type { ReactNode } from "react";
import { Disclosure } from "./section";

const MAX_ROWS = 500;

interface RowsProps<Item> {
  items: readonly Item[];
  /** How many are in view at first. The rest are behind a disclosure. */
  first?: number;
  children(item: Item): ReactNode;
}

/** A card with a row for each item, of bounded size however many a remote party sends. */
export function Rows<Item>({ items, first = 12, children }: RowsProps<Item>): ReactNode {
  const list = (some: readonly Item[]): ReactNode => (
    <ul className="card divide-y">
      {some.map((item, index) => (
        <li key={index} className="px-4 py-3">
          {children(item)}
        </li>
      ))}
    </ul>
  );
  if (items.length === 0) return null;
  return (
    <>
      {list(items.slice(0, first))}
      {items.length > first && (
        <Disclosure title={`${(items.length - first).toLocaleString("en-US")} more`}>
          {list(items.slice(first, MAX_ROWS))}
          {items.length > MAX_ROWS && (
            <p className="text-muted">The page lists the first {MAX_ROWS}. The API returns them all.</p>
          )}
        </Disclosure>
      )}
    </>
  );
}
