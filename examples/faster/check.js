const { deepStrictEqual } = require('node:assert');
const { duplicates } = require('./duplicates.js');

deepStrictEqual(duplicates(['a', 'b', 'b', 'a', 'b', 'c']), ['b', 'a']);
deepStrictEqual(duplicates([]), []);
