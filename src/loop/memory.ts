// What a conversation would remember, kept for an iteration that starts without one.
import { collapse, oneLine } from '../base/text.js';
import { type Fact, type Loop, update } from './loop.js';
import { findTags, lastWords } from './tags.js';

const LONGEST_FACT = 400;
const MOST_FACTS = 300;
const MOST_TRIES = 8;
const MOST_GUIDANCE = 50;

/** Adds the facts that the agent has put in `<learned>` tags. Saying one again gives it weight, and a fuller one replaces it. */
export function learn(loop: Loop, message: string): Loop {
  const tags = findTags(message).filter(({ name, meant, text }) => name === 'learned' && meant && text);
  let { facts } = loop.memory;
  for (const tag of tags) {
    const text = oneLine(tag.text, LONGEST_FACT);
    const related = facts.filter((fact) => includes(text, fact.text) || includes(fact.text, text));
    const [fullest = text] = [text, ...related.map((fact) => fact.text)].sort((a, b) => b.length - a.length);
    const times = related.reduce((sum, fact) => sum + fact.times, 1);
    facts = [...facts.filter((fact) => !related.includes(fact)), { text: fullest, times, iteration: loop.iteration }];
  }
  if (facts.length <= MOST_FACTS) return update(loop, { memory: { facts } });
  const kept = new Set(byWorth(facts, '').slice(0, MOST_FACTS));
  return update(loop, { memory: { facts: facts.filter((fact) => kept.has(fact)) } });
}

export function rememberGuidance(loop: Loop, text: string): Loop {
  const guidance = [...loop.memory.guidance.filter((each) => each !== text), text];
  return update(loop, { memory: { guidance: endsOf(guidance, MOST_GUIDANCE) } });
}

/** Notes an iteration that the gates have sent back. Only the tries of tasks that are not done are kept. */
export function rememberTry(loop: Loop, why: string): Loop {
  const task = loop.tasks.current ?? '';
  const tried = {
    task,
    iteration: loop.iteration,
    what: lastWords(loop.work.last?.words ?? '', 240),
    why: oneLine(why, 240),
  };
  const unfinished = loop.memory.tries.filter((each) => loop.tasks.records[each.task]?.status !== 'done');
  const own = unfinished.filter((each) => each.task === task && each.iteration !== loop.iteration);
  const others = unfinished.filter((each) => each.task !== task);
  return update(loop, { memory: { tries: [...others, ...endsOf([...own, tried], MOST_TRIES)] } });
}

/**
 * Sorts facts by how much they are worth to work on `topic`. One counts for more if it shares words with that or was
 * said again. Among equals the oldest and the newest take turns, since the first things learnt are often the basic ones.
 */
export function byWorth(facts: Fact[], topic: string): Fact[] {
  const wanted = new Set(wordsOf(topic));
  const worth = new Map(
    facts.map((fact, index) => {
      const shared = new Set(wordsOf(fact.text).filter((word) => wanted.has(word))).size;
      const fromAnEnd = Math.min(index, facts.length - 1 - index);
      return [fact, Math.min(shared, 3) + Math.min(fact.times, 3) + 1 / (2 + fromAnEnd)];
    }),
  );
  return facts.toSorted((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0));
}

/** The first and the last entries of a list, which is too long if it has more than `most`. */
function endsOf<T>(list: T[], most: number): T[] {
  const first = Math.floor(most / 3);
  return list.length <= most ? list : [...list.slice(0, first), ...list.slice(first - most)];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];

/** Whether `text` says all that `part` does, word for word. */
function includes(text: string, part: string): boolean {
  const plain = (each: string) => ` ${collapse(each.toLowerCase()).replace(/[.!]$/, '')} `;
  return plain(text).includes(plain(part));
}
