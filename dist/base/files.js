"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.writeAtomically = writeAtomically;
exports.renameWhenFree = renameWhenFree;
exports.removeFile = removeFile;
exports.appendLines = appendLines;
exports.readEnd = readEnd;
exports.readUsersFile = readUsersFile;
exports.decode = decode;
exports.isWithin = isWithin;
exports.ignoredFolder = ignoredFolder;
const fs = __importStar(require("node:fs"));
const node_path_1 = require("node:path");
const clock_js_1 = require("./clock.js");
const errors_js_1 = require("./errors.js");
const platform_js_1 = require("./platform.js");
function writeAtomically(file, text, scratch = `${file}.${process.pid}.tmp`) {
    fs.mkdirSync((0, node_path_1.dirname)(scratch), { recursive: true });
    try {
        fs.writeFileSync(scratch, text, { flush: true });
        renameWhenFree(scratch, file);
    }
    catch (error) {
        removeFile(scratch);
        throw error;
    }
}
function renameWhenFree(from, to) {
    for (let wait = 5;; wait *= 2) {
        try {
            fs.renameSync(from, to);
            return;
        }
        catch (error) {
            if (wait > 2000 || !platform_js_1.platform.busyFileCodes.includes((0, errors_js_1.codeOf)(error) ?? ''))
                throw error;
            (0, clock_js_1.sleepSync)(wait);
        }
    }
}
function removeFile(file) {
    try {
        fs.unlinkSync(file);
    }
    catch (error) {
        if ((0, errors_js_1.codeOf)(error) !== 'ENOENT')
            throw error;
    }
}
function appendLines(file, lines) {
    if (lines.length === 0)
        return;
    fs.mkdirSync((0, node_path_1.dirname)(file), { recursive: true });
    const lineIsOpen = fs.existsSync(file) && /[^\n]/.test(readEnd(file, 1));
    fs.appendFileSync(file, `${lineIsOpen ? '\n' : ''}${lines.join('\n')}\n`);
}
function readEnd(file, bytes) {
    const descriptor = fs.openSync(file, 'r');
    try {
        const { size } = fs.fstatSync(descriptor);
        const buffer = Buffer.alloc(Math.min(size, bytes));
        return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
    }
    finally {
        fs.closeSync(descriptor);
    }
}
function readUsersFile(file, what, megabytes) {
    try {
        const stat = fs.statSync(file);
        if (!stat.isFile())
            throw new errors_js_1.Refusal(`${what} is not a file. Name a text file.`);
        if (stat.size > megabytes * 2 ** 20)
            throw new errors_js_1.Refusal(`${what} is over ${megabytes} MB. Split it or shorten it.`);
        const text = decode(fs.readFileSync(file), what);
        if (text.includes('\0'))
            throw new errors_js_1.Refusal(`${what} is not text. Save it as UTF-8.`);
        return text;
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal)
            throw error;
        const cause = (0, errors_js_1.codeOf)(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${(0, errors_js_1.messageOf)(error)})`;
        throw new errors_js_1.Refusal(`${what} ${cause}. Check the path: ${file}`);
    }
}
function decode(bytes, what) {
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
    try {
        return new TextDecoder(encoding, { fatal: what !== undefined }).decode(bytes);
    }
    catch {
        throw new errors_js_1.Refusal(`${what} is not in UTF-8, and its encoding cannot be told. Save it as UTF-8.`);
    }
}
function isWithin(folder, path) {
    const way = (0, node_path_1.relative)(folder, path);
    return way.split(node_path_1.sep)[0] !== '..' && !(0, node_path_1.isAbsolute)(way);
}
function ignoredFolder(folder) {
    fs.mkdirSync(folder, { recursive: true });
    if (!fs.existsSync((0, node_path_1.join)(folder, '.gitignore')))
        fs.writeFileSync((0, node_path_1.join)(folder, '.gitignore'), '*\n');
    return folder;
}
