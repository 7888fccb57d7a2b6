// "Watch the search", by the same code as the page of `solve --trace -o`.
import { showWalk } from '../../../src/jobs/output/walk/walk.js';
import { Station } from './helper.js';
import { part } from './parts.js';
import { current } from './puzzle.js';

const station = new Station(part('watch-station'));
let shown = '';

export function watch() {
  const line = current.puzzle?.line;
  const wanted = `${line} ${part('all').checked}`;
  if (part('watch').hidden || wanted === shown) return;
  shown = '';
  part('walk').replaceChildren();
  station.during('Searching', async () => {
    if (!line) throw new Error('The board is not a puzzle yet.');
    showWalk(part('walk'), await station.ask('trace', line, part('all').checked));
    shown = wanted;
  });
}

part('all').onchange = watch;
