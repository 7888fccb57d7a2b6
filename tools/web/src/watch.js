// "Watch the search", by the same code as the page of `solve --trace -o`.
import { showWalk } from '../../../src/jobs/output/walk/walk.js';
import { Station } from './helper.js';
import { part } from './parts.js';
import { current } from './puzzle.js';

const station = new Station(part('watch-station'));
let shown = '';

export function watch() {
  const { puzzle } = current;
  const wanted = `${puzzle?.line} ${puzzle?.board?.regions} ${part('all').checked}`;
  if (part('watch').hidden || wanted === shown) return;
  shown = '';
  part('walk').replaceChildren();
  station.during('Searching', async () => {
    if (!puzzle) throw new Error('The board is not a puzzle yet. Press \u201cChange the puzzle\u201d.');
    const search = await station.ask('trace', puzzle.line, part('all').checked);
    // With the editor's numbers, the regions keep their colours.
    showWalk(part('walk'), { ...search, regions: [puzzle.board?.regions.map((region) => region + 1) ?? []] });
    part('walk').querySelector('.stage')?.scrollIntoView({ block: 'nearest' });
    shown = wanted;
  });
}

part('all').onchange = watch;
