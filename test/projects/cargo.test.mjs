import { cargo } from './projects/cargo.mjs';
import { testNights } from './support/nights.mjs';

testNights(cargo);
