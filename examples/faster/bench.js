const { duplicates } = require('./duplicates.js');

const words = Array.from({ length: 6000 }, (_, index) => `word${(index * 7919) % 4001}`);
const began = performance.now();
duplicates(words);
console.log(`${(performance.now() - began).toFixed(2)} ms`);
