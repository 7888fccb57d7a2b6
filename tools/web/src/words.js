// The core's messages name the command's options. The page has controls in their place.

/** @type {[RegExp, string][]} */
const CONTROLS = [
  [/give --stars (\d+) or --stars (\d+)/g, 'choose $1 or $2 under \u201cStars\u201d, and read it again'],
  [/try --allow-repeats/g, 'tick \u201cLines may repeat\u201d'],
  [/give --base 0 or --base 1/g, 'choose under \u201cCells count from\u201d, and read it again'],
  [/--field (\S+)/g, '\u201cField\u201d as $1'],
  [/--stars\b/g, '\u201cStars\u201d'],
];
const COMMAND_WORD = /(^|[\s'(])--[a-z]|'puzzlesat /;

/** Advice for which the page has no control is left out. @param {string} message */
export function inPageWords(message) {
  const renamed = CONTROLS.reduce((text, [option, control]) => text.replace(option, control), message);
  return renamed.replace(/^\S.*/gm, (line) => {
    const clauses = line.split(/(?<=[.;]) /);
    const rest = clauses.filter((clause) => !COMMAND_WORD.test(clause));
    return rest.length === clauses.length ? line : rest.join(' ').replace(/;$/, '.');
  });
}
