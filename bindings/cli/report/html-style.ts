/** The matrix's style sheet. A mark's class sets `--ink` and `--wash`, from which all its parts are coloured. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --paper: #fff; --sunken: #f2f4f7; --line: #dde1e7; --text: #1b2029; --faint: #59626f;
  --accent: #1d5fd1; --green: #17703a; --red: #bb1f2e; --violet: #8332b8; --amber: #855700;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0f1217; --paper: #171b22; --sunken: #1e232c; --line: #2d343f; --text: #e4e8ee; --faint: #9ba5b3;
    --accent: #7fb0ff; --green: #5bcf87; --red: #ff8a8f; --violet: #d2a0ff; --amber: #e8b64f;
  }
}
.pass, .fixed { --ink: var(--green) }
.fail, .regressed, .problem { --ink: var(--red) }
.error { --ink: var(--violet) }
.known, .changed { --ink: var(--amber) }
.unexpected, .added { --ink: var(--accent) }
.skip, .removed { --ink: var(--faint) }
.chip, .kind, .explanation, .problem { --wash: color-mix(in srgb, var(--ink) 11%, var(--paper)) }

* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 78rem; margin: auto; padding: 2.5rem clamp(.75rem, 3vw, 2rem) }
h1, h2, p, ul, ol, dl, dd, pre { margin: 0; padding: 0 }
ul, ol { list-style: none }
h1 { font-size: 1.75rem; letter-spacing: -.02em }
h2 { font-size: 1rem; overflow-wrap: anywhere }
small { color: var(--faint); font-size: .8125rem; font-weight: 400 }
code, pre { font: .8125rem/1.55 var(--mono); overflow-wrap: anywhere }
pre { padding: .5rem .75rem; border-radius: 6px; background: var(--sunken); white-space: pre-wrap }
i { display: inline-block; width: 1.25em; color: var(--ink); font-style: normal; font-weight: 700; text-align: left }
button, summary, label { cursor: pointer }
button { border: 0; background: none; color: inherit; font: inherit }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
.lead, .facts, .note, .absent, .empty, dt { color: var(--faint) }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: 1rem; margin: 1.5rem 0 }
.card, .changes, .matrix { border: 1px solid var(--line); border-radius: 10px; background: var(--paper) }
.card { display: flex; flex-direction: column; gap: .5rem; padding: 1rem 1.125rem }
.score { color: var(--faint); line-height: 1.2 }
.score b { color: var(--text); font-size: 1.75rem; letter-spacing: -.02em }
.bar { display: flex; gap: 2px; height: 8px; overflow: hidden; border-radius: 4px }
.bar span { min-width: 4px; background: var(--ink) }
.bar .skip { opacity: .35 }
.tallies, .facts { display: flex; flex-wrap: wrap; gap: .125rem .875rem; font-size: .8125rem }
.facts { margin-top: auto; padding-top: .25rem; font-size: .75rem; overflow-wrap: anywhere }
.problem, .explanation {
  padding: .5rem .75rem; border-radius: 6px; background: var(--wash); white-space: pre-wrap; overflow-wrap: anywhere;
}
.problem { color: var(--ink); font-size: .8125rem }

.changes { margin: 0 0 1rem; padding: .75rem 1.125rem }
.changes li { display: flex; align-items: baseline; gap: .75rem; margin-top: .5rem }
.changes li span { color: var(--faint); font-size: .8125rem; white-space: nowrap }
.kind {
  flex: 0 0 6rem; border-radius: 6px; background: var(--wash); color: var(--ink); font-size: .8125rem;
  text-align: center;
}

.filters { display: flex; flex-wrap: wrap; gap: .5rem; margin: 1.5rem 0 .75rem }
.filters label { padding: .3rem .75rem; border: 1px solid var(--line); border-radius: 8px; background: var(--paper) }
.filters label:has(:checked) { border-color: var(--accent) }
.filters input { margin: 0 .25rem 0 0; accent-color: var(--accent); vertical-align: -.1em }
.filters b { margin-left: .25rem; color: var(--faint); font-size: .8125rem }
.filters:has(#failures:checked) + .matrix :is(.case, tbody):not(.failure),
.filters:has(#disputes:checked) + .matrix :is(.case, tbody):not(.disputed) { display: none }
.empty { display: none; padding: 2rem; text-align: center }
.filters:has(#failures:checked) + .matrix:not(.failure) .empty,
.filters:has(#disputes:checked) + .matrix:not(.disputed) .empty { display: block }

.matrix { max-height: calc(100vh - 2rem); overflow: auto }
table { width: 100%; border-spacing: 0 }
th, td { padding: .3rem .75rem; border-bottom: 1px solid var(--line); text-align: left }
th:first-child { padding-left: 1.125rem }
tbody:last-of-type tr:last-child > * { border-bottom: 0 }
thead th { position: sticky; top: 0; z-index: 2; padding-block: .625rem; background: var(--paper) }
thead th + th { width: 10.5rem }
.case th {
  position: sticky; left: 0; min-width: 10rem; background: var(--paper);
  font: .8125rem/1.4 var(--mono); overflow-wrap: anywhere;
}
.case:hover > * { background: var(--sunken) }
.suite th { background: var(--sunken); color: var(--faint); font-size: .8125rem }
.absent { padding-left: 1.375rem; font-size: .8125rem; white-space: nowrap }
.chip {
  padding: .15rem .625rem; border-radius: 6px; background: var(--wash); color: var(--ink);
  font-size: .8125rem; font-weight: 600; white-space: nowrap;
}
td > .chip { width: 100%; text-align: left }
td > .chip:is(.pass, .skip) { background: none; font-weight: 400 }
td > .chip:hover, td > .chip:has(+ :popover-open) { box-shadow: inset 0 0 0 1.5px var(--ink) }

[popover] {
  inset: 0 0 0 auto; width: min(42rem, 100vw); height: 100%; margin: 0; padding: 0 1.5rem 2rem; overflow: auto;
  border: 0; border-left: 1px solid var(--line); background: var(--paper); color: var(--text);
  box-shadow: -1rem 0 3rem #0003;
}
[popover] > * + * { margin-top: 1rem }
.heading {
  position: sticky; top: 0; display: grid; grid-template-columns: 1fr auto; align-items: start; gap: .5rem;
  padding: 1.25rem 0 1rem; border-bottom: 1px solid var(--line); background: var(--paper);
}
.heading h2 { font-family: var(--mono) }
.heading p { display: flex; flex-wrap: wrap; align-items: baseline; gap: .75rem; color: var(--faint) }
.heading button { width: 1.75rem; height: 1.75rem; padding: 0; border-radius: 6px; color: var(--faint) }
.heading button:hover { background: var(--sunken) }
.mismatches li { margin-top: 1.25rem; padding-left: .875rem; border-left: 3px solid var(--red) }
.mismatches p { overflow-wrap: anywhere }
.mismatches code { font-weight: 700 }
.mismatches dl { display: grid; grid-template-columns: 1fr 1fr; gap: .75rem; margin-top: .375rem }
dt, .note { font-size: .75rem }
[popover] summary { margin-bottom: .375rem; font-size: .875rem; font-weight: 600 }

@media print { .matrix { max-height: none } .filters { display: none } }
`;
