// The fake host's command line.
const args = process.argv.slice(2).flatMap((arg) => /^(--[\w-]+)=(.*)/s.exec(arg)?.slice(1) ?? arg);

export const hasFlag = (name) => args.includes(name);

export const flagValue = (name) => flagValues(name).at(-1);

/** The words that follow each use of the flag, up to the next flag. */
export function flagValues(name) {
  const values = [];
  let current;
  for (const arg of args) {
    if (arg.startsWith('--')) current = arg;
    else if (current === name) values.push(arg);
  }
  return values;
}
