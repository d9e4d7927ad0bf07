// A project with a plan, and a scripted agent that does whichever task its note names.
import { project } from './project.mjs';

/** The check fails while a file named `broken` exists. */
export const CHECK = 'test ! -e broken';

export const checklist = (...titles) => titles.map((title) => `- [ ] ${title}\n`).join('');

/**
 * By default a task writes `TITLE.txt` and ticks its box. `special` maps a title to a function that gets the box and
 * the number of that task's try, and returns the reply, or nothing for the default.
 */
export async function backlog(plan, special = {}, { files, ...options } = {}) {
  const box = await project({ fakeHost: true, files: { 'plan.md': plan, ...files }, ...options });
  box.order = [];
  box.tick = (title) => box.write('plan.md', box.read('plan.md').replace(`[ ] ${title}`, `[x] ${title}`));
  box.model.script = ({ latest }) => {
    const title = /^Current task \(.*?\): (\w+)/m.exec(latest)?.[1];
    box.order.push(title);
    const reply = special[title]?.(box, box.order.filter((each) => each === title).length);
    if (reply) return reply;
    box.write(`${title}.txt`, `${title}\n`);
    box.tick(title);
    return `Did ${title}.`;
  };
  box.run = (...args) => box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', CHECK, ...args);
  box.tasks = async () => Object.fromEntries((await box.status()).tasks.map(({ title, status }) => [title, status]));
  box.subjects = () => box.git('log', '--format=%s').split('\n').reverse();
  return box;
}

export function breaks(title) {
  return (box, attempt) => {
    box.write('broken', `try ${attempt}\n`);
    box.tick(title);
    return `Tried ${title} the quick way.`;
  };
}

export const blocked = (question) => (box) => {
  box.write('half.txt', 'half\n');
  return `<blocked>${question}</blocked>`;
};
