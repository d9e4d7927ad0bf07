import config from '../../tools/vitest.config.mjs';

const { projects, ...test } = config.test;

export default { ...config, test: { ...test, include: ['test/compatibility/record.mjs'] } };
