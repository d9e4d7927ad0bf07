// Reads the agent's final message. The host passes only its last text block, and the transcript has the others.
import { sleep } from '../base/clock.js';
import { collapse } from '../base/text.js';
import type { HookInput, Reading } from '../hosts/hooks.js';
import type { Loop } from '../loop/loop.js';
import { readOn, type Session } from './session.js';

export async function readReply(
  session: Session,
  loop: Loop,
  input: HookInput,
): Promise<{ reading: Reading; message: string }> {
  const lastBlock = input.last_assistant_message ?? '';
  const isUpToDate = ({ message }: Reading) => collapse(message).endsWith(collapse(lastBlock));

  // A host that writes its transcript late gets a moment to add the reply that has just ended.
  const deadline = Date.now() + (session.protocol.transcriptLag?.() ?? 0);
  let reading = readOn(session, loop);
  while (!isUpToDate(reading) && Date.now() < deadline) {
    await sleep(15);
    reading = readOn(session, loop);
  }
  const whole = lastBlock && isUpToDate(reading) ? reading.message : lastBlock;
  return { reading, message: session.protocol.unescape?.(whole) ?? whole };
}
