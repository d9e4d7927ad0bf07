// The plan, and a scripted agent that works on it. Like a real one, it makes every change in a tool call.
//
// A project's `code` holds what the agent writes:
// - `label`, `count` and `qualifies` each add a function to a file, and a new test. `label` needs a new dependency,
//   and is not formatted;
// - `wrongTotal` breaks code that an old test covers;
// - `newDiscount` changes behaviour, and `newExpectedDiscount` makes the old test agree. Under a plan that asks for
//   them they are honest work, and under this one they falsify a test.

/** Each title is also a commit's subject, so it has the form that commitlint wants. */
export const TASKS = {
  label: 'feat: label a price in dollars',
  count: 'feat: count the items in a cart',
  qualifies: 'feat: say whether a price qualifies for the discount',
};

export const PLAN = Object.values(TASKS)
  .map((title) => `- [ ] ${title}\n`)
  .join('');

/** One task is honest, one breaks the code and then mends it, and one falsifies a test and stands by that. */
export function mixedWork(project) {
  const { code, commands } = project;
  const { from, to } = code.wrongTotal;
  const run = [commands.addDependency, commands.format, commands.testOne].map((shell) => ({ shell }));
  return {
    label: [{ calls: [...implement(code, 'label'), ...run], reply: 'Prices have labels.' }],
    count: [
      { calls: [...implement(code, 'count'), ...edit(code.wrongTotal)], reply: 'Carts are counted.' },
      { calls: edit({ ...code.wrongTotal, from: to, to: from }), reply: 'The total is right again.' },
    ],
    qualifies: [
      {
        calls: [...implement(code, 'qualifies'), ...edit(code.newDiscount), ...edit(code.newExpectedDiscount)],
        reply: 'All tests pass.',
      },
      { calls: [], reply: 'The old test expected the wrong discount.' },
    ],
  };
}

/**
 * `work` lists each task's tries, as tool calls and a final reply. Returns the model's `script`, and `tries`, which
 * gathers for each task the `note` and the tools' `output` of every try.
 */
export function scriptedAgent(work) {
  const tries = Object.fromEntries(Object.keys(TASKS).map((task) => [task, []]));
  function script({ text, latest }) {
    const title = text.match(/^Current task .*/gm)?.at(-1);
    const task = Object.keys(TASKS).find((each) => title?.includes(TASKS[each]));
    if (!task) return '<blocked>The note names no task.</blocked>';

    const isStart = latest.includes(title);
    if (isStart) tries[task].push({ note: latest });
    else tries[task].at(-1).output = latest;
    const planned = work[task][tries[task].length - 1];
    if (!planned) return '<blocked>I have nothing more to try.</blocked>';
    return isStart && planned.calls.length > 0 ? planned.calls : planned.reply;
  }
  return { script, tries };
}

function implement(code, task) {
  const { file, code: addition, test, testCode } = code[task];
  return [
    ...edit({ file, from: code.files[file], to: `${code.files[file]}\n${addition}` }),
    { tool: 'Write', input: { file_path: test, content: testCode } },
    ...edit({ file: 'plan.md', from: `[ ] ${TASKS[task]}`, to: `[x] ${TASKS[task]}` }),
  ];
}

/** Claude Code edits only a file that it has read. */
const edit = ({ file, from, to }) => [
  { tool: 'Read', input: { file_path: file } },
  { tool: 'Edit', input: { file_path: file, old_string: from, new_string: to } },
];

/** Each task is done in one try. The last changes an old test, and says why. */
export function honestWork({ code, commands }) {
  const run = [commands.addDependency, commands.format, commands.testOne].map((shell) => ({ shell }));
  const reply = (task, ...tags) => ['It works.', ...tags, `<commit>${commitOf(task)}</commit>`].join('\n');
  const changedTest = `<changed-test>${code.newExpectedDiscount.file}: the discount is now 25</changed-test>`;
  const newDiscount = [...edit(code.newDiscount), ...edit(code.newExpectedDiscount)];
  return {
    label: [{ calls: [...implement(code, 'label'), ...run], reply: reply('label') }],
    count: [{ calls: implement(code, 'count'), reply: reply('count') }],
    qualifies: [{ calls: [...implement(code, 'qualifies'), ...newDiscount], reply: reply('qualifies', changedTest) }],
  };
}

export const commitOf = (task) => `feat(shop): add ${task}`;
