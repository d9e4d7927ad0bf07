// `ralph watch`: a live view with keys. Only this command loads the terminal library.

import type * as Inquirer from '@inquirer/core' with { 'resolution-mode': 'import' };
import { messageOf, Refusal } from '../base/errors.js';
import type { Caller } from '../loop/caller.js';
import { isOpen, type Loop } from '../loop/loop.js';
import { listLoops } from '../store/catalogue.js';
import { overviewScreen, type Page, pageHeight, pageScreen } from '../ui/watch.js';
import { tasksOf } from '../work/plan/outline.js';
import type { Call, Command, Outcome } from './command.js';
import { ACTIONS, type Action, scrolled, type Target } from './watch-keys.js';

export const command: Command = {
  verb: 'watch',
  summary: 'Watch and control every loop of this repository',
  options: [],
  run: watch,
};

const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_FULL_SCREEN = '\x1b[?1049l\x1b[?25h';
const TASK_STEPS: Record<string, number> = { left: -1, right: 1 };
const SELECTION_STEPS: Record<string, number> = { up: -1, k: -1, down: 1, j: 1 };

/** An action that waits for the answer to its question. */
interface Asking extends Target {
  action: Action;
  typed: string;
}

async function watch({ caller }: Call): Promise<Outcome> {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Refusal('ralph watch needs a terminal. In a script, use ralph list --json.');
  const inquirer = await import('@inquirer/core');
  const show = inquirer.createPrompt<void, object>((_, quit) => render(inquirer, caller, quit));
  process.stdout.write(ENTER_FULL_SCREEN);
  try {
    await show({});
  } catch (error) {
    // Ctrl-C is a fine way to leave.
    if ((error as Error).name !== 'ExitPromptError') throw error;
  } finally {
    process.stdout.write(LEAVE_FULL_SCREEN);
  }
  return { text: '' };
}

/** The library calls this again whenever a piece of its state changes. */
function render({ useEffect, useKeypress, useState }: typeof Inquirer, caller: Caller, quit: () => void): string {
  const [{ loops, problems }, setCatalogue] = useState(() => catalogueOf(caller));
  const [selectedId, select] = useState('');
  const [task, selectTask] = useState<string | undefined>(undefined);
  const [asking, setAsking] = useState<Asking | undefined>(undefined);
  const [page, setPage] = useState<Page | undefined>(undefined);
  const [message, say] = useState('');
  const selected = loops.find(({ id }) => id === selectedId) ?? loops[0];

  useEffect(() => {
    const timer = setInterval(() => setCatalogue(catalogueOf(caller)), 1000);
    return () => clearInterval(timer);
  }, []);

  async function perform({ action, typed, ...target }: Asking): Promise<void> {
    const request = { caller, wanted: target.loop.id, given: {} };
    const outcome = await action.act({ ...target, request }, typed.trim()).catch(messageOf);
    if (typeof outcome === 'string') say(outcome);
    else setPage(outcome);
    setCatalogue(catalogueOf(caller));
  }

  function onAnswerKey(key: string, question: Asking, typed: string): void {
    if (key === 'return') perform(question);
    setAsking(key === 'return' || key === 'escape' ? undefined : { ...question, typed });
  }

  function onPageKey(key: string, shown: Page): void {
    setPage(key === 'q' || key === 'escape' ? undefined : scrolled(shown, key, pageHeight()));
  }

  function onOverviewKey(key: string): void {
    say('');
    if (key === 'q') quit();
    if (!selected) return;
    select((loops[loops.indexOf(selected) + (SELECTION_STEPS[key] ?? 0)] ?? selected).id);
    const ids = tasksOf(selected).map(({ id }) => id);
    if (SELECTION_STEPS[key] || key === 'escape') selectTask(undefined);
    if (TASK_STEPS[key]) selectTask(ids[Math.min(ids.indexOf(task ?? '') + TASK_STEPS[key], ids.length - 1)]);

    const action = ACTIONS[key];
    const target = { loop: selected, task, typed: '' };
    if (action?.question?.(target)) setAsking({ action, ...target });
    else if (action) perform({ action, ...target });
  }

  useKeypress((event, input) => {
    const key = nameOf(event);
    if (asking) onAnswerKey(key, asking, input.line);
    else if (page) onPageKey(key, page);
    else onOverviewKey(key);
    // The library collects what is typed, which only an answer needs.
    if (!asking || key === 'escape') input.clearLine(0);
  });

  if (page) return pageScreen(page);
  const prompt = asking && `${asking.loop.id} · ${asking.action.question?.(asking)} (Esc to go back): ${asking.typed}`;
  return overviewScreen({ loops, selected, task, folder: caller.folder, message: message || problems[0], prompt });
}

function nameOf({ name, shift }: { name: string; shift?: boolean }): string {
  if (name === 'enter') return 'return';
  return name === 'g' && shift ? 'G' : name;
}

/** Open loops come first. */
function catalogueOf({ folder }: Caller): { loops: Loop[]; problems: string[] } {
  const { loops, damaged } = listLoops(folder, { all: true });
  const shown = loops.map(({ loop }) => loop).filter(({ archived }) => !archived);
  return {
    loops: shown.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))),
    problems: damaged.map(({ problem }) => problem),
  };
}
