// Finds the recipes behind a call of make.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { textOf } from '../base/locate.js';
import { type Inner, UNREAD } from './inner-commands.js';

interface Rule {
  needs: string[];
  recipe: string[];
}

type Rules = Map<string, Rule>;

const RULE = /^([\w./ -]+)::?(?!=)([^#=]*)/;
const ASSIGNMENT = /^(\w+)\s*[:+?]*=/gm;
const DIRECTIVE = /^(?:export|-?include|\.ONESHELL|\.EXPORT_ALL|ifn?(?:eq|def))/m;

/** The recipes of the targets that `make` is given, each after those that it needs. Nothing for any other program. */
export function recipesBehind([program, ...args]: string[], folder: string): Inner | undefined {
  if (program !== 'make') return undefined;
  if (args.some((arg) => /^-[Cf]|^--(?:dir|file)/.test(arg))) return UNREAD;
  const makefile = textOf(join(folder, 'Makefile')).replace(/\\\r?\n\s*/g, ' ');
  const rules = rulesIn(makefile);
  const named = args.filter((arg) => !/^-|=/.test(arg));
  const goals = named.length > 0 ? named : [...rules.keys()].filter((name) => !name.startsWith('.')).slice(0, 1);
  const targets = inOrder(rules, goals, new Set());
  const lines = targets.flatMap((target) => rules.get(target)?.recipe ?? []);

  // Make decides by their times whether files are built, so running such a recipe could destroy one.
  const isAlwaysRun = (target: string) =>
    rules.has(target) && (rules.get('.PHONY')?.needs.includes(target) || !existsSync(join(folder, target)));
  const needsMake =
    named.length < args.length || setsEnvironment(makefile) || lines.some((line) => /\$|^@?-/.test(line));
  return {
    lines: lines.map((line) => line.replace(/^[@+-]+/, '')),
    canRunApart: !needsMake && targets.every(isAlwaysRun),
  };
}

function rulesIn(makefile: string): Rules {
  const rules: Rules = new Map();
  let current: Rule[] = [];
  for (const line of makefile.split(/\r?\n/).filter((each) => !/^\s*(?:@?#|$)/.test(each))) {
    if (line.startsWith('\t')) {
      for (const { recipe } of current) recipe.push(line.trim());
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

function inOrder(rules: Rules, targets: string[], seen: Set<string>): string[] {
  return targets.flatMap((target) => {
    if (seen.has(target)) return [];
    seen.add(target);
    return [...inOrder(rules, rules.get(target)?.needs ?? [], seen), target];
  });
}

/** Make hands a variable on to its recipes if the environment has one of that name. */
const setsEnvironment = (makefile: string): boolean =>
  DIRECTIVE.test(makefile) ||
  [...makefile.matchAll(ASSIGNMENT)].some(([, name = '']) => name === 'SHELL' || name in process.env);

const wordsOf = (text: string): string[] => text.match(/[^\s|]+/g) ?? [];
