// A project whose backlog is on the scripted GitHub, and an agent that does whichever issue its note names.
import { deliveryProject } from './delivery.mjs';

/** `special` maps an issue's number to a function that gets the number of that try, and returns a reply or nothing. */
export async function issueProject(issues, special = {}) {
  const { box, hub } = await deliveryProject({ fakeHost: true });
  hub.issues = issues;
  box.order = [];
  box.model.script = ({ latest }) => {
    const [, id] = /^Current task \(.*?\): (\d+):/m.exec(latest);
    box.order.push(Number(id));
    const reply = special[id]?.(box.order.filter((each) => each === Number(id)).length);
    if (reply) return reply;

    const [file] = /\.ralph\/issues\/\w+\.json/.exec(
      latest.includes('.ralph/issues') ? latest : box.read(box.stateFile()),
    );
    const tasks = JSON.parse(box.read(file)).tasks.map((task) => (task.id === id ? { ...task, passes: true } : task));
    return box.edits(
      { [`${id}.txt`]: 'done\n', [file]: JSON.stringify({ tasks }) },
      `Done.\n<commit>Do it, which fixes #99</commit>`,
    )();
  };
  box.run = (...args) => box.ralph('run', '--issues', 'ralph', '--name', 'n', '--deliver', 'draft-pr', ...args);
  return { box, hub };
}

export const remark = (body, author_association = 'MEMBER') => ({
  body,
  author_association,
  user: { login: author_association.toLowerCase(), type: 'User' },
});
