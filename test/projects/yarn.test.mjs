import { yarn } from './projects/yarn.mjs';
import { testNights } from './support/nights.mjs';

testNights(yarn);
