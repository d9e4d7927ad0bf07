import { poetry } from './projects/poetry.mjs';
import { testNights } from './support/nights.mjs';

testNights(poetry);
