// What the output of a failed command complains of, in a form in which two runs can be compared.
import { sep } from 'node:path';
import { readEnd } from '../base/files.js';
import { collapse, inert, oneLine } from '../base/text.js';

export interface Problems {
  /** The lines of the output, without the positions, times and progress that differ from run to run. */
  lines: string[];
  /** The sum of the numbers in lines such as "Found 3 errors". */
  counted: number;
  /** Whether `lines` is all of the output, and that is no stack trace. */
  isFullList: boolean;
  /** Whether any line points to a place in a file. */
  namesPlaces: boolean;
  /** The line that tells of a port in use, or of a server that is not up. The failure then says nothing of the code. */
  obstacle?: string;
  /** The line that tells of a program or a package that is not installed. */
  missing?: string;
  /** Whether it says that it has stopped before all tests had run. */
  isCutShort?: boolean;
}

const MOST_BYTES = 2 ** 20;
const OBSTACLE =
  /EADDRINUSE|ECONNREFUSED|address already in use|connection refused|\bport\b.{0,30}\b(?:in use|busy|already)/i;
const MISSING =
  /Cannot find (?:module|package) '(?![./]|\w:)|No module named|: (?:command )?not found$|is not recognized as an/;
const CUT_SHORT = /^!+ (?:Interrupted: |stopping after \d+ failures)/;
const CRASH = /^at .*:\d+:\d+\)?$|^Traceback \(|^Oops! Something went wrong|^Segmentation fault/;
/** Headers of package managers, progress, and the source lines that are shown around an error. */
const NOISE =
  /^(?:[>$] |npm (?:error|ERR!|notice|warn)|(?:Compiling|Checking|Blocking|Finished) \S+ \S|(?:Tasks|Cached|Time): |\d* ?[|│])|: cache (?:hit|miss|bypass)/;
const PLACE = /\.\w+(?::\d+|\(\d+,\d+\))|^\d+:\d+ /;
const POSITION = /(?<=\.\w+):\d+(?::\d+)?|\(\d+,\d+\)|^\d+:\d+(?= )|\bline \d+(?:, col(?:umn)? \d+)?/gi;
const MEASURE = /\b\d+(?:\.\d+)? ?(?:[mµ]?s|seconds?|(?:source )?files?|modules?)\b|━+/g;
const COUNT = /\b(\d+) (?:previous )?(?:error|problem|issue|offense|violation)s?\b/g;

/** The output is the last `bytes` of the log. */
export function readProblems(log: string, bytes: number, folder: string): Problems {
  const output = bytes > 0 ? readEnd(log, Math.min(bytes, MOST_BYTES)) : '';
  const problems = problemsIn(output.replaceAll(folder + sep, ''));
  return bytes > MOST_BYTES ? { ...problems, lines: [], isFullList: false } : problems;
}

export function problemsIn(output: string): Problems {
  const printed = output.split(/[\r\n]/).map((line) => collapse(inert(line.slice(0, 1000))));
  const told = printed.filter((line) => line && !NOISE.test(line));
  const isTotal = (line: string) => line.search(COUNT) >= 0 && !PLACE.test(line);
  const counts = told.filter(isTotal).flatMap((line) => [...line.matchAll(COUNT)]);
  // The name of a test that passed can hold any words.
  const complaints = told.filter((line) => !/^(?:ok \d|[✓✔√] |# Subtest|\(pass\))| (?:PASSED|\.\.\. ok)\b/.test(line));
  const firstWith = (pattern: RegExp) => {
    const line = complaints.find((each) => pattern.test(each));
    return line && oneLine(line, 200);
  };
  return {
    lines: told.filter((line) => !isTotal(line)).map((line) => line.replace(POSITION, '').replace(MEASURE, '').trim()),
    counted: counts.reduce((sum, [, count]) => sum + Number(count), 0),
    isFullList: !told.some((line) => CRASH.test(line)),
    namesPlaces: told.some((line) => PLACE.test(line)),
    obstacle: firstWith(OBSTACLE),
    missing: firstWith(MISSING),
    isCutShort: told.some((line) => CUT_SHORT.test(line)),
  };
}
