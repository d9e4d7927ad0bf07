// Takes a check apart. In `lint && test` an old lint error keeps the tests from running, so only the parts, each run by
// itself, can show that nothing got worse.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type Command, type Link, type ShellReader, shellReader } from '../base/command-line.js';
import { ancestors, textOf } from '../base/locate.js';
import { platform } from '../base/platform.js';
import { callsAllPackages, packageScriptsBehind, scriptBehind } from './inner-commands.js';
import { recipesBehind } from './makefile.js';
import { type Manifest, parseManifest } from './manifest.js';

/**
 * What a failure of a command can tell. A `linter` lists all that is wrong, and a `condition` such as `test -e FILE` is
 * one yes or no. Of `tests` and of a `script`, which may stop at its first failure, only the counted tests tell anything.
 */
export type PartKind = 'linter' | 'condition' | 'tests' | 'script' | 'other';

export interface Part {
  /** As the check or the package script has it. */
  text: string;
  /** The command that runs it by itself, given `env`. */
  run: string;
  env: NodeJS.ProcessEnv;
  kind: PartKind;
  /** Whether `run` goes on after failures that `text` stops at. */
  goesFurther: boolean;
  /** Whether a failure of its tests can keep other commands from running, which Ralph cannot run by themselves. */
  hidesRest: boolean;
}

/** What the commands before a part have set up for it. */
interface Scope {
  /** Where `steps` have taken the shell. */
  folder: string;
  steps: string[];
  env: NodeJS.ProcessEnv;
  /** The package scripts that are under way, the innermost last. */
  scripts: string[];
  /** The commands whose scripts or recipes have been opened on the way here. */
  calls: string[];
  /** Yarn's Plug'n'Play has no folder of programs, so only Yarn can start a part of a script. */
  needsYarn: boolean;
}

const SHELL_STATE = /^(?:cd|pushd|popd|export|unset|set|source|\.|eval|ulimit|umask|trap)$/;
const SCRIPT_CALL =
  /^(npm|pnpm|yarn|bun) (?:(?:-s|--silent) )?(run(?:-script)? )?(?:(?:-s|--silent) )?([\w:.-]+)(?: -s| --silent)?(?: --(?= |$))?(.*)$/;
const DEEPEST = 10;

