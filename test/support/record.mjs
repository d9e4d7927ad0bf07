import { readLoop } from '../../dist/store/read.js';

/** The open loop as the engine knows it, for what no command shows. */
export const recordOf = (box) => readLoop({ id: /ralph-loop-(\w+)/.exec(box.stateFile())[1], folder: box.folder });
