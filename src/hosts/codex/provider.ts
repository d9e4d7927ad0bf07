import { readNewRecords } from '../../base/json-lines.js';
import type { Provider } from '../host.js';

interface Entry {
  type: string;
  payload: { model?: string; model_provider?: string };
}

/** The model and provider of the thread that has this transcript. */
export function providerOf(transcript: string, model?: string): Provider {
  const provider: Provider = { args: [] };
  readNewRecords<Entry>(transcript, 0, ['"session_meta"', '"turn_context"'], ({ type, payload }) => {
    if (type === 'turn_context') provider.model = payload.model;
    if (type === 'session_meta' && payload.model_provider) {
      provider.args = ['-c', `model_provider=${JSON.stringify(payload.model_provider)}`];
    }
  });
  return { ...provider, model: model ?? provider.model };
}
