// What a Python package index would answer, for the wheels that wheels.py makes.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Returns a function from a request's path to the body, or to nothing if there is none. */
export function pythonIndex(scratch, python) {
  execFileSync(python, [join(import.meta.dirname, 'wheels.py'), scratch], { env: {} });
  const wheels = readdirSync(scratch).filter((file) => file.endsWith('.whl'));
  return (path) => {
    const [name, file] = path.split('/');
    const wheel = wheels.find((each) => each.startsWith(`${name.replaceAll('-', '_')}-`));
    if (!wheel) return;
    const content = readFileSync(join(scratch, wheel));
    if (file) return file === wheel ? content : undefined;
    return `<a href="${wheel}#sha256=${createHash('sha256').update(content).digest('hex')}">${wheel}</a>`;
  };
}
