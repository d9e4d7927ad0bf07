"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Queue = void 0;
class Queue {
    last = Promise.resolve();
    run(job) {
        const result = this.last.then(job);
        this.last = result.catch(() => { });
        return result;
    }
}
exports.Queue = Queue;
