// What scripted-acp-agent.mjs speaks to its model: the Messages API one way, and the script's own blocks the other.
import { messagesApi } from './messages-api.mjs';

export const blocksApi = { path: '/blocks', read: messagesApi.read, events: (blocks) => [blocks] };
