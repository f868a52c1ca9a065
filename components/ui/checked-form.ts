"use client";

import { createContext } from "react";

/** The fields as they were sent for the result on screen. It lets a watch keep a credential without retyping. */
export const CheckedForm = createContext<FormData | null>(null);
