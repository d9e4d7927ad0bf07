import { npm } from './projects/npm.mjs';
import { testNights } from './support/nights.mjs';

testNights(npm, { serialOnRealHost: true });
