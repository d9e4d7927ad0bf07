// When Claude Code's tools ran, from the times of its messages.
import type { Span } from '../../loop/activity.js';
import { blocksOf, type Message } from './messages.js';

const ONLY_READS = /^(?:Read|Grep|Glob|WebFetch|WebSearch|TodoWrite|ToolSearch|AskUserQuestion)$/;
const EDITS = /^(?:Write|Edit|MultiEdit|NotebookEdit)$/;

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
