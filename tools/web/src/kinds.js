// What the page says of each kind of puzzle, and what it offers for it.

const LEVELS = ['easy', 'medium', 'hard'];

/**
 * `levels` go after the size in a family's name; `families` are the alternative.
 * @type {Record<string, {rules: string, example: string, levels?: string[], families?: string[][]}>}
 */
export const KINDS = {
  queens: {
    rules: 'Place one queen in each row, so that no two share a column or a diagonal. Some queens may be given, and some squares blocked.',
    example: 'queens:6',
    families: [['completion', 'given queens'], ['blocked', 'blocked squares'], ['diagonals', 'blocked diagonals']],
  },
  binary: {
    rules: 'Fill each cell with 0 or 1. No three neighbours in a line are equal, each line has as many of one as of the other, and no two rows, nor two columns, are the same.',
    example: 'psat1:binary:6x6:a0b1c0b1h00a1e10a1c',
    levels: LEVELS,
  },
  tango: {
    rules: 'Fill each cell with 0 or 1 (suns and moons). No three neighbours in a line are equal, and each line has as many of one as of the other. Cells with = between them are equal, and cells with \u00d7 differ.',
    example: 'psat1:tango:6x6+b1j0d0q0b1c101e1h1k:f1zc',
    levels: LEVELS,
  },
  stars: {
    rules: 'Put the same number of stars, usually one or two, in each row, column and region. No two stars touch, not even at a corner.',
    example: 'psat1:stars:7x7+1+AABBCDDAEEBBDDAEEEBDDAEEEBBDAAEBBBFAAAFFFFGAFFFFF',
    levels: LEVELS,
  },
};
