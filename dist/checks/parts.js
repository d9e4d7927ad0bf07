"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.partsOf = partsOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const command_line_js_1 = require("../base/command-line.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const inner_commands_js_1 = require("./inner-commands.js");
const makefile_js_1 = require("./makefile.js");
const manifest_js_1 = require("./manifest.js");
const SHELL_STATE = /^(?:cd|pushd|popd|export|unset|set|source|\.|eval|ulimit|umask|trap)$/;
const SCRIPT_CALL = /^(npm|pnpm|yarn|bun) (?:(?:-s|--silent) )?(run(?:-script)? )?(?:(?:-s|--silent) )?([\w:.-]+)(?: -s| --silent)?(?: --(?= |$))?(.*)$/;
const DEEPEST = 10;
const CONDITION = /^(?:! )?(?:test|\[|grep) [^$`|;&]*$/;
const TESTS = /(?<![a-z])(?:tests?|r?specs?|suite|e2e|jest|vitest|mocha|pytest|unittest|nextest)(?![a-z/])/i;
const LINTER = /(?<![a-z])(?:[a-z]*lint(?:er)?|tsc|type-?check|types|prettier|biome|format|fmt|ruff|flake8|black|mypy|pyright|clippy|vet|rubocop|shellcheck|build|compiler?|cargo check)(?![a-z/])/i;
const TASK_RUNNER = /^(?:make|just|task|rake|tox|nox|turbo|nx|run-s|npm-run-all|(?:ba|z)?sh)\b|\.(?:sh|bat|cmd)\b/;
const UNREAD_RUNNER = /^(?:(?:just|task|rake|tox|nox)(?: |$)|\$[({]MAKE|(?:for|while) )/;
const CHORE = /^(?:echo|printf|mkdir|rm|cp|mv|cat|tee|touch|sleep|true|exit|cd)(?: [^&|;]*)?$/;
const PYTEST = /^(?:\S+ (?:run|-m) )?(?:\S*\/)?pytest\b.*/;
const GO_ON = [
    [/^cargo (?:test|nextest run)\b(?!.*--no-fail-fast)/, '$& --no-fail-fast'],
    [PYTEST, '$& --maxfail=0 --continue-on-collection-errors'],
    [/^pnpm (?:run )?(?:-r|--recursive)\b/, '$& --no-bail'],
    [/^(?:\w+ )?turbo (?!.* --(?:continue| )).*/, '$& --continue'],
    [/^(?:run-s|npm-run-all)\b/, '$& --continue-on-error'],
    [/ (?:--bail(?:[= ]\d+)?|--?failfast)(?= |$)/, ''],
];
async function partsOf(command, folder) {
    const scope = { folder, steps: [], env: {}, scripts: [], calls: [], needsYarn: false };
    return partsIn(command, scope, await (0, command_line_js_1.shellReader)());
}
function partsIn(line, outer, shell) {
    let scope = outer;
    const parts = [];
    for (const link of shell.chainOf(line)) {
        const isOneCommand = shell.commandsOf(link.text).length === 1;
        const [program, target = '.'] = link.first?.words ?? [];
        if (isOneCommand && (program === undefined || SHELL_STATE.test(program))) {
            const folder = program === 'cd' || program === 'pushd' ? (0, node_path_1.resolve)(scope.folder, target) : scope.folder;
            scope = { ...scope, folder, steps: [...scope.steps, link.text] };
        }
        else {
            parts.push(...partsOfLink(link, scope, shell));
        }
    }
    return parts;
}
function partsOfLink(link, outer, shell) {
    const whole = partOf(link, outer, shell);
    if (!link.first)
        return [whole];
    const call = `${outer.folder} ${link.text}`;
    if (outer.calls.includes(call) || outer.calls.length > DEEPEST)
        return [{ ...whole, hidesRest: true }];
    const scope = { ...outer, calls: [...outer.calls, call] };
    const ofScript = partsOfScript(link, scope, shell);
    if (ofScript)
        return ofScript;
    const { words, variables } = link.first;
    const inner = (0, makefile_js_1.recipesBehind)(words, scope.folder) ?? (0, inner_commands_js_1.scriptBehind)(words, scope.folder, shell);
    if (!inner)
        return withPackages(whole, words, scope, shell);
    if (inner.lines.length === 0)
        return [{ ...whole, hidesRest: true }];
    const parts = inner.lines.flatMap((line) => partsIn(line, scope, shell));
    const checking = parts.filter(({ text }) => !CHORE.test(text));
    if (inner.canRunApart && link.isPlain && variables.length === 0 && canStopEarly(checking))
        return parts;
    const rest = fromFirstTests(checking);
    const hidesRest = rest.length > 1 || rest.some((part) => part.hidesRest || stopsUnseen(part.text));
    return [{ ...whole, hidesRest: whole.hidesRest || hidesRest }];
}
const canStopEarly = (parts) => parts.length > 1 || parts.some(({ goesFurther, hidesRest }) => goesFurther || hidesRest);
const stopsUnseen = (text) => !PYTEST.test(text) && GO_ON.some(([stops]) => stops.test(text));
function fromFirstTests(parts) {
    const first = parts.findIndex(({ text, hidesRest }) => hidesRest || TESTS.test(text));
    return first < 0 ? parts : parts.slice(first);
}
function withPackages(whole, words, scope, shell) {
    const manager = words[0] === 'yarn' ? 'yarn' : 'npm';
    const inPackages = (0, inner_commands_js_1.packageScriptsBehind)(words, scope.folder).flatMap(({ path, script }) => {
        const parts = partsIn(`cd ${platform_js_1.platform.quote(path)} && ${manager} run ${platform_js_1.platform.quote(script)}`, scope, shell);
        return canStopEarly(parts) ? parts.map((part) => ({ ...part, text: `${part.text} (in ${path})` })) : [];
    });
    if (inPackages.length === 0)
        return [whole];
    return (0, inner_commands_js_1.callsAllPackages)(words) ? [whole, ...inPackages] : [{ ...whole, hidesRest: true }];
}
function partsOfScript({ first, isPlain }, scope, shell) {
    if (!first || !isPlain)
        return undefined;
    const [, manager, run, name = '', rest] = SCRIPT_CALL.exec(first.words.map(platform_js_1.platform.quote).join(' ')) ?? [];
    const isOwnCommand = !run && (manager === 'bun' || (manager === 'npm' && name !== 'test'));
    if (!manager || isOwnCommand || (rest && !first.words.includes('--')))
        return undefined;
    const manifest = (0, manifest_js_1.parseManifest)((0, locate_js_1.textOf)((0, node_path_1.join)(scope.folder, 'package.json')));
    const scripts = manifest?.scripts ?? {};
    if (!manifest || typeof scripts[name] !== 'string')
        return undefined;
    const needsYarn = manager === 'yarn' && (0, locate_js_1.ancestors)(scope.folder).some((each) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, '.pnp.cjs')));
    const names = needsYarn ? [name] : [`pre${name}`, name, `post${name}`].filter((each) => scripts[each]);
    return names.flatMap((each) => {
        const env = { ...scope.env, ...scriptEnvironment(first, each, manifest, scope.folder) };
        const inner = { ...scope, env, needsYarn, scripts: [...scope.scripts, each] };
        return partsIn(`${scripts[each]}${each === name ? rest : ''}`, inner, shell);
    });
}
function scriptEnvironment({ variables }, script, manifest, folder) {
    const programs = (0, locate_js_1.ancestors)(folder).map((each) => (0, node_path_1.join)(each, 'node_modules', '.bin'));
    return {
        ...Object.fromEntries(variables.map((variable) => variable.split(/=(.*)/s))),
        PATH: [...programs, process.env.PATH].join(node_path_1.delimiter),
        npm_lifecycle_event: script,
        npm_package_name: String(manifest.name ?? ''),
        npm_package_version: String(manifest.version ?? ''),
    };
}
function partOf({ text, isPlain }, scope, shell) {
    const thorough = isPlain ? GO_ON.reduce((line, [stops, goesOn]) => line.replace(stops, goesOn), text) : text;
    const command = scope.needsYarn ? `yarn exec ${platform_js_1.platform.quote(thorough)}` : thorough;
    const run = [...scope.steps, command].join(' && ');
    const commands = shell.commandsOf(text).map(({ words }) => words.join(' '));
    const kind = commands.length === 1 ? kindOf(text, scope.scripts.at(-1) ?? '') : 'script';
    const checking = commands.filter((each) => !CHORE.test(each) && ['tests', 'linter', 'script'].includes(kindOf(each, '')));
    const hidesRest = UNREAD_RUNNER.test(text) || checking.length > 1 || (!isPlain && commands.some(stopsUnseen));
    return { text, run, env: scope.env, kind, goesFurther: thorough !== text, hidesRest };
}
function kindOf(text, script) {
    if (CONDITION.test(text))
        return 'condition';
    const [tests, linter] = [text.search(TESTS), text.search(LINTER)];
    const isTaskRunner = TASK_RUNNER.test(text);
    if (linter >= 0 && (tests < 0 || (linter < tests && !isTaskRunner)))
        return 'linter';
    if (tests >= 0)
        return 'tests';
    if (LINTER.test(script))
        return 'linter';
    return isTaskRunner ? 'script' : 'other';
}
