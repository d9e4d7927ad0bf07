// Turbo can be set to print nothing of a task that it has cached, or that passes. The output is then in the task's log.
import { basename, dirname } from 'node:path';
import { findBuildFiles } from '../../base/globs.js';
import { manifestIn } from '../manifest.js';

export const TURBO_START = /^cache (?:miss|hit|bypass)\b/;

/** Follows which of turbo's tasks have printed their output. A task is named `package:script`. */
export class TurboTasks {
  private readonly started = new Set<string | undefined>();
  private readonly printed = new Set<string | undefined>();
  private packages: string[] = [];
  private scripts: string[] = [];
  private allPassed = false;

  read(task: string | undefined, line: string): void {
    if (TURBO_START.test(line)) this.started.add(task);
    else if (this.started.has(task) && !/^(?:::|\s*(?:Tasks|Cached|Time):)/.test(line)) this.printed.add(task);
    this.packages = /^ *• Packages in scope: (.*)/.exec(line)?.[1]?.split(', ') ?? this.packages;
    this.scripts = /^ *• Running (.*?)(?: in \d+ packages?)?$/.exec(line)?.[1]?.split(', ') ?? this.scripts;
    this.allPassed ||= /^ Tasks: +(\d+) successful, \1 total$/.test(line);
  }

  /** The logs of the tasks that were part of this run and printed nothing. */
  async unprintedLogs(folder: string): Promise<{ task: string; log: string }[]> {
    const silent = this.tasksOfRun().filter((task) => !this.printed.has(task));
    if (silent.length === 0) return [];
    const logs = await findBuildFiles(folder, ['.turbo/turbo-*.log']);
    return logs.flatMap((log) => {
      const script = basename(log, '.log').slice('turbo-'.length).replaceAll('$colon$', ':');
      const manifest = manifestIn(dirname(dirname(log)));
      // In a project of one package, a task has the name of its script.
      const task = this.packages.length > 0 ? `${manifest?.name}:${script}` : script;
      // A log outlasts a script that is deleted.
      return manifest?.scripts?.[script] && silent.includes(task) ? [{ task, log }] : [];
    });
  }

  private tasksOfRun(): (string | undefined)[] {
    // With prefixes turned off, nothing says whose output has been read.
    if (this.started.has(undefined)) return [];
    if (!this.allPassed) return [...this.started];
    const inPackages = this.packages.flatMap((name) => this.scripts.map((script) => `${name}:${script}`));
    return [...this.started, ...(this.packages.length > 0 ? inPackages : this.scripts)];
  }
}
