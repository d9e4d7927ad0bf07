// `ralph watch`: a live view with keys. Only this command loads the terminal library.
import { answerRequest } from '../actions/answer.js';
import { cancelLoop, pauseLoop, type Request, steerLoop } from '../actions/control.js';
import { messageOf, Refusal } from '../base/errors.js';
import { isOpen, type Loop } from '../loop/loop.js';
import { listLoops } from '../store/catalogue.js';
import { watchScreen } from '../ui/watch.js';
import type { Call, Command, Outcome } from './command.js';

export const command: Command = {
  verb: 'watch',
  summary: 'Watch and control every loop of this repository',
  options: [],
  run: watch,
};

interface Action {
  /** Asked before acting. */
  question?: string;
  /** Returns what to tell the person. */
  act(request: Request, typed: string): Promise<string>;
}

const answering = (verb: 'approve' | 'reject'): Action => ({
  question: `Note to ${verb} with, if any`,
  act: async (request, note) =>
    `${(await answerRequest(request, verb, note)).detail}. Continue with: ralph resume ${request.wanted}`,
});

const ACTIONS: Record<string, Action> = {
  p: { act: async (request) => `Paused ${(await pauseLoop(request)).id}.` },
  c: {
    question: 'Cancel it? Type y',
    act: async (request, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await cancelLoop(request)).id}.` : ''),
  },
  s: {
    question: 'Guidance',
    act: async (request, typed) => `${(await steerLoop(request, typed)).id} gets that with its next iteration.`,
  },
  a: answering('approve'),
  r: answering('reject'),
};

async function watch({ caller }: Call): Promise<Outcome> {
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new Refusal('ralph watch needs a terminal. In a script, use ralph list --json.');
  const { createPrompt, isEnterKey, useEffect, useKeypress, useState } = await import('@inquirer/core');
  const load = () => {
    const { loops, damaged } = listLoops(caller.folder, { all: true });
    const shown = loops.map(({ loop }) => loop).filter(({ archived }) => !archived);
    return {
      loops: shown.sort((a, b) => Number(isOpen(b)) - Number(isOpen(a))),
      problems: damaged.map(({ problem }) => problem),
    };
  };

  const view = createPrompt<void, object>((_, done) => {
    const [{ loops, problems }, setCatalogue] = useState(load);
    const [selectedId, select] = useState('');
    const [asking, ask] = useState<{ action: Action; loop: Loop } | undefined>(undefined);
    const [typed, setTyped] = useState('');
    const [message, say] = useState('');
    const index = Math.max(
      0,
      loops.findIndex(({ id }) => id === selectedId),
    );
    const selected = loops[index];
    useEffect(() => {
      const timer = setInterval(() => setCatalogue(load()), 1000);
      return () => clearInterval(timer);
    }, []);

    const perform = async (action: Action, loop: Loop, text: string) => {
      say(await action.act({ caller, wanted: loop.id, given: {} }, text.trim()).catch(messageOf));
      setCatalogue(load());
    };
    useKeypress((key, line) => {
      const ends = isEnterKey(key) || key.name === 'escape';
      if (asking && !ends) return setTyped(line.line);
      line.clearLine(0);
      setTyped('');
      ask(undefined);
      say('');
      if (asking) return isEnterKey(key) ? perform(asking.action, asking.loop, typed) : undefined;
      if (key.name === 'q') return done();
      const step = { up: -1, k: -1, down: 1, j: 1 }[key.name] ?? 0;
      select((loops[index + step] ?? selected)?.id ?? '');
      const action = ACTIONS[key.name];
      if (!action || !selected) return undefined;
      return action.question ? ask({ action, loop: selected }) : perform(action, selected, '');
    });
    const prompt = asking && `${asking.loop.id} · ${asking.action.question} (Esc to go back): ${typed}`;
    return watchScreen({ loops, selected, folder: caller.folder, message: message || problems[0], prompt });
  });

  process.stdout.write('\x1b[?1049h\x1b[H');
  try {
    await view({});
  } catch (error) {
    // Ctrl-C is a fine way to leave.
    if ((error as Error).name !== 'ExitPromptError') throw error;
  } finally {
    process.stdout.write('\x1b[?1049l\x1b[?25h');
  }
  return { text: '' };
}
