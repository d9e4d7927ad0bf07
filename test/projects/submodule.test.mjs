import { submodule } from './projects/submodule.mjs';
import { testNights } from './support/nights.mjs';

testNights(submodule);
