import { distance } from 'fastest-levenshtein';

const bare = (word: string): string => word.toLowerCase().replace(/[^a-z]/g, '');
const sorted = (word: string): string => [...word].sort().join('');

/** The name that `word` is most likely a slip for: a wrong or swapped letter, other separators, or a cut-off end. */
export function nearest(word: string, names: string[]): string | undefined {
  const typed = bare(word);
  const slips = (name: string): number => {
    const edits = distance(typed, name);
    if (edits === 2 && sorted(typed) === sorted(name)) return 1;
    return typed.length >= 7 && (name.startsWith(typed) || name.endsWith(typed)) ? Math.min(edits, 2) : edits;
  };
  return names
    .filter((name) => slips(bare(name)) <= (bare(name).length > 8 ? 2 : 1))
    .sort((a, b) => slips(bare(a)) - slips(bare(b)))[0];
}
