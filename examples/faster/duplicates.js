/** The items that occur more than once, in the order in which they first repeat. */
exports.duplicates = (items) => {
  const repeats = items.filter((item, index) => items.indexOf(item) < index);
  return repeats.filter((item, index) => repeats.indexOf(item) === index);
};
