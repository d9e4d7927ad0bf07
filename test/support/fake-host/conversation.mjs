// The fake host's turns, printed as the events of `--output-format stream-json`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { askModel } from './ask-model.mjs';
import { flagValue, hasFlag } from './flags.mjs';
import { isDenied, runTool } from './tools.mjs';

const SESSIONS = join(homedir(), '.fake-host');
const DOLLARS_PER_TOKEN = { input: 4e-6, output: 20e-6 };
const API_ERRORS = { 400: 'invalid_request', 401: 'authentication_failed', 429: 'rate_limit' };

export class Conversation {
  messages = [];
  /** Like the real host, a resumed conversation reports its totals since it began. */
  usage = { inputTokens: 0, outputTokens: 0 };
  denials = [];
  busy = false;

  constructor(resumed) {
    this.id = resumed ?? `${Date.now()}-${process.pid}`;
    this.file = join(SESSIONS, `${this.id}.json`);
    if (resumed && !existsSync(this.file)) {
      this.finish(failed('error_during_execution', `No conversation found with session ID: ${resumed}`));
      process.exit();
    }
    if (resumed) Object.assign(this, JSON.parse(readFileSync(this.file, 'utf8')));
    this.budget = this.cost + Number(flagValue('--max-budget-usd') ?? Infinity);
  }

  get cost() {
    return this.usage.inputTokens * DOLLARS_PER_TOKEN.input + this.usage.outputTokens * DOLLARS_PER_TOKEN.output;
  }

  async prompt(content) {
    this.busy = true;
    this.print({ type: 'system', subtype: 'init', cwd: process.cwd(), permissionMode: flagValue('--permission-mode') });
    this.finish(content === '/compact' ? await this.compact() : await this.work(content));
  }

  interrupt() {
    if (this.busy) this.finish(failed('error_during_execution', 'Interrupted'));
  }

  async work(content) {
    this.messages.push({ role: 'user', content });
    while (true) {
      const { message, failure } = await this.ask(this.messages);
      if (failure) return this.reportFailure(failure);
      this.messages.push({ role: 'assistant', content: message.content });
      this.save();
      for (const block of message.content) this.printMessage({ ...message, content: [block] });
      if (this.cost >= this.budget) return failed('error_max_budget_usd', 'Reached maximum budget');

      const calls = message.content.filter(({ type }) => type === 'tool_use');
      if (calls.length === 0) return { result: message.content.at(-1)?.text ?? '' };
      const answer = calls.find(({ name }) => name === 'StructuredOutput');
      if (answer && hasFlag('--json-schema')) return { result: '', structured_output: answer.input };
      const results = [];
      for (const call of calls) results.push(await this.use(call));
      this.messages.push({ role: 'user', content: results });
    }
  }

  async compact() {
    const request = { role: 'user', content: 'Create a detailed summary of the conversation.' };
    const { message } = await this.ask([...this.messages, request]);
    this.messages = [{ role: 'user', content: message.content }];
    this.print({ type: 'system', subtype: 'status', compact_result: 'success' });
    return { result: '' };
  }

  async ask(messages) {
    const reply = await askModel(messages);
    this.usage.inputTokens += reply.message?.usage.input_tokens ?? 0;
    this.usage.outputTokens += reply.message?.usage.output_tokens ?? 0;
    return reply;
  }

  async use(call) {
    const outcome = isDenied(call) ? this.deny(call) : await runTool(call);
    const result = { type: 'tool_result', tool_use_id: call.id, ...outcome };
    const message = { role: 'user', content: [result] };
    this.print({ type: 'user', message, parent_tool_use_id: null, timestamp: new Date() });
    return result;
  }

  deny(call) {
    this.denials.push({ tool_name: call.name, tool_use_id: call.id, tool_input: call.input });
    return { content: 'This command requires approval', is_error: true };
  }

  reportFailure({ status, text, resetsAt }) {
    if (resetsAt) this.print({ type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt } });
    const result = `API Error: ${status} ${text}`;
    const message = { id: 'error', content: [{ type: 'text', text: result }], usage: {} };
    this.printMessage(message, API_ERRORS[status] ?? 'server_error');
    return { is_error: true, api_error_status: status, result };
  }

  finish(outcome) {
    const spent = { total_cost_usd: this.cost, modelUsage: { scripted: this.usage } };
    const permission_denials = this.denials.splice(0);
    if (this.busy) this.save();
    this.busy = false;
    this.print({ type: 'result', subtype: 'success', is_error: false, ...spent, permission_denials, ...outcome });
    process.exitCode = outcome.is_error ? 1 : 0;
  }

  save() {
    if (hasFlag('--no-session-persistence')) return;
    mkdirSync(SESSIONS, { recursive: true });
    writeFileSync(this.file, JSON.stringify({ messages: this.messages, usage: this.usage }));
  }

  printMessage(message, error) {
    this.print({ type: 'assistant', message, error, parent_tool_use_id: null, timestamp: new Date() });
  }

  print(event) {
    console.log(JSON.stringify({ ...event, session_id: this.id }));
  }
}

const failed = (subtype, error) => ({ subtype, is_error: true, errors: [error] });
