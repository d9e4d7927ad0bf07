// Preloaded by other-platform.mjs. Ralph chooses its platform once, when that module loads.
const real = process.platform;
Object.defineProperty(process, 'platform', { value: process.env.RALPH_TEST_PLATFORM });
require('../../dist/base/platform.js');
Object.defineProperty(process, 'platform', { value: real });
