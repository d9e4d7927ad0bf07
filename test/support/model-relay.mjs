// A thread that passes a socket's connections on to the scripted model, even while the test's own thread is blocked.
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { parentPort, workerData } from 'node:worker_threads';

const { socket, port } = workerData;
const relay = createServer((outside) => pipeline(outside, connect(port, '127.0.0.1'), outside, () => {}));
relay.listen(socket, () => parentPort.postMessage('listening'));
