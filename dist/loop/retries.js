"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isLimit = exports.LONGEST_WAIT_MS = void 0;
exports.nextTry = nextTry;
exports.LONGEST_WAIT_MS = 12 * 36e5;
const MOST_TRIES = {
    'usage-limit': Infinity,
    'rate-limit': 20,
    transient: 20,
    'bad-conversation': 3,
    crash: 3,
    timeout: 2,
    auth: 1,
    fatal: 1,
};
const isLimit = ({ kind }) => kind === 'usage-limit' || kind === 'rate-limit';
exports.isLimit = isLimit;
function nextTry(failedTries) {
    const [first, last] = [failedTries[0], failedTries.at(-1)];
    if (!first || !last)
        return undefined;
    const tries = failedTries.filter(({ kind }) => kind === last.kind).length;
    const backoff = last.at + Math.min(1000 * 2 ** (tries - 1), 300_000);
    const time = Math.max(backoff, (last.resetsAt ?? 0) + 1000);
    return tries < MOST_TRIES[last.kind] && time - first.at <= exports.LONGEST_WAIT_MS ? time : undefined;
}
