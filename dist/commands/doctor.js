"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.doctor = doctor;
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const program_js_1 = require("../base/program.js");
const list_js_1 = require("../hosts/list.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
async function doctor({ caller: { folder }, given }) {
    const host = (0, list_js_1.hostName)(given.host ?? '');
    const program = (name, needed, without) => {
        const found = (0, program_js_1.findProgram)(name, folder);
        return [
            {
                ok: found !== undefined || !needed,
                text: found ? `${name}: ${found}` : `${name} is not on the PATH, so ${without}`,
            },
        ];
    };
    const examinations = [
        () => [(0, install_js_1.diagnosePackages)(install_js_1.ROOT, `Ralph ${(0, install_js_1.manifest)().version}`)],
        () => program('node', true, 'the host cannot run the hooks. Add it.'),
        () => program('git', true, 'there is no stall check, guard, review or checkpoint. Install it.'),
        () => program('gh', false, 'there are no pull requests. Nothing else needs it.'),
        async () => (await (0, list_js_1.hostNamed)(host)).diagnose(folder),
        () => {
            const file = (0, config_js_1.findConfig)(folder);
            return [
                {
                    ok: true,
                    text: file ? `${file}: ${Object.keys((0, config_js_1.readConfig)(file)).join(', ') || 'empty'}` : 'No config, which is fine',
                },
            ];
        },
        () => (0, catalogue_js_1.listLoops)(folder).damaged.map(({ problem }) => ({ ok: false, text: problem })),
    ];
    const diagnoses = [];
    for (const examine of examinations) {
        try {
            diagnoses.push(...(await examine()));
        }
        catch (error) {
            diagnoses.push({ ok: false, text: (0, errors_js_1.messageOf)(error) });
        }
    }
    return {
        text: diagnoses.map(({ ok, text }) => `${ok ? 'ok ' : 'FIX'}  ${text}`).join('\n'),
        exitCode: diagnoses.every(({ ok }) => ok) ? 0 : 1,
    };
}
