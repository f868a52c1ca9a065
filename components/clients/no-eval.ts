import { config } from "zod";

// Zod otherwise tries `new Function` as its first schema is built, which the Content-Security-Policy reports.
config({ jitless: true });
