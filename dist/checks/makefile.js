"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recipesBehind = recipesBehind;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const inner_commands_js_1 = require("./inner-commands.js");
const RULE = /^([\w./ -]+)::?(?!=)([^#=]*)/;
const ASSIGNMENT = /^(\w+)\s*[:+?]*=/gm;
const DIRECTIVE = /^(?:export|-?include|\.ONESHELL|\.EXPORT_ALL|ifn?(?:eq|def))/m;
function recipesBehind([program, ...args], folder) {
    if (program !== 'make')
        return undefined;
    if (args.some((arg) => /^-[Cf]|^--(?:dir|file)/.test(arg)))
        return inner_commands_js_1.UNREAD;
    const makefile = (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'Makefile')).replace(/\\\r?\n\s*/g, ' ');
    const rules = rulesIn(makefile);
    const named = args.filter((arg) => !/^-|=/.test(arg));
    const goals = named.length > 0 ? named : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
    const targets = inOrder(rules, goals, new Set());
    const lines = targets.flatMap((target) => rules.get(target)?.recipe ?? []);
    const isAlwaysRun = (target) => rules.has(target) && (rules.get('.PHONY')?.needs.includes(target) || !(0, node_fs_1.existsSync)((0, node_path_1.join)(folder, target)));
    const needsMake = named.length < args.length || setsEnvironment(makefile) || lines.some((line) => /\$|^@?-/.test(line));
    return {
        lines: lines.map((line) => line.replace(/^[@+-]+/, '')),
        canRunApart: !needsMake && targets.every(isAlwaysRun),
    };
}
function rulesIn(makefile) {
    const rules = new Map();
    let current = [];
    for (const line of makefile.split(/\r?\n/).filter((each) => !/^\s*(?:@?#|$)/.test(each))) {
        if (line.startsWith('\t')) {
            for (const { recipe } of current)
                recipe.push(line.trim());
            continue;
        }
        const [, targets = '', needs = ''] = RULE.exec(line) ?? [];
        current = wordsOf(targets).map((target) => {
            const rule = rules.get(target) ?? { needs: [], recipe: [] };
            rule.needs.push(...wordsOf(needs));
            rules.set(target, rule);
            return rule;
        });
    }
    return rules;
}
function inOrder(rules, targets, seen) {
    return targets.flatMap((target) => {
        if (seen.has(target))
            return [];
        seen.add(target);
        return [...inOrder(rules, rules.get(target)?.needs ?? [], seen), target];
    });
}
const setsEnvironment = (makefile) => DIRECTIVE.test(makefile) ||
    [...makefile.matchAll(ASSIGNMENT)].some(([, name = '']) => name === 'SHELL' || name in process.env);
const wordsOf = (text) => text.match(/[^\s|]+/g) ?? [];
