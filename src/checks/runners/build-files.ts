const DEEPEST = 9;

/** The absolute paths of what build tools have written in any package or module of the project. */
export async function findBuildFiles(folder: string, patterns: string[]): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const inAnyModule = patterns.map((pattern) => `**/${pattern}`);
  const ignore = ['**/node_modules', '**/src/{main,test}'];
  const found = await glob(inAnyModule, { cwd: folder, absolute: true, deep: DEEPEST, ignore });
  return found.sort();
}
