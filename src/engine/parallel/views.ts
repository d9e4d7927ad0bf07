// Reads and changes the loop as one of its workers.
import { homeOf, type Place } from '../../base/locate.js';
import { type Changes, type Loop, update } from '../../loop/loop.js';
import { changeWorker, type WorkerView, workersOf, workerView } from '../../loop/workers.js';
import { readLoop } from '../../store/read.js';
import { whileDriving, whileOwning } from '../driver.js';

export const viewsOf = (loop: Loop): WorkerView[] => workersOf(loop).map(({ number }) => workerView(loop, number));

export const wholeLoop = (view: Place): Loop => readLoop(homeOf(view));

export const store = (view: WorkerView, changes: Changes): WorkerView =>
  whileOwning(view, (now) => update(now, changes)) as WorkerView;

/** Takes back the worker's own stop. A loop that has stopped stays so. */
export function goOn(view: WorkerView): WorkerView {
  const running = (now: Loop): Loop => ({ ...now, status: 'running', reason: null, detail: '' });
  const { number } = view.worker;
  return workerView(
    whileDriving(wholeLoop(view), (loop) => changeWorker(loop, number, running)),
    number,
  );
}
