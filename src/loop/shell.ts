// The little that Ralph knows of command lines.

/** Programs that run a project's checks, and that hardly ever stand alone. */
export const isLauncher = (word: string): boolean =>
  /^(p?npm|npx|yarn|bunx?|deno|node|make|just|cargo|go|python3?|uv|poetry|mvn|gradle|dotnet|bundle|(ba)?sh)$/.test(
    word,
  );

export const looksLikeCommand = (word: string): boolean => isLauncher(word) || /^(pytest$|\.[/\\])/.test(word);

/** Arguments as a person would type them again. */
export const retyped = (args: string[]): string[] =>
  args.map((arg) => (/^[\w@%+=:,./-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
