import type { Given, Settings } from './options.js';

export type Preset = NonNullable<Given['preset']>;

export const presets: Record<Preset, Partial<Settings>> = {
  check: {},
  pr: { deliver: 'draft-pr', autofix: 'comment', review: true, merge: 'never' },
  delegate: { deliver: 'pr', autofix: 'comment', review: true, merge: 'auto' },
};
