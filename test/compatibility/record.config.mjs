import config from '../../tools/vitest.config.mjs';

export default { ...config, test: { ...config.test, include: ['test/compatibility/record.mjs'] } };
