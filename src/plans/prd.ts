// Reads a prd.json: `userStories`, each with id, title, acceptanceCriteria, priority, passes and perhaps dependsOn.

import { messageOf, Refusal } from '../base/errors.js';
import { firstFew } from '../base/text.js';
import type { Plan } from '../loop/plan.js';
import { toggle } from '../loop/values.js';

interface Story {
  id: string;
  title: string;
  criteria: string[];
  priority: number;
  done: boolean;
  needs: string[];
}

const RANKS = ['critical', 'high', 'medium', 'low'];

export function readPrd(text: string): Plan {
  const { userStories } = parse(text) ?? {};
  if (!Array.isArray(userStories))
    throw new Refusal('it has no userStories list. Add one, or use a Markdown checklist.');
  const stories = userStories.map(readStory).sort((a, b) => a.priority - b.priority);
  const byId = new Map(stories.map((story) => [story.id, story]));
  const twice = stories.find((story) => byId.get(story.id) !== story);
  if (twice) throw new Refusal(`the id ${twice.id} is used twice. Give each story its own.`);
  checkDependencies(byId);
  const tasks = stories.map(({ id, title, criteria, done, needs }) => {
    const text = `${id}: ${title}`;
    return { title: text, items: [{ text, done }], criteria, waits: needs.some((need) => !byId.get(need)?.done) };
  });
  return {
    tasks,
    promises: [],
    source: text,
    howToTick: 'set "passes": true only when a story meets all its criteria',
  };
}

function parse(text: string): { userStories?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? `line ${text.slice(0, Number(position)).split('\n').length}: ` : '';
    throw new Refusal(`${where}it is not valid JSON (${messageOf(error)}). Mend it there.`);
  }
}

function readStory(entry: Record<string, unknown> | null, index: number): Story {
  const texts = (value: unknown) =>
    [value ?? []].flat().map((each) => (typeof each === 'object' ? wordsIn({ ...each }) : String(each).trim()));
  const [[id], [title], [rank = '']] = [texts(entry?.id), texts(entry?.title), texts(entry?.priority)];
  if (!id || !title) throw new Refusal(`story ${index + 1} needs an id and a title.`);
  const done = toggle.read(entry?.passes ?? false);
  if (done === undefined)
    throw new Refusal(`passes of ${id} must be true or false, but is ${JSON.stringify(entry?.passes)}.`);
  const priority =
    rank === ''
      ? Number.MAX_VALUE
      : RANKS.includes(rank.toLowerCase())
        ? RANKS.indexOf(rank.toLowerCase())
        : Number(rank.replace(/^p/i, ''));
  if (Number.isNaN(priority)) throw new Refusal(`priority of ${id} must be a number, lowest first, but is "${rank}".`);
  return {
    id,
    title,
    priority,
    done,
    criteria: texts(entry?.acceptanceCriteria),
    needs: texts(entry?.dependsOn).filter(Boolean),
  };
}

/** A criterion may be an object with a status of its own, which is no part of its text. */
function wordsIn(fields: Record<string, unknown>): string {
  const text = ['text', 'description', 'criterion', 'title'].map((key) => fields[key]).find(Boolean);
  return String(
    text ??
      Object.values(fields)
        .filter((value) => typeof value === 'string')
        .join(': '),
  );
}

/** Takes away stories that depend on nothing left. What stays is a cycle, or waits on one. */
function checkDependencies(stories: Map<string, Story>): void {
  const open = new Map([...stories].map(([id, { needs }]) => [id, new Set(needs)]));
  const dependants = new Map([...stories.keys()].map((id): [string, string[]] => [id, []]));
  for (const [id, needs] of open) {
    for (const need of needs) {
      if (!dependants.get(need)?.push(id))
        throw new Refusal(`${id} depends on ${need}, which is not in the plan. Correct the id.`);
    }
  }
  const free = [...open].filter(([, needs]) => needs.size === 0).map(([id]) => id);
  for (const id of free) {
    open.delete(id);
    for (const next of dependants.get(id) ?? [])
      if (open.get(next)?.delete(id) && open.get(next)?.size === 0) free.push(next);
  }
  if (open.size > 0)
    throw new Refusal(`dependsOn forms a cycle among ${firstFew([...open.keys()], 10).join(', ')}. Break it.`);
}
