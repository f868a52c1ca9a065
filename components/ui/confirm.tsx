import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "./action-form";
import { Submit } from "./fields";

interface ConfirmProps {
  /** What unfolds the question: "Delete this watch". */
  title: string;
  /** The button that does it: "Yes, delete it". */
  button: string;
  action: FormAction;
  values?: Record<string, string>;
  /** What will happen. */
  children: ReactNode;
}

/** An action that cannot be undone, and so takes two steps. */
export function Confirm({ title, button, action, values, children }: ConfirmProps): ReactNode {
  return (
    <ActionForm title={title} action={action} values={values} className="justify-items-start pb-2 pl-5">
      <p className="text-[13px]">{children}</p>
      <Submit secondary>{button}</Submit>
    </ActionForm>
  );
}
