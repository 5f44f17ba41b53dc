import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { asGrids, asLines, linesOf, PUZZLE, SOLUTION } from './support/grids.js';
import { failed, ROOT, Workspace } from './support/workspace.js';

const widthOf = (line) => line.replace(/[\u3000-\uffff]/g, '  ').length;
const flagsIn = (help) => help.match(/(?<=^ {2})--?[a-z][-a-z]*/gm);
const commandsOf = (here) => flagsIn(here.output('--help').split('\n\n')[2]);

test('each help fits one screen in both languages', (t) => {
  const here = new Workspace(t);
  for (const lang of ['en', 'zh']) {
    for (const command of ['', ...commandsOf(here)]) {
      const help = linesOf(here.output(`${command} --help --lang ${lang}`));
      assert.ok(help.length <= 48, `${command} ${lang}`);
      assert.deepEqual(
        help.filter((line) => widthOf(line) > 80),
        [],
      );
      assert.equal(/\p{Script=Han}/u.test(help.join()), lang === 'zh');
    }
  }
});

test("the help's examples work, in their order", (t) => {
  const here = new Workspace(t);
  const examples = here.output('--help').match(/(?<=^ {2}sudoku ).*?(?= {2})/gm);
  assert.ok(examples.length >= 4);
  for (const example of examples) here.output(example);
});

test('the manual, the manual page and the completion name every flag', (t) => {
  const here = new Workspace(t);
  const commands = commandsOf(here);
  const flags = new Set(commands.flatMap((each) => [each, ...flagsIn(here.output(`${each} -h`))]));
  assert.ok(commands.length >= 12 && flags.size > 40);
  const read = (name) => fs.readFileSync(`${ROOT}/${name}`, 'utf8');
  const pages = fs.readdirSync(`${ROOT}/docs`).filter((name) => /(?<!\.zh)\.md$/.test(name));
  for (const [name, source] of Object.entries({
    manual: pages.map((page) => read(`docs/${page}`)).join('\n'),
    'manual page': read('build/native/described/sudoku.1'),
    completion: read('build/native/described/sudoku.bash'),
  })) {
    const text = source.replaceAll('\\-', '-');
    const named = new Set(text.replace(/\\f[BIRP]/g, ' ').match(/(?<![-\w])--?[a-z][-a-z]*/g));
    assert.deepEqual(
      [...flags].filter((flag) => !named.has(flag)),
      [],
      name,
    );
  }
});

test("a newcomer's spellings work", (t) => {
  const here = new Workspace(t);
  here.write('p.txt', asLines(PUZZLE));
  assert.equal(here.output('help'), here.output('--help'));
  assert.equal(here.output('help rate'), here.output('--rate --help'));
  for (const args of ['solve p.txt -o -', '--solve p.txt --output -', `-s ${PUZZLE}`]) {
    assert.equal(here.output(args), asGrids(SOLUTION), args);
  }
  assert.deepEqual(here.list(), ['p.txt']);
  for (const [args, usual] of [
    ['－c 2', '-c 2'],
    ['-n 2 --level hard', '-n 2 -m 3'],
    ['-n 2 -m Easy', '-n 2 -m 1'],
    ['-n 2 -m 1 -u', '-n 2 -m 1'],
    ['-n 2 -r 30-40', '-n 2 -r 30~40'],
    ['-n 2 -r 30', '-n 2 -r 30~30'],
  ]) {
    assert.equal(here.output(`${args} --seed 1 -o -`), here.output(`${usual} --seed 1 -o -`), args);
  }
});

test('or else the right spelling is named', (t) => {
  const here = new Workspace(t);
  here.write('p.txt', asLines(PUZZLE));
  for (const [args, advice] of [
    ['p.txt', /sudoku -s p\.txt/],
    ['20', /sudoku -c 20.*sudoku -n 20/],
    ['--rat p.txt', /did you mean --rate/i],
    ['-rate p.txt', /did you mean --rate/i],
    ['-n 1 --symetry mirror', /did you mean --symmetry/i],
    ['generate 3', /did you mean -n/i],
    ['-n 1 --killer', /did you mean --rules/i],
    ['-n 1 --difficulty hard', /did you mean -m/i],
    ['-n 1 -o=x', /did you mean -o/i],
    ['-n 1 --size 6x6', /expected 4, 6, 8/],
    ['-C 1', /did you mean -c/i],
    ['/c 1', /did you mean -c/i],
  ]) {
    failed(here.run(args), advice);
  }
});
