// The gates, in order. All but the claim are loaded only when they are needed, to keep the hook fast.
import type { Loop } from '../loop/loop.js';
import type { OptionKey } from '../loop/options.js';
import * as claim from './claim.js';
import type { Gate } from './gate.js';

export interface Entry {
  name: string;
  applies(loop: Loop): unknown;
  load(): Promise<Gate> | Gate;
  /** The options that set it. Giving one to a resume prepares the gate anew. */
  options?: OptionKey[];
  /** It also runs after each task of a plan. */
  perTask?: true;
  /** Its answer can change on GitHub, so it is asked again after each wait. */
  polled?: true;
  /** It can take minutes. */
  slow?: true;
}

const protect = { name: 'protect', perTask: true, load: () => import('./protect.js') } as const;

export const gates: Entry[] = [
  { name: 'claim', options: ['plan', 'until_moved'], applies: () => true, load: () => claim },
  { ...protect, options: ['protect'], applies: (loop) => loop.protect.length },
  {
    name: 'guard',
    perTask: true,
    applies: (loop) => loop.verify.length && loop.base,
    load: () => import('./guard/gate.js'),
  },
  {
    name: 'verify',
    options: ['verify'],
    slow: true,
    perTask: true,
    applies: (loop) => loop.verify.length,
    load: () => import('./verify.js'),
  },
  // A check runs code that the agent wrote, which could itself change a protected file.
  { ...protect, applies: (loop) => loop.protect.length && loop.verify.length },
  {
    name: 'review',
    options: ['review', 'accept'],
    slow: true,
    applies: (loop) => loop.review || loop.accept.length,
    load: () => import('./review.js'),
  },
  {
    name: 'approval',
    perTask: true,
    applies: (loop) => loop.plan || loop.approve_each,
    load: () => import('./approval.js'),
  },
  {
    name: 'pull request',
    options: ['deliver'],
    slow: true,
    applies: (loop) => loop.deliver !== 'edit-only',
    load: () => import('./delivery/pull-request.js'),
  },
  {
    name: 'ci',
    polled: true,
    applies: (loop) => loop.autofix !== 'none' || loop.merge !== 'never',
    load: () => import('./delivery/ci.js'),
  },
  {
    name: 'comments',
    polled: true,
    applies: (loop) => loop.autofix === 'comment',
    load: () => import('./delivery/comments.js'),
  },
  { name: 'merge', polled: true, applies: (loop) => loop.merge !== 'never', load: () => import('./delivery/merge.js') },
];
