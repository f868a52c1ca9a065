"use client";

import { type ReactNode, useContext } from "react";
import { CheckedForm } from "@/components/ui/checked-form";
import { Select, TextField } from "@/components/ui/fields";
import { describeInterval, offeredIntervals } from "./interval";

export function IntervalField({ seconds, minSeconds }: { seconds: number; minSeconds: number }): ReactNode {
  const offered = [...new Set([...offeredIntervals(minSeconds), seconds])].sort((a, b) => a - b);
  return (
    <Select name="intervalSeconds" label="How often" defaultValue={seconds}>
      {offered.map((value) => (
        <option key={value} value={value}>
          {describeInterval(value)}
        </option>
      ))}
    </Select>
  );
}

/** Starts a field with what was sent for the result on screen. As an attribute, a secret would be in the HTML. */
function useCheckedValue(name: string): (field: HTMLInputElement | null) => void {
  const value = useContext(CheckedForm)?.get(name);
  return (field) => {
    if (!field || typeof value !== "string" || field.dataset.filled) return;
    field.value = value;
    field.dataset.filled = "true";
  };
}

const SECRET = { type: "password", autoComplete: "new-password" } as const;

export function KeptHeaderFields({ required }: { required?: boolean }): ReactNode {
  return (
    <div className="grid gap-3.5 sm:grid-cols-[12rem_minmax(0,1fr)]">
      <TextField
        ref={useCheckedValue("headerName")}
        name="keptName"
        label="Header to send"
        defaultValue="Authorization"
      />
      <TextField
        ref={useCheckedValue("headerValue")}
        name="keptValue"
        label="Credential to keep"
        placeholder="Bearer …"
        hint="A watch keeps it encrypted, sends it only to this server, and deletes it when you delete the watch."
        required={required}
        {...SECRET}
      />
    </div>
  );
}

/** For a target whose address is shown with its credential blanked. `parameter` names the check form's field. */
export function KeptUrlField({ parameter }: { parameter: string }): ReactNode {
  return (
    <TextField
      ref={useCheckedValue(parameter)}
      name="target"
      label="Whole address, with its key"
      hint="A watch keeps it encrypted, and deletes it when you delete the watch."
      required
      {...SECRET}
    />
  );
}
