import { test } from 'node:test';

import { checkFailedPair, checkRacingPairs } from './support/pairs.js';
import { Workspace } from './support/workspace.js';

test('runs that write one pair at once leave puzzles with their own key', (t) =>
  checkRacingPairs(new Workspace(t), 25));

for (const blocked of ['puzzles', 'key']) {
  test(`if the ${blocked} cannot take its name, the other file stays as it was`, (t) =>
    checkFailedPair(new Workspace(t), blocked));
}
