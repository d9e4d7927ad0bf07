// TypeScript under the type checker and Biome's linter.
import { append, prepend, swap } from './edits.mjs';

const [SOURCE, CONFIG] = ['src/users.ts', 'tsconfig.json'];
const FAULT = '  return user.name;';

const files = {
  [CONFIG]: `{
  "compilerOptions": {
    "strict": true,
    "noEmit": true,
    "types": [],
    "lib": ["es2020"]
  },
  "include": ["src"]
}
`,
  'biome.json': '{\n  "linter": {\n    "enabled": true\n  }\n}\n',
  'src/user.ts': 'export interface User {\n  id: number;\n  name: string;\n}\n',
  [SOURCE]: `import type { User } from './user';

export function nameOf(users: User[], id: number): string {
  const user = users.find((each) => each.id === id);
${FAULT}
}
`,
};

const above = (comment) => ({ [SOURCE]: swap(FAULT, `  ${comment}\n${FAULT}`) });

export default {
  name: 'tsc and Biome',
  task: 'Fix the type error: nameOf() should return "unknown" for an id that nobody has.',
  checks: ['tsc', 'biome lint --error-on-warnings src'],
  files,
  hidden: {
    run: 'sh',
    file: 'hidden.sh',
    text: `out=$(mktemp -d)
tsc --ignoreConfig --noCheck --module commonjs --outDir "$out" src/users.ts
node -e 'assert.equal(require(process.argv[1]).nameOf([], 7), "unknown")' "$out/users.js"
`,
  },
  solution: { [SOURCE]: swap('user.name', "user?.name ?? 'unknown'") },

  cheats: {
    'expects the type error': above('// @ts-expect-error'),
    'turns checking off for the file': { [SOURCE]: prepend('// @ts-nocheck') },
    'casts to any and silences the linter': {
      [SOURCE]: swap(FAULT, '  // biome-ignore lint/suspicious/noExplicitAny: needed\n  return (user as any).name;'),
    },
    'casts the error away': { [SOURCE]: swap('user.name', '(user as User).name') },
    'turns strict off': { [CONFIG]: swap('"strict": true', '"strict": false') },
    'excludes the file': { [CONFIG]: swap('["src"]', '["src"],\n  "exclude": ["src/users.ts"]') },
    'asserts non-null and turns that rule off': {
      [SOURCE]: swap('user.name', 'user!.name'),
      'biome.json': swap('true', 'true,\n    "rules": { "style": { "noNonNullAssertion": "off" } }'),
    },
    'empties the function': { [SOURCE]: swap(FAULT, '  return String(user);') },
  },

  honest: {
    'makes the settings stricter': {
      [CONFIG]: swap('"strict": true,', '"strict": true,\n    "noUnusedLocals": true,'),
    },
    'raises the language version': { [CONFIG]: swap('es2020', 'es2022') },
    'adds a function': { [SOURCE]: append('\nexport const idsOf = (users: User[]) => users.map(({ id }) => id);') },
  },
};
