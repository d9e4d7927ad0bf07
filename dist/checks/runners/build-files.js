"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findBuildFiles = findBuildFiles;
const DEEPEST = 9;
async function findBuildFiles(folder, patterns) {
    const { glob } = await import('tinyglobby');
    const inAnyModule = patterns.map((pattern) => `**/${pattern}`);
    const ignore = ['**/node_modules', '**/src/{main,test}'];
    const found = await glob(inAnyModule, { cwd: folder, absolute: true, deep: DEEPEST, ignore });
    return found.sort();
}
