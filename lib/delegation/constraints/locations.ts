import * as z from "zod";
import { asciiLowerCase, quote } from "../wording";
import { allowList, countrySchema, lacks, listOf } from "./constraint";

const countryCodes = listOf(countrySchema.transform((code) => code.toUpperCase()));

export const countries = allowList<string>({
  spellings: { geofence: countryCodes, allowedCountries: countryCodes },
  narrows: (child, parent) => child.every((code) => parent.includes(code)),
  evaluate(allowed, { country }) {
    if (country === undefined) return lacks("country");
    const met = allowed.includes(country.toUpperCase());
    return { met, detail: `${country.toUpperCase()} is ${met ? "" : "not "}among the allowed countries.` };
  },
});

/** IDProva allows patterns here but defines no syntax for them, so only an exact name is a match. */
function lists(allowed: string[], server: string): boolean | null {
  if (allowed.includes(server)) return true;
  return allowed.some((entry) => entry.includes("*")) ? null : false;
}

export const servers = allowList<string>({
  spellings: { allowedServers: listOf(z.string().min(1).transform(asciiLowerCase)) },
  narrows(child, parent) {
    const added = child.find((server) => !parent.includes(server));
    return added === undefined || lists(parent, added);
  },
  evaluate(allowed, { server }) {
    if (server === undefined) return lacks("server");
    const met = lists(allowed, asciiLowerCase(server));
    const patterns = met === null ? " by name, and patterns are not matched" : "";
    return { met, detail: `${quote(server)} is ${met ? "" : "not "}among the allowed servers${patterns}.` };
  },
});
