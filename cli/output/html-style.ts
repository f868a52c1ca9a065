/** The colours are those of app/globals.css. Paper always gets the light ones. */
export const STYLE = `
:root {
  color-scheme: light;
  --page: #fafafa; --surface: #fff; --sunken: #f4f4f5; --line: #e4e4e7; --ink: #18181b; --muted: #5b5b66;
  --accent: #3450d8; --good: #136c3a; --good-soft: #e9f7ee; --warn: #8a4f00; --warn-soft: #fdf3dc;
  --bad: #b91c2c; --bad-soft: #fdeeee;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #0c0c0e; --surface: #141417; --sunken: #1c1c20; --line: #28282e; --ink: #ededf0; --muted: #a2a2ad;
    --accent: #93a6ff; --good: #5fd08d; --good-soft: #12281b; --warn: #f0b955; --warn-soft: #2e2310;
    --bad: #ff8f92; --bad-soft: #351719;
  }
}
* { box-sizing: border-box; margin: 0; padding: 0; }
body {
  max-width: 62rem; margin: 0 auto; padding: 2rem 1rem; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif; font-variant-ligatures: none; overflow-wrap: anywhere;
}
code { font: 0.93em ui-monospace, Menlo, Consolas, monospace; font-variant-ligatures: none; }
p, dd, code { unicode-bidi: isolate; }
a { color: var(--accent); }
h1 { font-size: 1.6rem; }
h2 { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.75rem; font-size: 1.15rem; }
h2 code, li p:first-child > code:first-child { font-weight: 600; }
h3 { margin: 1.25rem 0 0.25rem; font-size: 0.95rem; }
h2, h3, .verdict { break-after: avoid; }
header p, small, dt, .remark { color: var(--muted); }
article { margin-top: 1.25rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: 8px; background: var(--surface); }
.verdict { margin-top: 0.5rem; font-size: 1rem; }
li { display: grid; grid-template-columns: 10.5rem minmax(0, 1fr); gap: 0.25rem 0.75rem; padding: 0.45rem 0; border-top: 1px solid var(--line); }
li.remark { display: block; padding: 0.15rem 0; border: 0; }
li, tr { break-inside: avoid; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 0.15rem 0.5rem; margin-top: 0.25rem; }
.quote { padding: 0.1rem 0.25rem; border-radius: 4px; background: var(--sunken); white-space: pre-wrap; }
.badge { place-self: start; padding: 0.1rem 0.5rem; border-radius: 4px; background: var(--sunken); color: var(--muted); font-size: 0.75rem; font-weight: 600; }
h2 .badge { place-self: center; }
.good, .warn, .bad { color: var(--tone); }
.good { --tone: var(--good); --soft: var(--good-soft); }
.warn { --tone: var(--warn); --soft: var(--warn-soft); }
.bad { --tone: var(--bad); --soft: var(--bad-soft); }
:is(.badge, .quote):is(.good, .warn, .bad) { background: var(--soft); color: var(--tone); }
.table { margin-top: 1rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; text-align: left; overflow-wrap: normal; }
th, td { padding: 0.4rem 1rem 0.4rem 0; border-bottom: 1px solid var(--line); vertical-align: top; }
tbody th { min-width: 7rem; font-weight: 400; overflow-wrap: anywhere; }
@media screen and (max-width: 36rem) {
  thead { display: none; }
  tr { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: 0.4rem 0; border-top: 1px solid var(--line); }
  th, td { padding: 0; border: 0; }
  tbody th { width: 100%; }
  td::before { content: attr(data-title) ": "; color: var(--muted); }
  article { padding: 1rem 0.75rem; }
  li { grid-template-columns: minmax(0, 1fr); }
}
@page { margin: 16mm; }
@media print {
  body { max-width: none; padding: 0; background: none; font-size: 10pt; }
  article { padding: 1rem 0 0; border-width: 2px 0 0; border-radius: 0; }
  a { color: inherit; text-decoration: none; }
  .badge { border: 1px solid; }
  .table { overflow: visible; }
}
`;
