import type { ReactNode } from "react";
import type { Example } from "@/components/ui/examples";
import { CHECK_FORM_ID } from "@/components/ui/outcome";
import type { DemoFormat, DemoVariant } from "@/lib/delegation/demo";

const FORMATS: { format: DemoFormat; name: string }[] = [
  { format: "receipt", name: "DID.is receipts" },
  { format: "dat", name: "IDProva tokens" },
];

const VARIANTS: { variant: DemoVariant; word: string; about: string }[] = [
  { variant: "valid", word: "Valid", about: "Each link grants less than its parent, for a shorter time." },
  { variant: "widened", word: "Widened", about: "The second link adds something that it was never granted." },
  {
    variant: "expired",
    word: "Expired",
    about: "The last link ran out, though those above it are in force.",
  },
  {
    variant: "altered",
    word: "Altered",
    about: "The last link's capabilities were edited after it was signed.",
  },
];

export const DEMOS: (Example & { format: DemoFormat; variant: DemoVariant; word: string })[] =
  FORMATS.flatMap(({ format, name }) =>
    VARIANTS.map((kind) => ({
      ...kind,
      format,
      id: `${format}-${kind.variant}`,
      label: `${kind.word} ${name}`,
    })),
  );

/** Buttons of the form, not links: each signs a chain afresh, and tokens never go in an address. */
export function DemoButtons(): ReactNode {
  return (
    <fieldset aria-label="Sign a demo chain" className="flex min-w-0 flex-wrap gap-x-6 gap-y-2 text-[13px]">
      {FORMATS.map(({ format, name }) => (
        <div key={format} className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
          <span className="mr-0.5 text-muted max-sm:w-full">Demo {name}</span>
          {DEMOS.filter((demo) => demo.format === format).map(({ id, label, word, about }) => (
            <button
              key={id}
              type="submit"
              form={CHECK_FORM_ID}
              name="intent"
              value={id}
              aria-label={label}
              title={about}
              className="cursor-pointer rounded-full border bg-surface px-2.5 py-0.5 hover:border-accent hover:text-accent"
            >
              {word}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
