// A real start ends at the first step that fails. A dry run takes the same steps, and goes on to find the others too.
import { messageOf } from './errors.js';

/** Runs a step that may fail. It returns nothing for one that did, unless it throws. */
export type Attempt = <T>(step: () => T | Promise<T>) => Promise<T | undefined>;

export const stopAtFailure: Attempt = async (step) => step();

export function collectFailures(messages: Set<string>): Attempt {
  return async (step) => {
    try {
      return await step();
    } catch (error) {
      messages.add(messageOf(error));
      return undefined;
    }
  };
}
