// Reads the events of `claude --print --output-format stream-json`.

import { oneLine } from '../../base/text.js';
import type { Failure } from '../../loop/retries.js';
import { kindOfStatus, type Session } from '../headless.js';
import type { Denial, Listener } from '../host.js';
import { blocksOf, FinalMessage, type Message, tokensOf } from './messages.js';

/** A resumed conversation reports its totals, so the earlier ones are kept to subtract. */
export interface Memory {
  session: string;
  cost: number;
  tokens: number;
}

interface Result {
  type: 'result';
  session_id: string;
  subtype: string;
  is_error: boolean;
  result?: string;
  errors?: string[];
  api_error_status?: number | null;
  total_cost_usd: number;
  modelUsage?: Record<string, Record<string, number>>;
  structured_output?: unknown;
  permission_denials?: { tool_name: string; tool_input?: { command?: string } }[];
}

type Event =
  | Result
  | { type: 'assistant'; session_id: string; message: Message; error?: string; parent_tool_use_id: string | null }
  | {
      type: 'system';
      subtype: string;
      error?: string;
      attempt?: number;
      compact_result?: string;
      compact_error?: string;
    }
  | { type: 'rate_limit_event'; rate_limit_info: { status: string; resetsAt?: number } };

const TOTALS = ['inputTokens', 'outputTokens', 'cacheReadInputTokens', 'cacheCreationInputTokens'];
const LOG_IN = 'Log in with claude, or check the API key.';

export function streamReader(memory: Memory | undefined, listener: Listener) {
  const final = new FinalMessage();
  const counted = new Map<string, number>();
  let [apiError, resetsAt]: [string?, number?] = [];

  return (event: Event, session: Session): void => {
    const { run } = session;
    if (event.type === 'rate_limit_event') {
      const { status, resetsAt: seconds } = event.rate_limit_info;
      resetsAt = status === 'rejected' && seconds ? seconds * 1000 : undefined;
    } else if (event.type === 'system') {
      // The host would go on retrying a bad key for minutes. Its first retry may be renewing a login.
      if (event.error === 'authentication_failed' && (event.attempt ?? 0) > 1) {
        session.abandon({ kind: 'auth', detail: `Claude Code could not authenticate. ${LOG_IN}` });
      }
      if (
        event.compact_result === 'failed' &&
        !run.delivered &&
        !/not enough|no messages/i.test(event.compact_error ?? '')
      ) {
        run.failure = { kind: 'crash', detail: `Compaction failed: ${oneLine(event.compact_error ?? '', 300)}` };
      }
    } else if (event.type === 'assistant') {
      apiError = event.error;
      if (event.error || !event.message.usage || tokensOf(event.message) === 0) return;
      session.delivered();
      // These stand only if the host dies before its result.
      run.tokens += tokensOf(event.message) - (counted.get(event.message.id) ?? 0);
      counted.set(event.message.id, tokensOf(event.message));
      run.memory ??= memory ?? { session: event.session_id, cost: 0, tokens: 0 };
      if (!event.parent_tool_use_id) final.add(event.message);
      for (const block of blocksOf(event.message)) if (block.type === 'tool_use') listener.onAction?.(actionOf(block));
    } else if (event.type === 'result') {
      session.finished();
      const tokens = Object.values(event.modelUsage ?? {})
        .flatMap((usage) => TOTALS.map((key) => usage[key] ?? 0))
        .reduce((a, b) => a + b, 0);
      const since = (total: number, earlier = 0) => (total >= earlier ? total - earlier : total);
      Object.assign(run, {
        message: run.delivered ? final.text : (event.result ?? ''),
        answer: event.structured_output,
        tokens: since(tokens, memory?.tokens),
        cost: since(event.total_cost_usd, memory?.cost),
        denials: [...run.denials, ...(event.permission_denials ?? []).map(denialOf)],
        failure: failureOf(event, apiError, resetsAt) ?? (run.delivered ? undefined : run.failure),
      });
      if (run.delivered || tokens > 0) run.memory = { session: event.session_id, cost: event.total_cost_usd, tokens };
    }
  };
}

function failureOf(result: Result, apiError: string | undefined, resetsAt: number | undefined): Failure | undefined {
  // A budget or a number of turns that runs out ends the iteration, and the loop's own limits take it from there.
  if (!result.is_error || result.subtype.startsWith('error_max_')) return undefined;
  const detail = oneLine(result.result || result.errors?.join(' ') || result.subtype, 400).replace(/\.?$/, '.');
  const status = result.api_error_status ?? undefined;
  if (resetsAt) return { kind: 'usage-limit', detail, resetsAt };
  if (apiError === 'authentication_failed' || kindOfStatus(status) === 'auth')
    return { kind: 'auth', detail: `${detail} ${LOG_IN}` };
  if (/^No conversation found/.test(detail)) return { kind: 'fatal', detail: `${detail} Resume with --context fresh.` };
  const curable =
    status !== undefined || ['unknown', 'server_error', 'rate_limit', 'overloaded'].includes(apiError ?? '');
  return { kind: curable ? kindOfStatus(status) : 'fatal', detail };
}

function actionOf({ name, input = {} }: { name?: string; input?: Record<string, unknown> }): string {
  return oneLine(`${name} ${input.command ?? input.file_path ?? input.pattern ?? input.description ?? ''}`, 200);
}

function denialOf({ tool_name: tool, tool_input }: NonNullable<Result['permission_denials']>[number]): Denial {
  const program = /^(?:cd \S+ && )?([\w./-]+)/.exec(tool_input?.command ?? '')?.[1];
  return {
    tool: program ? `${tool} (${program})` : tool,
    allow: `--allowedTools "${program ? `${tool}(${program} *)` : tool}"`,
  };
}
