// The model's messages, as both the transcript and the headless stream carry them: one record for each block.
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
