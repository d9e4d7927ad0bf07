// The model's messages, as both the transcript and the headless stream carry them: one record for each block.

import type { Span } from '../../loop/activity.js';

interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  is_error?: boolean;
}

export interface Message {
  id: string;
  model?: string;
  content: string | Block[];
  usage?: Record<string, unknown>;
}

const COUNTED = ['input_tokens', 'output_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];

export const tokensOf = ({ usage }: Message): number =>
  COUNTED.reduce((sum, key) => sum + (Number(usage?.[key]) || 0), 0);

/** The host's own messages, such as errors, name no real model. A gateway may report no usage for one that does. */
export const isFromModel = (message: Message): boolean =>
  tokensOf(message) > 0 || (message.model !== undefined && message.model !== '<synthetic>');

export const blocksOf = ({ content }: Message): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

/** Collects the text blocks of the latest message. One that calls a tool is not a final message. */
export class FinalMessage {
  id: string | undefined;
  private texts: string[] = [];
  private callsTool = false;

  add(message: Message): void {
    if (message.id !== this.id) [this.id, this.texts, this.callsTool] = [message.id, [], false];
    for (const { type, text } of blocksOf(message)) {
      if (type === 'text' && text) this.texts.push(text);
      if (type === 'tool_use') this.callsTool = true;
    }
  }

  get text(): string {
    return this.callsTool ? '' : this.texts.join('\n');
  }
}

const ONLY_READS = /^(?:Read|Grep|Glob|WebFetch|WebSearch|TodoWrite|ToolSearch|AskUserQuestion)$/;
const EDITS = /^(?:Write|Edit|MultiEdit|NotebookEdit)$/;

/** When Claude Code's tools ran, from the times of its messages. */
export class ToolSpans {
  readonly running: Map<string, Span>;

  constructor(running: Span[] = []) {
    this.running = new Map(running.map((span) => [span.id, span]));
  }

  /** Returns the spans that this message begins or ends. */
  add(message: Message, time: number): Span[] {
    return blocksOf(message).flatMap(({ type, id = '', name = '', input = {}, tool_use_id = '', is_error }) => {
      if (type === 'tool_result') return this.end(tool_use_id, time, is_error);
      if (type !== 'tool_use' || ONLY_READS.test(name)) return [];
      const file = EDITS.test(name) && (input.file_path ?? input.notebook_path);
      return this.begin({ id, kind: 'tool', from: time, files: typeof file === 'string' ? [file] : undefined });
    });
  }

  begin(span: Span): Span[] {
    this.running.set(span.id, span);
    return [span];
  }

  /** An edit that was refused has changed nothing. */
  end(id: string, time: number, hasFailed = false): Span[] {
    const span = this.running.get(id);
    this.running.delete(id);
    return span ? [{ ...span, to: time, files: hasFailed ? undefined : span.files }] : [];
  }
}
