// @ts-check
// The one place where names are shortened. What tells a name from the others at the table is never what is cut.

const ALWAYS_SHOWN = 3; // letters at the start of a piece
const LONGEST = 18; // in a sentence
const BETWEEN_WORDS = /[\s\-'’.]/;

/** @type {(name: string) => string[]} */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** @type {(letter?: string) => string | undefined} */
const plain = (letter) => letter?.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * A name in pieces, with a new one wherever it parts from another name that begins like it. Each piece may lose its
 * end: "Jean-Christ" and "ophe", beside a Jean-Christian. A team's second name begins a piece too.
 * @param {string} name
 * @param {string[]} names all those that are shown with it
 * @returns {string[]}
 */
export function piecesOf(name, names) {
  const letters = lettersOf(name);
  const partings = names
    .map(lettersOf)
    .map((other) => letters.findIndex((letter, place) => plain(letter) !== plain(other[place])))
    .concat(letters.indexOf("&"))
    .sort((one, other) => one - other);
  const starts = [0];
  for (const parting of partings) {
    const last = starts[starts.length - 1];
    if (parting - last < ALWAYS_SHOWN) continue;
    const wordStart = [parting + 1, parting, parting - 1].find((place) => BETWEEN_WORDS.test(letters[place - 1]));
    starts.push(wordStart ?? parting);
  }
  return starts.map((start, index) => letters.slice(start, starts[index + 1]).join("")).filter(Boolean);
}

/**
 * At the end of a word, if that leaves enough.
 * @param {string} piece
 * @param {number} most
 */
function cut(piece, most) {
  const letters = lettersOf(piece);
  if (letters.length <= most) return piece;
  const wordEnd = letters.lastIndexOf(" ", most - 1);
  return `${letters.slice(0, wordEnd >= most / 2 ? wordEnd : most - 1).join("")}…`;
}

/**
 * For a sentence. A name that stands by itself is fitted to its room instead, by name-tags.js.
 * @param {string} name
 * @param {string[]} names
 */
export function shortName(name, names) {
  if (lettersOf(name).length <= LONGEST) return name;
  const pieces = piecesOf(name, names);
  const share = Math.max(ALWAYS_SHOWN + 1, Math.floor(LONGEST / pieces.length));
  return pieces.map((piece) => cut(piece, share)).join("");
}

/**
 * The game as the sentences on the felt and on its buttons tell it.
 * @template {{players: string[][]}} Played
 * @param {Played} game
 * @returns {Played}
 */
export function withShortNames(game) {
  const names = game.players.flat();
  return { ...game, players: game.players.map((team) => team.map((name) => shortName(name, names))) };
}
