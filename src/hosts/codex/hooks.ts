// Codex's hooks.

import { readNewRecords, sizeOf } from '../../base/json-lines.js';
import { platform } from '../../base/platform.js';
import type { Span } from '../../loop/activity.js';
import type { HookProtocol, Reading } from '../hooks.js';
import { REPORT_LAG_MS } from '../run-tracker.js';
import { providerOf } from './program.js';

interface Cursor {
  file: string;
  offset: number;
}

interface Entry {
  type: string;
  timestamp: string;
  payload: {
    type?: string;
    role?: string;
    usage?: { total_tokens: number };
    content?: { text?: string }[];
    call_id?: string;
    output?: unknown;
  };
}

const NEEDLES = ['"token_usage_record"', '"response_item"'];

export const protocol: HookProtocol = {
  host: 'codex',
  syntax: '$',
  contextLimit: Infinity,
  // Codex cuts the middle out of a Stop hook's reason above about 2,500 tokens, which it reckons as 4 bytes each.
  fitsStop: (feed) => Buffer.byteLength(feed) <= 9500,
  // On Windows the hook's parent is a shell that ends with it.
  pid: () => (platform.shellReplacesItself ? process.ppid : undefined),
  turnOf: (input) => input.turn_id,
  folderOf: (input) => input.cwd,
  providerOf,
  openCursor: (file): Cursor => ({ file, offset: sizeOf(file) }),

  read(known, file, handedAt) {
    const cursor = known as Cursor | null;
    const from = cursor?.file === file && cursor.offset <= sizeOf(file) ? cursor.offset : undefined;
    const reading: Omit<Reading, 'cursor'> = { tokens: 0, message: '', usedTools: false, spans: [], waiting: [] };
    const calls = new Map<string, Span>();
    const offset = readNewRecords<Entry>(file, from ?? 0, NEEDLES, ({ type, timestamp, payload }) => {
      const isCurrent = Date.parse(timestamp) >= handedAt;
      if (type === 'token_usage_record' && (isCurrent || from !== undefined))
        reading.tokens += payload.usage?.total_tokens ?? 0;
      if (type !== 'response_item' || payload.type === 'reasoning') return;
      if (isCurrent) followCall(calls, payload, Date.parse(timestamp));
      const text = payload.content?.map((part) => part.text).join('\n');
      reading.message = isCurrent && payload.role === 'assistant' ? `${reading.message}\n${text}` : '';
    });
    return { ...reading, spans: [...calls.values()], cursor: { file, offset } };
  },

  /** The feed reaches the model XML-escaped, and it may copy a tag as it saw it. */
  unescape: (message) => message.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'),

  /** A hook cannot make Codex ask. It asks by itself about tools that are marked destructive, unless told never to. */
  permit: (input) => ({
    permitted: input.permission_mode !== 'bypassPermissions',
    decision: { permissionDecision: 'allow' },
  }),

  format({ hook_event_name: hookEventName }, { show, feed, blocks }) {
    if (blocks) return { decision: 'block', reason: show };
    if (feed === undefined) return hookEventName === 'SessionEnd' ? {} : { systemMessage: show };
    if (hookEventName === 'Stop') return { systemMessage: show, decision: 'block', reason: feed };
    return { systemMessage: show, hookSpecificOutput: { hookEventName, additionalContext: feed } };
  },
};

/** A command that is still running when its call returns counts as running until the turn ends. */
function followCall(calls: Map<string, Span>, { call_id: id, output }: Entry['payload'], time: number): void {
  if (!id) return;
  const call = calls.get(id) ?? { id, kind: 'tool', from: time - REPORT_LAG_MS };
  const hasEnded = output !== undefined && !/^Process running with session/m.test(String(output));
  calls.set(id, hasEnded ? { ...call, to: time } : call);
}
