// Holds one review by an ACP agent. src/hosts/acp/reviewer.ts starts it.
import { json } from 'node:stream/consumers';
import { catchingShutdown } from '../base/process.js';
import { review } from '../hosts/acp/review.js';
import type { ReviewRequest } from '../hosts/acp/reviewer.js';

catchingShutdown(async (signal) => {
  const request = (await json(process.stdin)) as ReviewRequest;
  console.log(JSON.stringify(await review(request, signal)));
});
