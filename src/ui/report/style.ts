import { Markup } from './html.js';

export const style = new Markup(`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2028; --quiet: #586271; --line: #d9dee5;
  --good: #146c36; --bad: #b3261e; --warn: #855400; --bar: #3569c8; --added: #e0f6e6; --removed: #fde8e6; }
@media (prefers-color-scheme: dark) { :root { --page: #101318; --card: #191e26; --ink: #e5e9ef; --quiet: #9ba6b5;
  --line: #303845; --good: #62cf8a; --bad: #ff8f86; --warn: #ecbb58; --bar: #79a7f5; --added: #143021; --removed: #3b1c1c; } }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 60rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: .1rem 0 .4rem; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 1.8rem 0 .6rem; font-size: 1.1rem; }
h3 { margin: 1rem 0 .3rem; font-size: .9rem; }
p { margin: .4rem 0; }
a { color: var(--bar); }
header, figure, details, .card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
header { padding: 1rem 1.2rem; border-left: 6px solid var(--tone); }
header h1, .tone { color: var(--tone); }
.completed, .pass, .done { --tone: var(--good); }
.failed, .retry { --tone: var(--bad); }
.paused, .flaky, .wait, .pause, .caution, .parked { --tone: var(--warn); }
.running, .cancelled { --tone: var(--bar); }
.open, .skipped { --tone: var(--quiet); }
.tone { font-weight: 600; }
.tally { margin: .1rem 0; font-size: 1.7rem; font-weight: 700; line-height: 1.2; }
.tally + h1 { font-size: 1.1rem; }
.lines { white-space: pre-line; }
.quiet { color: var(--quiet); font-size: .85rem; font-weight: 400; }
.facts { display: flex; flex-wrap: wrap; gap: .4rem 2rem; margin: .8rem 0 0; }
.facts dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
.card { padding: .3rem 1rem; margin: 0; list-style: none; }
.card > li { padding: .45rem 0; }
.card > li + li { border-top: 1px solid var(--line); }
.row { display: grid; grid-template-columns: 7rem 8.5rem 1fr auto; gap: 0 .8rem; align-items: baseline; }
.event { display: grid; grid-template-columns: 7rem 1fr; gap: .8rem; align-items: baseline; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); gap: .8rem; }
figure { margin: 0; padding: .7rem .9rem; }
figcaption, .axis { display: flex; justify-content: space-between; align-items: baseline; gap: .5rem; font-weight: 600; }
.axis { font-weight: 400; }
svg { display: block; width: 100%; height: 6.5rem; margin-top: .5rem; border-bottom: 1px solid var(--line); fill: var(--bar); }
.score svg { height: 14rem; }
.score line { stroke: var(--bar); stroke-width: 2; }
.score .grid { stroke: var(--line); stroke-width: 1; }
.score text { fill: var(--quiet); font-size: .8rem; }
.try-kept { fill: var(--good); }
.try-failed { fill: var(--bad); }
.try-idle { fill: var(--quiet); }
.try-no-gain { fill: var(--card); stroke: var(--quiet); stroke-width: 1.5; }
rect.added { fill: var(--good); }
rect.removed { fill: var(--bad); }
.worker { display: grid; grid-template-columns: 4.5rem 1fr; margin-bottom: .3rem; }
.worker > div { position: relative; }
.worker > div > span { position: absolute; height: 100%; min-width: 1px; overflow: hidden; white-space: nowrap;
  text-align: center; font-size: .8rem; color: var(--card); background: var(--bar); }
.worker > div > .checking { background: var(--good); }
details { margin: .4rem 0; padding: 0 .9rem; }
details[open] { padding-bottom: .9rem; }
details .card { padding: 0; border: 0; }
summary { padding: .55rem 0; cursor: pointer; }
summary .quiet { display: block; margin-left: 1.1rem; }
.tasks { padding: 0; }
.task, details.task { margin: 0; padding: 0 1rem 0 .5rem; border: 0; border-radius: 0; background: none; }
.task + .task { border-top: 1px solid var(--line); }
.task > details { margin-left: 1.1rem; }
.line { display: grid; grid-template-columns: .7rem 5.2rem 1fr auto 3.6rem; gap: 0 .6rem; padding: .4rem 0; align-items: baseline; }
.line::before { content: ''; color: var(--quiet); }
summary.line::before { content: '▸'; }
[open] > summary.line::before { content: '▾'; }
summary.line .quiet, .note { display: block; margin: 0; }
.said :is(ul, ol, blockquote, table, pre) { margin: .4rem 0; }
.said blockquote { padding-left: .8rem; border-left: 3px solid var(--line); color: var(--quiet); }
.said table { display: block; overflow-x: auto; border-collapse: collapse; overflow-wrap: normal; }
.said :is(th, td) { padding: .2rem .6rem; border: 1px solid var(--line); }
:is(p, .said li) > code { padding: .1rem .3rem; background: var(--page); border: 1px solid var(--line); border-radius: 4px; }
pre, code { font: .8rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; padding: .6rem .8rem; max-height: 32rem; overflow: auto; white-space: pre-wrap; background: var(--page);
  border: 1px solid var(--line); border-radius: 6px; }
pre span { display: block; }
pre .added { background: var(--added); }
pre .removed { background: var(--removed); }
pre .hunk { color: var(--bar); }
pre .file { font-weight: 700; }
@media (max-width: 36rem) { .row { grid-template-columns: auto 1fr auto; } .row > :nth-child(3) { grid-area: 2 / 1 / 3 / 4; }
  .line { grid-template-columns: .7rem 5.2rem 1fr auto; } .line > .title { grid-area: 2 / 2 / 3 / 5; } .task > details { margin-left: 0; }
  .facts { gap: .4rem 1.3rem; } .event { grid-template-columns: 1fr; gap: 0; } }
`);
