// The examples that the editor offers. Each kind has a right one in examples/, and the faulty one is
// made from it.

/** What the faulty example has in place of what. @type {Record<string, [RegExp, string]>} */
const SLIPS = {
  queens: [/(Math\.)?abs\(other - column\)/, 'other - column'],
  binary: [/columns\[:column\] \+ columns\[column \+ 1:\]|columns\.filter\(\(_, j\) => j !== column\)/, '[]'],
  tango: [/in opposite|of opposite/, '$&.slice(1)'],
  stars: [/\(-1, 0, 1\)|\[-1, 0, 1\]/, '[-1, 0]'],
};

/** @param {string} kind @param {string} language @param {boolean} isFaulty */
export async function exampleOf(kind, language, isFaulty) {
  const response = await fetch(`examples/${kind}.${language}`).catch(() => null);
  if (!response?.ok) throw new Error('The example could not be downloaded.');
  const text = `${language === 'py' ? '#' : '//'} puzzlesat contract. Keep this line.\n${await response.text()}`;
  const [right, wrong] = SLIPS[kind];
  return isFaulty ? text.replace(right, language === 'py' ? wrong.replace('.slice(1)', '[1:]') : wrong) : text;
}
