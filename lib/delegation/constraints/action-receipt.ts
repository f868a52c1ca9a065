import * as z from "zod";
import { type Kind, NOT_REQUIRED } from "./constraint";

export const actionReceipt: Kind<boolean> = {
  spellings: { requireReceipt: z.boolean() },
  isOpen: (required) => !required,
  narrows: (child) => child,
  evaluate: (required) =>
    required ? { met: null, detail: "Only whoever runs the call can issue its receipt." } : NOT_REQUIRED,
};
