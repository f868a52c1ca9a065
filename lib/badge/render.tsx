import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ReactElement } from "react";
import satori, { type Font } from "satori";
import type { BadgeFace } from "./face";

/** Each keeps white text at a contrast of 4.5 or more. */
const COLOURS: Record<BadgeFace["colour"], string> = {
  grey: "#6b7280",
  blue: "#2563eb",
  green: "#15803d",
  amber: "#b45309",
  red: "#b91c1c",
};
const HEIGHT = 20;

const geistDist = path.dirname(createRequire(import.meta.url).resolve("geist/font/sans"));
const FONTS: Font[] = [
  { name: "Geist", data: readFileSync(path.join(geistDist, "fonts/geist-sans/Geist-Medium.ttf")) },
];

function half(text: string, backgroundColor: string, borderRadius: string): ReactElement {
  return (
    <div style={{ display: "flex", alignItems: "center", padding: "0 7px", backgroundColor, borderRadius }}>
      {text}
    </div>
  );
}

/** Glyphs are drawn as paths, so a badge looks the same without the font. A face holds no remote text. */
export async function renderBadge({ label, words, colour }: BadgeFace): Promise<string> {
  const svg = await satori(
    <div style={{ display: "flex", height: HEIGHT, fontSize: 11, color: "#fff", whiteSpace: "nowrap" }}>
      {half(label, "#27272a", "3px 0 0 3px")}
      {half(words, COLOURS[colour], "0 3px 3px 0")}
    </div>,
    { height: HEIGHT, fonts: FONTS },
  );
  return svg.replace(">", ` role="img" aria-label="${label}: ${words}"><title>${words}</title>`);
}
