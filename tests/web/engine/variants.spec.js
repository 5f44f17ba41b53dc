// What the engine tells the page about other sizes and rules.
import { expect } from '@playwright/test';
import { PUZZLE } from '../../builds/work.js';
import { test } from './harness.js';

test('lays out drawn rules, and surveys a board under them', async ({ page }) => {
  const result = await page.evaluate(async () => {
    const { engine } = window;
    const drawn = { size: 4, diagonal: true, cages: [{ sum: 5, cells: [1, 0] }] };
    const layout = await engine.layout(drawn);
    const { rules } = layout;
    const impossible = { size: 4, cages: [{ sum: 9, cells: [0, 1] }] };
    return {
      rules,
      houses: layout.houses.length,
      again: await engine.layout(rules),
      layout,
      survey: await engine.survey({ rules, grid: '1'.padEnd(16, '.') }),
      clashing: (await engine.survey({ rules, grid: '12'.padEnd(16, '.') })).clashing,
      refusal: await engine.layout(impossible).catch(({ message }) => message),
    };
  });
  expect(result).toMatchObject({
    rules: '4x4+diagonal+killer=5A1A2',
    houses: 14,
    clashing: [0, 1],
  });
  expect(result.again).toEqual(result.layout);
  expect(result.survey.combinations).toEqual([[0b1001]]);
  expect(result.survey.candidates[15]).toBe(0b1110);
  expect(result.refusal).toContain('has the sum 9');
});

test('makes, reads, hints and processes variants', async ({ page }) => {
  const result = await page.evaluate(async (classic) => {
    const { engine } = window;
    const request = { kind: 'puzzles', size: 6, rules: 'jigsaw', level: 'easy', seed: 1, count: 2 };
    const { blob, puzzles } = await engine.generate(request);
    const text = `${await blob.text()}\n${classic}\n`;
    const [made] = puzzles;
    const mended = [{ grid: '1..4.4.22.4..3.1', rules: '4x4', line: 1, number: 1 }];
    const solved = await engine.process(text, { kind: 'solve', format: 'json', mended });
    return {
      puzzles,
      read: (await engine.read(text)).puzzles,
      told: (await engine.read(classic, { rules: 'windoku' })).puzzles[0].rules,
      solutions: await engine.solutions(made, 5),
      analysed: (await engine.analyse(made)).solution,
      hint: (await engine.hint({ puzzle: made, grid: made.grid })).kind,
      walked: (await engine.walk({ puzzle: made, grid: made.solution })).kind,
      answers: (await solved.blob.text()).match(/(?<="solution":")\w+/g),
      levels: (await engine.process(text, { kind: 'rate' })).levels,
    };
  }, PUZZLE);
  const [first, second] = result.puzzles;
  expect(first.rating).toMatchObject({ level: 'easy', text: '' });
  expect(result.read.map(({ rules }) => rules)).toEqual([first.rules, second.rules, undefined]);
  expect(result).toMatchObject({
    told: 'windoku',
    solutions: [first.solution],
    analysed: first.solution,
    hint: 'step',
    walked: 'solved',
    levels: { easy: 3 },
  });
  expect(result.answers.slice(0, 2)).toEqual(['1234341221434321', second.solution]);
});
