// The sources that the editor offers. Each kind has a working one in examples/, and the other two
// are made from it.

/** What the faulty example has in place of what. @type {Record<string, [RegExp, string]>} */
const SLIPS = {
  queens: [/(Math\.)?abs\(other - column\)/, 'other - column'],
  binary: [/columns\[:column\] \+ columns\[column \+ 1:\]|columns\.filter\(\(_, j\) => j !== column\)/, '[]'],
  tango: [/in opposite|of opposite/, '$&.slice(1)'],
  stars: [/\(-1, 0, 1\)|\[-1, 0, 1\]/, '[-1, 0]'],
};

/** @param {string} kind @param {string} language @param {string} sort 'working', 'faulty' or 'starter' */
export async function exampleOf(kind, language, sort) {
  const response = await fetch(`examples/${kind}.${language}`);
  if (!response.ok) throw new Error('The example could not be loaded.');
  const text = await response.text();
  const [right, wrong] = SLIPS[kind];
  if (sort === 'working') return text;
  if (sort === 'faulty') return text.replace(right, language === 'py' ? wrong.replace('.slice(1)', '[1:]') : wrong);
  const start = `${text.split(/\n\n+(?:def|function) /)[0]}\n\n${text.match(/^(def|function) solve.*/m)?.[0]}`;
  return language === 'py' ? `${start}\n    # Your code here.\n    return None\n` : `${start}\n  // Your code here.\n}\n`;
}
