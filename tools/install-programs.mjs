// Installs the missing system programs with whichever package manager can do so without asking anything.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { condaFolder, findCommand, locateProgram, PROGRAMS } from './programs.mjs';

const MINUTES_PER_COMMAND = 10;
const APT_OPTIONS = [
  'DPkg::Lock::Timeout=60',
  'Dpkg::Options::=--force-confold',
  'Acquire::Retries=1',
  'Acquire::http::Timeout=20',
].flatMap((option) => ['-o', option]);

/** A program that cannot be installed is no error here. The tests that need it say so. */
export async function installPrograms() {
  await installWithApt(missingFrom('apt'));
  for (const name of missingFrom('brew')) await installWithBrew(name);
  for (const name of missingFrom('conda')) await installWithMicromamba(name);
}

function missingFrom(source) {
  return Object.keys(PROGRAMS).filter((name) => {
    const { onlyIf, [source]: packages } = PROGRAMS[name];
    return packages && (!onlyIf || process.env[onlyIf]) && !locateProgram(name);
  });
}

async function installWithApt(names) {
  if (names.length === 0 || !findCommand('apt-get')) return;
  const sudo = process.getuid() === 0 ? [] : ['sudo', '--non-interactive'];
  const aptGet = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '--yes', '-qq', ...APT_OPTIONS];
  console.log(`Installing ${names.join(', ')} with apt-get.`);
  if (sudo.length > 0 && !(await run([...sudo, 'true']))) return;
  await run([...aptGet, 'update']);
  // One at a time, since a package that this system lacks would fail the others too.
  for (const name of names) await run([...aptGet, 'install', '--no-install-recommends', ...packagesOf(name, 'apt')]);
}

async function installWithBrew(name) {
  if (process.platform !== 'darwin' || !findCommand('brew')) return;
  console.log(`Installing ${name} with Homebrew.`);
  await run(['env', 'NONINTERACTIVE=1', 'HOMEBREW_NO_AUTO_UPDATE=1', 'brew', 'install', ...packagesOf(name, 'brew')]);
}

async function installWithMicromamba(name) {
  if (!findCommand('micromamba')) return;
  console.log(`Installing ${name} from conda-forge into ${condaFolder(name)}.`);
  const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  await run(['micromamba', 'create', ...options, '--prefix', condaFolder(name), ...packagesOf(name, 'conda')]);
}

const packagesOf = (name, source) => PROGRAMS[name][source].split(' ');

/** Detached, it has no terminal on which to ask for a password, and its whole process group can be stopped. */
async function run([command, ...args]) {
  const detached = process.platform !== 'win32';
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'], detached });
  let problem = '';
  child.stderr.on('data', (chunk) => {
    problem = (problem + chunk).slice(-1000);
  });
  const stop = () => {
    child.unref();
    try {
      process.kill(detached ? -child.pid : child.pid);
    } catch {
      // It has ended, or it belongs to root.
    }
  };
  const interrupt = () => {
    stop();
    process.exit(130);
  };
  process.on('SIGINT', interrupt);
  try {
    const [code] = await once(child, 'exit', { signal: AbortSignal.timeout(MINUTES_PER_COMMAND * 60_000) });
    if (code === 0) return true;
    problem = problem.trim() || `${command} exited with ${code}.`;
  } catch (error) {
    stop();
    problem = error.name === 'AbortError' ? `It took over ${MINUTES_PER_COMMAND} minutes.` : error.message;
  } finally {
    process.off('SIGINT', interrupt);
    child.stderr.destroy();
  }
  console.log(`That did not work: ${problem}`);
  return false;
}
