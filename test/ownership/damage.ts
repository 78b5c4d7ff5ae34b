// What bad merges and hand edits do to the text of a bookkeeping property. Runs in Tiled too.
const withWords = (change) => (text, n) => {
  const words = text.split(/\s+/);
  return change(words, n % words.length).join(" ");
};

export const DAMAGE = {
  lose: () => undefined,
  loseWord: withWords((words, at) => words.filter((_, i) => i !== at)),
  repeatWord: withWords((words, at) => words.concat(words[at])),
  cutWord: withWords((words, at) => words.map((word, i) => (i === at ? word.slice(0, 4) : word))),
  markers: (text) => `<<<<<<< HEAD\n${text}\n=======\n>>>>>>> theirs`,
};
