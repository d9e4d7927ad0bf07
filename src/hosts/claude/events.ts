// The events of `claude --print --output-format stream-json`, as far as Ralph reads them.
import type { Message } from './messages.js';

export type Event =
  | SystemEvent
  | AssistantEvent
  | { type: 'user'; message: Message; timestamp?: string }
  | ResultEvent
  | { type: 'rate_limit_event'; rate_limit_info: RateLimit };

export interface SystemEvent {
  type: 'system';
  subtype: string;
  error?: string;
  attempt?: number;
  compact_result?: string;
  compact_error?: string;
  /** All background tasks that are running now. */
  tasks?: { task_type?: string }[];
}

export interface AssistantEvent {
  type: 'assistant';
  session_id: string;
  message: Message;
  error?: string;
  parent_tool_use_id: string | null;
  timestamp?: string;
}

export interface ResultEvent {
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
  permission_denials?: PermissionDenial[];
}

export interface PermissionDenial {
  tool_name: string;
  tool_input?: { command?: string };
}

/** `status` is `rejected` from the subscription's limit on, even while extra usage keeps requests going through. */
export interface RateLimit {
  status: string;
  /** In seconds since 1970. */
  resetsAt?: number;
  isUsingOverage?: boolean;
}

/** What continues a conversation. A resumed one reports its totals, so the earlier ones are kept to subtract. */
export interface Memory {
  session: string;
  cost: number;
  tokens: number;
}
