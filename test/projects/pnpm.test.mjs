import { pnpm } from './projects/pnpm.mjs';
import { testNights } from './support/nights.mjs';

testNights(pnpm);
