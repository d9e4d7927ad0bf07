import { uv } from './projects/uv.mjs';
import { testNights } from './support/nights.mjs';

testNights(uv);
