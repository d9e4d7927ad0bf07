// Runs inside an agent's network namespace: `node isolated-agent.mjs SOCKET PORT PROGRAM ARGUMENTS...`.
// The scripted model listens outside, so its port is relayed through a socket file, which namespaces share.
import { spawn } from 'node:child_process';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

const [socket, port, program, ...args] = process.argv.slice(2);

createServer((inside) => pipeline(inside, connect(socket), inside, () => {})).listen(Number(port), '127.0.0.1', () => {
  spawn(program, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
});
