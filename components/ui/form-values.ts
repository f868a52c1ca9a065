type Field = HTMLInputElement | HTMLTextAreaElement;

export type FieldValues = Record<string, string | boolean | File | undefined>;

function isField(element: unknown): element is Field {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

function currentValue(field: Field): FieldValues[string] {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  if (field instanceof HTMLInputElement && field.type === "file") return field.files?.[0];
  return field.value.trim();
}

function servedValue(field: Field): FieldValues[string] {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.defaultChecked;
  return field.type === "file" ? undefined : field.defaultValue.trim();
}

/** What the fields hold now, or held as the page was served. `new FormData` would count as sending the form. */
export function readFields(form: HTMLFormElement, when: "now" | "served" = "now"): FieldValues {
  const fields = [...form.elements].filter(isField).filter(({ type }) => type !== "hidden");
  const read = when === "now" ? currentValue : servedValue;
  return Object.fromEntries(fields.map((field) => [field.name, read(field)]));
}

export function sameValues(a: FieldValues, b: FieldValues): boolean {
  return Object.keys(a).every((name) => a[name] === b[name]);
}

export function fillFields(form: HTMLFormElement, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (!isField(field)) continue;
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
