// An outage that git meets is waited out like one of the API.
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { remoteTip } from '../../dist/git/branch.js';
import { GitFailure } from '../../dist/git/run.js';
import { asGitHubError } from '../../dist/github/error.js';
import { deliveryProject } from '../support/delivery.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

test.each([
  [502, 'outage'],
  [429, 'outage'],
  [403, undefined],
  [404, undefined],
])('what git makes of the status %i counts as %s', async (status, kind) => {
  const server = createServer((_, response) => response.writeHead(status).end());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => server.close().closeAllConnections());
  const error = await remoteTip(tmpdir(), `http://127.0.0.1:${server.address().port}/a`, 'main').catch((e) => e);
  expect(error).toBeInstanceOf(GitFailure);
  expect(asGitHubError(error)?.kind).toBe(kind);
});

test.each([
  ['error: RPC failed; HTTP 502 curl 22', 'outage'],
  ['ssh: connect to host github.com port 22: Connection timed out', 'outage'],
  ['git@github.com: Permission denied (publickey).', undefined],
  ['FAIL api.test.js: Connection refused\nerror: failed to push some refs', undefined],
])('%j counts as %s', (stderr, kind) => {
  expect(asGitHubError(new GitFailure(['push'], { code: 1, stderr }))?.kind).toBe(kind);
});

test.skipIf(WINDOWS)('a push that meets a server error is made again, at no cost of an iteration', async () => {
  const { box, hub } = await deliveryProject();
  const failOnce = '#!/bin/sh\nrm "$0"; echo Internal Server Error; exit 1\n';
  writeFileSync(`${hub.bare}/hooks/pre-receive`, failOnce, { mode: 0o755 });
  expect(await box.deliver().done).toMatchObject({ code: 0, stdout: expect.stringContaining('Waiting for GitHub') });
  expect([hub.pulls.length, box.told().length]).toEqual([1, 1]);
});
