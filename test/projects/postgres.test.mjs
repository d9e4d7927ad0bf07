// A check that needs a database on this machine reaches it from inside the sandbox only through --open.
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { confine } from '../support/confined.mjs';
import { needs } from '../support/needs.mjs';
import { asOrdinaryUser } from '../support/ordinary-user.mjs';

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

async function startDatabase(box) {
  box.env.PATH = dirname(needs('postgres')) + delimiter + box.env.PATH;
  const data = mkdtempSync(join(tmpdir(), 'ralph-postgres-'));
  const port = await freePort();
  const script = `initdb -U shop -A trust "$0" && exec postgres -D "$0" -k "$0" -h 127.0.0.1 -p ${port}`;
  const [program, ...args] = asOrdinaryUser(data, ['sh', '-c', script, data]);
  const server = box.spawn(program, args, { input: '', cwd: data });
  onTestFinished(async () => {
    server.kill('SIGINT');
    await server.done;
    rmSync(data, { recursive: true, force: true });
  });
  await expect.poll(() => server.output.stderr).toContain('ready to accept connections');
  return port;
}

test.skipIf(process.platform !== 'linux')(
  'a night with PostgreSQL is refused without --open, and passes with it',
  async () => {
    const special = {
      wrong: (box, attempt) => void box.write('query.sql', attempt === 1 ? 'selekt 2;\n' : 'select 2;\n'),
    };
    const box = confine(await backlog(checklist('wrong'), special, { files: { 'query.sql': 'select 1;\n' } }));
    const port = await startDatabase(box);
    const check = ['--verify', `psql -h 127.0.0.1 -p ${port} -U shop -d postgres -v ON_ERROR_STOP=1 -f query.sql`];

    expect(await box.run(...check)).toMatchObject({ code: 2, stderr: expect.stringContaining(`--open port:${port}`) });
    expect(await box.run(...check, '--open', `port:${port}`)).toMatchObject({ code: 0 });
    expect(box.told()[1]).toContain('syntax error at or near "selekt"');
  },
);
