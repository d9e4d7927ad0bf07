// Builds a project once, and gives each night a clone of it in a HOME of its own, with its packages installed.
// This file does without the test runner, so that the benchmarks can use it.
import { appendFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, delimiter, dirname, join } from 'node:path';
import { sandbox } from '../../support/sandbox.mjs';
import { python } from '../languages/python.mjs';
import { writeFiles } from './files.mjs';
import { npmRegistry, TOOLS } from './npm-registry.mjs';
import { pythonIndex } from './python-index.mjs';

/**
 * A project is a file in ../projects/, and has:
 * - `code`: the shop in one language, with the changes that an agent can make to it;
 * - `files`, `submodules` and `env`: what else is committed, and what the person's shell sets;
 * - `programs` from tools/programs.mjs and `npmTools` from tools/projects/, which the person has on the PATH;
 * - `lock`, `setup` and `check`: the commands that write its lockfile, prepare a fresh clone, and test it;
 * - `commands`: what an agent runs while it works;
 * - `trailer`: a line that its hooks add to each commit message.
 *
 * `locate` gives the path of a program. `clone` takes the options of a sandbox, and its caller closes that.
 */
export async function build(project, { plan, locate }) {
  const programFolders = (project.programs ?? []).map((name) => dirname(locate(name)));
  const origin = await sandbox({ git: 'empty' });
  const registry = await serve(registryFor(project, origin.home, programFolders));
  const close = () => {
    registry.close();
    origin.close();
  };
  const furnish = (box) => setUpHome(box, project, { programFolders, registry: registry.url });

  try {
    furnish(origin);
    const files = project.files({ pythonIndex: `${registry.url}/` });
    writeFiles(origin.folder, { ...project.code.files, ...files, 'plan.md': plan });
    for (const [path, content] of Object.entries(project.submodules ?? {})) await addSubmodule(origin, path, content);
    await origin.shell(`${project.lock} && git add --all && git commit --message "chore: start the shop"`);
  } catch (error) {
    close();
    throw error;
  }

  async function clone(options) {
    const box = await sandbox({ ...options, git: false });
    furnish(box);
    box.git('clone', origin.folder, '.');
    return box;
  }
  return { clone, close };
}

function registryFor(project, scratch, [firstProgram]) {
  return project.code === python ? pythonIndex(scratch, join(firstProgram, 'python')) : npmRegistry(scratch);
}

async function serve(answer) {
  const server = createServer(async (request, response) => {
    const body = await answer(decodeURIComponent(request.url.slice(1)), url);
    const type = request.url.endsWith('/') ? 'text/html' : 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url, close };
}

function setUpHome(box, project, { programFolders, registry }) {
  const bin = join(box.home, '.local/bin');
  mkdirSync(bin, { recursive: true });
  for (const tool of project.npmTools ?? []) symlinkSync(join(TOOLS, 'node_modules/.bin', tool), join(bin, tool));
  Object.assign(box.env, project.env?.(box), { PATH: [bin, ...programFolders, box.env.PATH].join(delimiter) });

  writeFiles(box.home, {
    '.npmrc': `registry=${registry}/\naudit=false\nfund=false\nupdate-notifier=false\n`,
    '.yarnrc.yml': `npmRegistryServer: ${registry}\nunsafeHttpWhitelist: [127.0.0.1]\nenableTelemetry: false\n`,
  });
  // A submodule's repository is a folder here, which git refuses by default.
  appendFileSync(join(box.home, '.gitconfig'), '[protocol "file"]\nallow = always\n');

  /** Runs a command as the person would, and throws with its output if it fails. */
  box.shell = async (command, cwd) => {
    const { code, stdout, stderr } = await box.spawn('sh', ['-c', command], { input: '', cwd }).done;
    if (code !== 0) throw new Error(`${command} exited with ${code}:\n${stdout}${stderr}`);
  };
}

async function addSubmodule(origin, path, files) {
  const repository = join(origin.home, basename(path));
  writeFiles(repository, files);
  await origin.shell('git init && git add --all && git commit --message Start', repository);
  origin.git('submodule', 'add', repository, path);
}
