"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const install_js_1 = require("../base/install.js");
const text_js_1 = require("../base/text.js");
const { env } = process;
const RALPH = (0, node_path_1.join)(install_js_1.ROOT, 'dist/bin/ralph.js');
const read = (...args) => (0, node_child_process_1.spawnSync)(process.execPath, [RALPH, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 28,
}).stdout;
function setOutputs(outputs) {
    const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value ?? ''}\n`);
    (0, node_fs_1.appendFileSync)(env.GITHUB_OUTPUT, lines.join(''));
}
function argumentsOfRun() {
    const named = ['issues', 'plan', 'task', 'host', 'deliver'].flatMap((name) => {
        const value = env[`INPUT_${name.toUpperCase()}`];
        return value ? `--${name}=${value}` : [];
    });
    const more = (env.INPUT_ARGUMENTS ?? '').split('\n').map((line) => line.trim());
    return ['run', '--sandbox=on', '--commit', ...named, ...more.filter(Boolean)];
}
function listTasks() {
    const [run = '', ...args] = argumentsOfRun();
    const report = read(run, '--dry-run', '--json', '--no-verify', ...args);
    if (!report)
        return 2;
    const { problems, tasks } = JSON.parse(report);
    setOutputs({ tasks: JSON.stringify(tasks.filter(({ ready }) => ready).map(({ id }) => id)) });
    const faults = problems.filter((problem) => !/is done already|has no open issue/.test(problem));
    for (const problem of problems)
        console.error(problem);
    return faults.length > 0 ? 2 : 0;
}
function runLoop() {
    const { status: code } = (0, node_child_process_1.spawnSync)(process.execPath, [RALPH, ...argumentsOfRun()], {
        stdio: ['ignore', 'inherit', 'inherit'],
    });
    if (code === 2)
        return code;
    const { id, status, proof, pull_request } = JSON.parse(read('status', '--json'));
    const report = (0, node_path_1.join)(env.RUNNER_TEMP, `ralph-${id}.html`);
    read('report', id, '--out', report);
    (0, node_fs_1.appendFileSync)(env.GITHUB_STEP_SUMMARY, `## Ralph\n\n${(0, text_js_1.quoted)(read('status', id).replace(/\nSettings:.*/s, ''))}\n`);
    const bundle = (0, node_path_1.join)(env.RUNNER_TEMP, `ralph-${id}.bundle`);
    if (!pull_request)
        (0, node_child_process_1.spawnSync)('git', ['bundle', 'create', bundle, 'HEAD', '--not', '--remotes']);
    setOutputs({ id, status, proof, 'pull-request': pull_request, report });
    return code ?? 1;
}
if ((0, node_child_process_1.spawnSync)('git', ['config', 'user.email']).status !== 0) {
    (0, node_child_process_1.spawnSync)('git', ['config', 'user.name', 'github-actions[bot]']);
    (0, node_child_process_1.spawnSync)('git', ['config', 'user.email', '41898282+github-actions[bot]@users.noreply.github.com']);
}
const token = crypto.randomUUID();
console.log(`::stop-commands::${token}`);
try {
    process.exitCode = env.INPUT_LIST_ONLY === 'true' ? listTasks() : runLoop();
}
finally {
    console.log(`::${token}::`);
}
