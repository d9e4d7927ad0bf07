// What a tool is, and how its parameters follow from the declared options.

import { Refusal } from '../base/errors.js';
import type { Caller } from '../loop/caller.js';
import { type Given, type OptionKey, options, readValue } from '../loop/options.js';
import { count } from '../loop/values.js';
import type { Outcome } from './command.js';

export interface Arguments {
  given: Given;
  texts: Record<string, string | undefined>;
}

export interface Tool {
  name: string;
  description: string;
  /** Parameters that are options, which a tool spells in camel case, and those that are text, with their help. */
  options?: OptionKey[];
  texts?: Record<string, string>;
  required?: string[];
  reads?: true;
  /** It sets the model working, so the host's own permission rules apply even when it widens nothing. */
  spends?: true;
  /** What the call would widen. The person is asked if there is anything. */
  powers?(caller: Caller, args: Arguments): string[];
  run(caller: Caller, args: Arguments): Promise<Outcome> | Outcome;
}

const parameterOf = (key: string): string => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

export function schemaOf({ options: keys = [], texts = {}, required = [] }: Tool) {
  const properties = [
    ...keys.map((key) => [parameterOf(key), { ...typeOf(key), description: options[key].help }]),
    ...Object.entries(texts).map(([name, description]) => [name, { type: 'string', description }]),
  ];
  return { type: 'object' as const, properties: Object.fromEntries(properties), required };
}

export function readArgumentsOf(tool: Tool, args: Record<string, unknown>): Arguments {
  const read: { given: Record<string, unknown>; texts: Arguments['texts'] } = { given: {}, texts: {} };
  for (const [name, value] of Object.entries(args)) {
    const key = tool.options?.find((each) => parameterOf(each) === name);
    if (key) read.given[key] = readValue(key, value, name);
    else if (Object.hasOwn(tool.texts ?? {}, name)) read.texts[name] = String(value);
    else
      throw new Refusal(
        `${tool.name} has no parameter ${name}. It takes: ${Object.keys(schemaOf(tool).properties).join(', ')}.`,
      );
  }
  return read;
}

function typeOf(key: OptionKey): object {
  const { kind } = options[key];
  if (kind.repeatable) return { type: 'array', items: { type: 'string' } };
  if (!kind.placeholder) return { type: 'boolean' };
  if (kind.placeholder.includes('|')) return { type: 'string', enum: kind.placeholder.split('|') };
  return { type: kind === count || key === 'max_tokens' ? 'integer' : 'string' };
}
