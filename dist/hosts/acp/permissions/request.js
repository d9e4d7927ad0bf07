"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandOf = commandOf;
exports.directoryOf = directoryOf;
exports.pathsOf = pathsOf;
const PATH_KEYS = ['path', 'file_path', 'filePath', 'filepath', 'fileName', 'notebook_path', 'movePath', 'destination'];
const DIRECTORY_KEYS = ['workdir', 'directory', 'dir_path', 'cwd'];
function commandOf({ title, rawInput }, { commandInTitle }) {
    const { command, args } = rawInput;
    if (command === undefined && commandInTitle)
        return title ?? undefined;
    if (typeof command === 'string' && args === undefined)
        return command;
    const words = [command, args ?? []].flat();
    if (!words.every((word) => typeof word === 'string'))
        return undefined;
    const isShell = words.length === 3 && /^(\/usr)?(\/bin\/)?(ba|z)?sh -l?c$/.test(words.slice(0, 2).join(' '));
    return isShell ? words[2] : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
}
function directoryOf({ rawInput, content }, { commandInTitle }) {
    const [first] = content ?? [];
    const text = first?.type === 'content' && first.content.type === 'text' ? first.content.text : '';
    const described = commandInTitle ? /^\[in (.*?)\](?: [([]|$)/s.exec(text)?.[1] : undefined;
    return described ?? textsAt(DIRECTORY_KEYS, rawInput)[0];
}
function pathsOf({ locations, content, rawInput }) {
    const diffs = (content ?? []).filter((part) => part.type === 'diff');
    const files = Array.isArray(rawInput.files) ? rawInput.files : [];
    const holders = [...(locations ?? []), ...diffs, rawInput, ...files];
    return [...new Set(holders.flatMap((holder) => textsAt(PATH_KEYS, holder)))];
}
function textsAt(keys, holder) {
    return keys.map((key) => holder?.[key]).filter((value) => typeof value === 'string' && value !== '');
}
