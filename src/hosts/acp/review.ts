// One review, from the agent's start to its end.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Run } from '../host.js';
import { AcpAgent } from './agent.js';
import type { ChildRequest } from './child.js';
import { policyFor } from './permissions/policy.js';
import { profileOf } from './profiles.js';

export async function review(request: Required<ChildRequest>, signal: AbortSignal): Promise<Run> {
  const { agent, folder, prompt, timeout } = request;
  const profile = profileOf(agent.host);
  const policy = await policyFor(profile, agent, folder);
  const outside = profile.reviewsFromOutside ? mkdtempSync(join(tmpdir(), 'ralph-')) : undefined;
  const directions = `The project is not in your working directory. Read it by absolute paths under ${folder}`;
  const text = outside ? `${prompt.text}\n\n${directions}` : prompt.text;
  const reviewer = new AcpAgent(profile, agent, outside ?? folder, policy);
  try {
    return await reviewer.prompt({ ...prompt, text }, { signal, timeout });
  } finally {
    await reviewer.close();
    if (outside) rmSync(outside, { recursive: true, force: true });
  }
}
