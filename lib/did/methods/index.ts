import type { DidMethod } from "../method";
import { aid } from "./aid";
import { jwk } from "./jwk";
import { key } from "./key";
import { wba } from "./wba";
import { web } from "./web";
import { webvh } from "./webvh";

export const METHODS: readonly DidMethod[] = [key, jwk, web, wba, webvh, aid];
