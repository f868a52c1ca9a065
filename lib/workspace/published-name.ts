import * as z from "zod";

/** It has no colon, so a name can never pass for a URL that the service checked itself. */
export const publishedNameSchema = z
  .string()
  .trim()
  .regex(/^[\p{L}\d@][\p{L}\d@._/ -]{0,99}$/u, "must be 1 to 100 letters, digits, spaces or . _ - / @");
