"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Temporary = void 0;
exports.removeAbandonedCopies = removeAbandonedCopies;
const node_fs_1 = require("node:fs");
const promises_1 = require("node:fs/promises");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const process_js_1 = require("../base/process.js");
const FORCE = { recursive: true, force: true, maxRetries: 2 };
const spares = [];
let shelf;
let kept = 0;
class Temporary {
    folder;
    prefix;
    borrowed = [];
    constructor(loopId) {
        this.prefix = `ralph-copy-${loopId}-`;
        removeAbandonedCopies();
        this.folder = this.newFolder();
    }
    borrow(key, folder) {
        const index = spares.findIndex((spare) => spare.key === key);
        const [spare] = index < 0 ? [] : spares.splice(index, 1);
        const stamps = spare && move(spare.folder, folder) ? spare.stamps : new Map();
        this.borrowed.push({ key, folder, stamps });
        return stamps;
    }
    keepSpares() {
        for (const spare of this.borrowed) {
            shelf ??= removedAtExit(this.newFolder());
            const folder = (0, node_path_1.join)(shelf, String(kept++));
            if (move(spare.folder, folder))
                spares.push({ ...spare, folder });
        }
    }
    remove() {
        return (0, promises_1.rm)(this.folder, FORCE).catch(() => { });
    }
    newFolder() {
        return (0, node_fs_1.realpathSync)((0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), `${this.prefix}${process.pid}-`)));
    }
}
exports.Temporary = Temporary;
function move(from, to) {
    try {
        (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(to), { recursive: true });
        (0, node_fs_1.renameSync)(from, to);
        return true;
    }
    catch {
        return false;
    }
}
function removedAtExit(folder) {
    process.once('exit', () => removeNow(folder));
    return folder;
}
function removeAbandonedCopies() {
    for (const name of (0, locate_js_1.namesIn)((0, node_os_1.tmpdir)())) {
        const maker = /^ralph-copy-\w+-(\d+)-/.exec(name)?.[1];
        if (maker && !(0, process_js_1.isAlive)({ pid: Number(maker) }))
            removeNow((0, node_path_1.join)((0, node_os_1.tmpdir)(), name));
    }
}
function removeNow(folder) {
    try {
        (0, node_fs_1.rmSync)(folder, FORCE);
    }
    catch {
    }
}
