import type { ReactNode } from "react";
import { numeral } from "@/lib/core/wording";
import { fitting, SHARES } from "./budget";
import { Omitted } from "./omitted";
import { Disclosure } from "./section";

interface RowsProps<Item> {
  items: readonly Item[];
  /** How many are in view at first. The rest are behind a disclosure. */
  first?: number;
  /** Where these items are in the result, as a JSON pointer. */
  pointer?: string;
  /** How many items come before these, in the list at `pointer`. */
  offset?: number;
  share?: number;
  /** Needed where a row shows much less, or much more, than the item's own texts. */
  weightOf?(item: Item): number;
  children(item: Item, index: number): ReactNode;
}

/** A card with a row for each item that fits the list's share of the page. */
export function Rows<Item>(props: RowsProps<Item>): ReactNode {
  const { items, first = 12, pointer, offset = 0, share = SHARES.list, weightOf, children } = props;
  const list = (some: readonly Item[], start = 0): ReactNode => (
    <ul className="card divide-y">
      {some.map((item, index) => (
        <li key={index} className="px-4 py-3">
          {children(item, start + index)}
        </li>
      ))}
    </ul>
  );
  if (items.length === 0) return null;
  const shown = fitting(items, share, weightOf);
  return (
    <>
      {list(shown.slice(0, first))}
      {shown.length > first && (
        <Disclosure title={`${numeral(shown.length - first)} more`}>
          {list(shown.slice(first), first)}
        </Disclosure>
      )}
      {shown.length < items.length && (
        <Omitted
          what={`${numeral(items.length - shown.length)} more`}
          pointer={pointer}
          start={pointer ? offset + shown.length : 0}
        />
      )}
    </>
  );
}