const CONDITION = /^(?:! )?(?:test|\[|grep) [^$`|;&]*$/;
const TESTS = /(?<![a-z])(?:tests?|r?specs?|suite|e2e|jest|vitest|mocha|pytest|unittest|nextest)(?![a-z/])/i;
const LINTER =
  /(?<![a-z])(?:[a-z]*lint(?:er)?|tsc|type-?check|types|prettier|biome|format|fmt|ruff|flake8|black|mypy|pyright|clippy|vet|rubocop|shellcheck|build|compiler?|cargo check)(?![a-z/])/i;
const TASK_RUNNER = /^(?:make|just|task|rake|tox|nox|turbo|nx|run-s|npm-run-all|(?:ba|z)?sh)\b|\.(?:sh|bat|cmd)\b/;

/** These stop at a first failure, and Ralph cannot tell what they would have run next. */
const UNREAD_RUNNER = /^(?:(?:just|task|rake|tox|nox)(?: |$)|\$[({]MAKE|(?:for|while) )/;
/** It checks nothing. */
const CHORE = /^(?:echo|printf|mkdir|rm|cp|mv|cat|tee|touch|sleep|true|exit|cd)(?: [^&|;]*)?$/;

const PYTEST = /^(?:\S+ (?:run|-m) )?(?:\S*\/)?pytest\b.*/;

/** How to make a program go on after its first failure. */
const GO_ON: [stops: RegExp, replacement: string][] = [
  [/^cargo (?:test|nextest run)\b(?!.*--no-fail-fast)/, '$& --no-fail-fast'],
  [PYTEST, '$& --maxfail=0 --continue-on-collection-errors'],
  [/^pnpm (?:run )?(?:-r|--recursive)\b/, '$& --no-bail'],
  [/^(?:\w+ )?turbo (?!.* --(?:continue| )).*/, '$& --continue'],
  [/^(?:run-s|npm-run-all)\b/, '$& --continue-on-error'],
  [/ (?:--bail(?:[= ]\d+)?|--?failfast)(?= |$)/, ''],
];

export async function partsOf(command: string, folder: string): Promise<Part[]> {
  const scope = { folder, steps: [], env: {}, scripts: [], calls: [], needsYarn: false };
  return partsIn(command, scope, await shellReader());
}

function partsIn(line: string, outer: Scope, shell: ShellReader): Part[] {
  let scope = outer;
  const parts: Part[] = [];
  for (const link of shell.chainOf(line)) {
    const isOneCommand = shell.commandsOf(link.text).length === 1;
    const [program, target = '.'] = link.first?.words ?? [];
    if (isOneCommand && (program === undefined || SHELL_STATE.test(program))) {
      const folder = program === 'cd' || program === 'pushd' ? resolve(scope.folder, target) : scope.folder;
      scope = { ...scope, folder, steps: [...scope.steps, link.text] };
    } else {
      parts.push(...partsOfLink(link, scope, shell));
    }
  }
  return parts;
}

function partsOfLink(link: Link, outer: Scope, shell: ShellReader): Part[] {
  const whole = partOf(link, outer, shell);
  if (!link.first) return [whole];
  const call = `${outer.folder} ${link.text}`;
  if (outer.calls.includes(call) || outer.calls.length > DEEPEST) return [{ ...whole, hidesRest: true }];
  const scope = { ...outer, calls: [...outer.calls, call] };
  const ofScript = partsOfScript(link, scope, shell);
  if (ofScript) return ofScript;

  const { words, variables } = link.first;
  const inner = recipesBehind(words, scope.folder) ?? scriptBehind(words, scope.folder, shell);
  if (!inner) return withPackages(whole, words, scope, shell);
  if (inner.lines.length === 0) return [{ ...whole, hidesRest: true }];
  const parts = inner.lines.flatMap((line) => partsIn(line, scope, shell));
  const checking = parts.filter(({ text }) => !CHORE.test(text));
  if (inner.canRunApart && link.isPlain && variables.length === 0 && canStopEarly(checking)) return parts;
  const rest = fromFirstTests(checking);
  const hidesRest = rest.length > 1 || rest.some((part) => part.hidesRest || stopsUnseen(part.text));
  return [{ ...whole, hidesRest: whole.hidesRest || hidesRest }];
}

const canStopEarly = (parts: Part[]): boolean =>
  parts.length > 1 || parts.some(({ goesFurther, hidesRest }) => goesFurther || hidesRest);

/** Only pytest says so when it stops early. */
const stopsUnseen = (text: string): boolean => !PYTEST.test(text) && GO_ON.some(([stops]) => stops.test(text));

/** If tests have failed, all before them has passed. A part that hides others may hold tests too. */
function fromFirstTests(parts: Part[]): Part[] {
  const first = parts.findIndex(({ text, hidesRest }) => hidesRest || TESTS.test(text));
  return first < 0 ? parts : parts.slice(first);
}

/** A workspace's call goes on from package to package, but not within a package's script. So those of several parts run again. */
function withPackages(whole: Part, words: string[], scope: Scope, shell: ShellReader): Part[] {
  const manager = words[0] === 'yarn' ? 'yarn' : 'npm';
  const inPackages = packageScriptsBehind(words, scope.folder).flatMap(({ path, script }) => {
    const parts = partsIn(`cd ${platform.quote(path)} && ${manager} run ${platform.quote(script)}`, scope, shell);
    return canStopEarly(parts) ? parts.map((part) => ({ ...part, text: `${part.text} (in ${path})` })) : [];
  });
  if (inPackages.length === 0) return [whole];
  return callsAllPackages(words) ? [whole, ...inPackages] : [{ ...whole, hidesRest: true }];
}

/** Nothing unless the link calls a package script. */
function partsOfScript({ first, isPlain }: Link, scope: Scope, shell: ShellReader): Part[] | undefined {
  if (!first || !isPlain) return undefined;
  const [, manager, run, name = '', rest] = SCRIPT_CALL.exec(first.words.map(platform.quote).join(' ')) ?? [];
  // `bun test` is bun's own runner, and an option before `--` can choose another package.
  const isOwnCommand = !run && (manager === 'bun' || (manager === 'npm' && name !== 'test'));
  if (!manager || isOwnCommand || (rest && !first.words.includes('--'))) return undefined;
  const manifest = parseManifest(textOf(join(scope.folder, 'package.json')));
  const scripts = manifest?.scripts ?? {};
  if (!manifest || typeof scripts[name] !== 'string') return undefined;

  const needsYarn = manager === 'yarn' && ancestors(scope.folder).some((each) => existsSync(join(each, '.pnp.cjs')));
  const names = needsYarn ? [name] : [`pre${name}`, name, `post${name}`].filter((each) => scripts[each]);
  return names.flatMap((each) => {
    const env = { ...scope.env, ...scriptEnvironment(first, each, manifest, scope.folder) };
    const inner = { ...scope, env, needsYarn, scripts: [...scope.scripts, each] };
    return partsIn(`${scripts[each]}${each === name ? rest : ''}`, inner, shell);
  });
}

function scriptEnvironment({ variables }: Command, script: string, manifest: Manifest, folder: string) {
  const programs = ancestors(folder).map((each) => join(each, 'node_modules', '.bin'));
  return {
    ...Object.fromEntries(variables.map((variable) => variable.split(/=(.*)/s))),
    PATH: [...programs, process.env.PATH].join(delimiter),
    npm_lifecycle_event: script,
    npm_package_name: String(manifest.name ?? ''),
    npm_package_version: String(manifest.version ?? ''),
  };
}

function partOf({ text, isPlain }: Link, scope: Scope, shell: ShellReader): Part {
  const thorough = isPlain ? GO_ON.reduce((line, [stops, goesOn]) => line.replace(stops, goesOn), text) : text;
  const command = scope.needsYarn ? `yarn exec ${platform.quote(thorough)}` : thorough;
  const run = [...scope.steps, command].join(' && ');
  const commands = shell.commandsOf(text).map(({ words }) => words.join(' '));
  const kind = commands.length === 1 ? kindOf(text, scope.scripts.at(-1) ?? '') : 'script';
  const checking = commands.filter(
    (each) => !CHORE.test(each) && ['tests', 'linter', 'script'].includes(kindOf(each, '')),
  );
  const hidesRest = UNREAD_RUNNER.test(text) || checking.length > 1 || (!isPlain && commands.some(stopsUnseen));
  return { text, run, env: scope.env, kind, goesFurther: thorough !== text, hidesRest };
}

/** The command's own words count before the name of the script that holds it. */
function kindOf(text: string, script: string): PartKind {
  if (CONDITION.test(text)) return 'condition';
  const [tests, linter] = [text.search(TESTS), text.search(LINTER)];
  const isTaskRunner = TASK_RUNNER.test(text);
  // `eslint src test` only lints, and `make lint test` does both.
  if (linter >= 0 && (tests < 0 || (linter < tests && !isTaskRunner))) return 'linter';
  if (tests >= 0) return 'tests';
  if (LINTER.test(script)) return 'linter';
  return isTaskRunner ? 'script' : 'other';
}
