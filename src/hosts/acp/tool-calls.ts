// The tool calls of one turn. An update holds only what has changed, so each call is put together from its updates.
import { setTimeout as delay } from 'node:timers/promises';
import type * as Acp from './sdk.js';

export type ToolCall = Omit<Acp.ToolCallUpdate, 'rawInput'> & { rawInput: Record<string, unknown>; asked?: boolean };

const INPUT_WAIT_MS = 1000;
const POLL_MS = 20;

export class ToolCalls {
  private readonly calls = new Map<string, ToolCall>();

  get isAnyRunning(): boolean {
    return [...this.calls.values()].some((call) => !isOver(call));
  }

  has(id: string): boolean {
    return this.calls.has(id);
  }

  /** Returns the call as it now stands. One that is over stays so, whatever comes late. */
  update(update: Acp.ToolCallUpdate & { asked?: boolean }): ToolCall {
    const known = this.calls.get(update.toolCallId);
    const changes = Object.fromEntries(Object.entries(update).filter(([, value]) => value != null));
    const rawInput = { ...known?.rawInput, ...(typeof update.rawInput === 'object' && update.rawInput) };
    const call = { ...known, ...changes, toolCallId: update.toolCallId, rawInput };
    if (known && isOver(known)) call.status = known.status;
    this.calls.set(call.toolCallId, call);
    return call;
  }

  /** Waits a moment for the update that has the whole input of a command. */
  async untilInputOf(id: string): Promise<void> {
    const isIncomplete = () => this.has(id) && this.calls.get(id)?.rawInput.command === undefined;
    for (let waited = 0; waited < INPUT_WAIT_MS && isIncomplete(); waited += POLL_MS) await delay(POLL_MS);
  }
}

export const isOver = ({ status }: ToolCall): boolean => status === 'completed' || status === 'failed';

export const changesFiles = ({ kind }: ToolCall): boolean => kind === 'edit' || kind === 'delete' || kind === 'move';
