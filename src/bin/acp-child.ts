// Has an ACP agent give one review, or examines it. src/hosts/acp/child.ts starts this.
import { json } from 'node:stream/consumers';
import { catchingShutdown } from '../base/process.js';
import type { ChildRequest } from '../hosts/acp/child.js';
import { examine } from '../hosts/acp/doctor.js';
import { review } from '../hosts/acp/review.js';

catchingShutdown(async (signal) => {
  const { prompt, ...request } = (await json(process.stdin)) as ChildRequest;
  const result = prompt ? await review({ ...request, prompt }, signal) : { answer: await examine(request, signal) };
  console.log(JSON.stringify(result));
});
