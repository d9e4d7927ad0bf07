// The little that Ralph knows of command lines.
import { platform } from './platform.js';

/** Programs that run a project's checks, and that hardly ever stand alone. */
export const isLauncher = (word: string): boolean =>
  /^(p?npm|npx|yarn|bunx?|deno|node|make|cargo|go|python3?|uv|poetry|mvn|gradle|dotnet|bundle|(ba)?sh)$/.test(word);

export const looksLikeCommand = (word: string): boolean => isLauncher(word) || /^(pytest$|\.[/\\])/.test(word);

/** Whether these are the words of one command, as in `npm test` or `ruff check .`, and not a command each. */
export const isOneCommand = (words: string[]): boolean =>
  words.every((word) => !/\s/.test(word)) &&
  (words.slice(0, -1).some(isLauncher) ||
    words.slice(1).some((word) => /^(\.|check|test|run|lint|build|.*\/)$/.test(word)));

/** Arguments as a person would type them again. */
export const retyped = (args: string[]): string[] => args.map(platform.quote);
