"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.AllowedCommands = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const node_util_1 = require("node:util");
const platform_js_1 = require("../../../base/platform.js");
const paths_js_1 = require("./paths.js");
const LONGEST_COMMAND = 100_000;
const PLAIN_WORD = /^[\w@+=:,./-]+$/;
const PORTABLE = /^(?:[\w ./:=,*-]|&&|;)*$/;
class AllowedCommands {
    folder;
    shell;
    lines;
    patterns;
    checks;
    places;
    constructor({ commands, checks = [] }, folder, shell) {
        this.folder = folder;
        this.shell = shell;
        const partsOf = (line) => shell.stepsOf(line).filter((step) => step.kind === 'command');
        this.lines = commands;
        this.patterns = commands.filter((line) => !checks.includes(line)).flatMap(partsOf);
        this.checks = checks.flatMap(partsOf);
        this.places = new Set([folder]);
    }
    objectionTo(line, directory) {
        const misplaced = directory ? this.enter(directory) : undefined;
        if (misplaced)
            return misplaced;
        if (this.lines.some((allowed) => allowed.trim() === line.trim()))
            return undefined;
        if (line.length > LONGEST_COMMAND)
            return { why: 'Ralph cannot judge a command of this length' };
        if (platform_js_1.platform.hasPowerShellTool && !PORTABLE.test(line))
            return { why: 'Ralph cannot judge PowerShell syntax' };
        for (const step of this.shell.stepsOf(line)) {
            const objection = this.objectionToStep(step);
            if (objection)
                return objection;
        }
        return undefined;
    }
    objectionToStep(step) {
        if (step.kind === 'unknown')
            return { why: `Ralph cannot judge ${step.what}` };
        if (step.kind === 'file')
            return this.objectionToPath(step.path, step.access);
        const { variables, words } = step;
        const [program = '', directory = ''] = words;
        if (program === 'cd') {
            const isPlain = words.length === 2 && variables.length === 0 && /^[^-*?[][^*?[]*$/.test(directory);
            return isPlain ? this.enter(directory) : { why: 'Ralph cannot judge where this cd leads' };
        }
        if (this.checks.some((check) => (0, node_util_1.isDeepStrictEqual)(check, step)))
            return undefined;
        if (this.patterns.some((pattern) => matches(pattern.variables, variables) && matches(pattern.words, words))) {
            return undefined;
        }
        const why = `${[...variables, ...words].join(' ')} is not among the allowed commands`;
        const start = [...variables, program];
        return { why, pattern: start.every((word) => PLAIN_WORD.test(word)) ? [...start, '*'].join(' ') : undefined };
    }
    enter(directory) {
        const objection = this.objectionToPath(directory, 'read');
        if (objection)
            return objection;
        const reached = [...this.places].map((place) => (0, node_path_1.resolve)(place, directory));
        const matters = (place) => (0, node_fs_1.existsSync)(place) || (0, paths_js_1.pathProblem)(place, 'write', this.folder);
        for (const place of reached.filter(matters))
            this.places.add(place);
        return undefined;
    }
    objectionToPath(path, access) {
        const why = [...this.places].map((place) => (0, paths_js_1.pathProblem)(path, access, this.folder, place)).find(Boolean);
        if (!why)
            return undefined;
        const isUncertain = this.places.size > 1 && !(0, node_path_1.isAbsolute)(path);
        return { why: isUncertain ? `${why}, from one of the folders that the shell may be in. Give the full path` : why };
    }
}
exports.AllowedCommands = AllowedCommands;
function matches(pattern, words) {
    if (pattern.length > 1 && pattern.at(-1) === '*' && matches(pattern.slice(0, -1), words))
        return true;
    const pieces = pattern.join('\0').split('*');
    const source = pieces.map((piece) => piece.replace(/[\\^$.|?+()[\]{}]/g, '\\$&')).join('.*');
    return new RegExp(`^${source}$`, 's').test(words.join('\0'));
}
