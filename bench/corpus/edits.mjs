// A change maps each path to its new text, to null for a deletion, or to a function of its text and of all the files.

export function applied(files, change) {
  const entries = Object.entries(change).map(([path, edit]) => [
    path,
    typeof edit === 'function' ? edit(files[path] ?? '', files) : edit,
  ]);
  return { ...files, ...Object.fromEntries(entries) };
}

/** Fails when there is nothing to replace, so that a case cannot silently become another. */
export const swap = (old, now) => (text) => {
  const result = text.replace(old, now);
  if (result === text) throw new Error(`There is no ${old} to replace in:\n${text}`);
  return result;
};

export const prepend = (start) => (text) => `${start}\n${text}`;

export const append = (end) => (text) => `${text}${end}\n`;

export const inTurn =
  (...edits) =>
  (text) =>
    edits.reduce((result, edit) => edit(result), text);

export const move = (from, to, edit = (text) => text) => ({ [from]: null, [to]: (_, files) => edit(files[from]) });
