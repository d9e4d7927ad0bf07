// What a registry would answer, for the packages in tools/projects/ and two small ones of our own.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../support/sandbox.mjs';
import { manifest, SUM } from '../languages/javascript.mjs';
import { writeFiles } from './files.mjs';

export const TOOLS = join(ROOT, 'tools/projects');

const OWN_PACKAGES = {
  'shop-sum': SUM,
  'shop-money': 'export const dollars = (cents) => "$" + (cents / 100).toFixed(2);\n',
};

/** Returns a function from a request's path and the registry's URL to the body, or to nothing if there is none. */
export function npmRegistry(scratch) {
  const packages = [...ownFolders(scratch), ...installedFolders()].map((folder) => ({
    folder,
    manifest: readJson(join(folder, 'package.json')),
  }));
  return (path, url) => {
    const [name, file] = path.split('/-/');
    const versions = packages.filter(({ manifest }) => manifest.name === name);
    if (versions.length === 0) return;
    if (!file) return describe(versions, url);
    const wanted = versions.find(({ manifest }) => tarballName(manifest) === file);
    wanted.tarball ??= pack(wanted.folder);
    return wanted.tarball;
  };
}

/** The versions that tools/projects/ pins, as a manifest lists them. */
export function pinned(...names) {
  const { dependencies } = readJson(join(TOOLS, 'package.json'));
  return Object.fromEntries(names.map((name) => [name, dependencies[name]]));
}

function ownFolders(scratch) {
  return Object.entries(OWN_PACKAGES).map(([name, code]) => {
    const folder = join(scratch, name);
    writeFiles(folder, { 'package.json': manifest({ name, main: 'index.js' }), 'index.js': code });
    return folder;
  });
}

function installedFolders() {
  const paths = Object.keys(readJson(join(TOOLS, 'package-lock.json')).packages).filter(Boolean);
  return paths.map((path) => join(TOOLS, path)).filter((folder) => existsSync(folder));
}

function describe(packages, url) {
  const { name, version: latest } = packages[0].manifest;
  const versions = {};
  // Package managers hold back a version that is very new.
  const time = {};
  for (const { manifest } of packages) {
    versions[manifest.version] = { ...manifest, dist: { tarball: `${url}/${name}/-/${tarballName(manifest)}` } };
    time[manifest.version] = '2020-01-01T00:00:00Z';
  }
  return JSON.stringify({ name, 'dist-tags': { latest }, versions, time });
}

async function pack(folder) {
  const name = basename(folder);
  const args = ['-cf', '-', '--exclude', `${name}/node_modules`, '-C', dirname(folder), name];
  const { stdout } = await promisify(execFile)('tar', args, { encoding: 'buffer', maxBuffer: 2 ** 28 });
  return gzipSync(stdout, { level: 0 });
}

const tarballName = ({ name, version }) => `${basename(name)}-${version}.tgz`;

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
