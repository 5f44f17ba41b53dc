import { EVERY_LEVEL, METHODS, SYMMETRIES } from '../../engine/names.js';
import { DIGITS } from '../game/game.js';
import { setOptions, setOutputOptions, valuesOf } from '../jobs/form.js';
import { CLASSIC_KIND, isClassic, kindRequest, kindText } from '../rules/kind.js';
import { kindPicker } from '../rules/picker.js';
import { byId, fill, html, setText, show, typedById, whenChanged } from '../shell/dom.js';
import { say } from '../words/words.js';

/** @type {Record<string, string>} */
const USUAL_COUNTS = { grids: '1000', puzzles: '6' };

/** @typedef {import('../words/words.js').Word} Word */

/**
 * @param {readonly Word[]} words
 * @returns {[string, Word][]}
 */
const named = (words) => words.map((word) => [word, word]);

/** @param {import('../../engine/types.js').Technique[]} techniques */
function offerTechniques(techniques) {
  const select = typedById('needs', HTMLSelectElement);
  const { value } = select;
  const options = techniques
    .filter(({ canBeAskedFor }) => canBeAskedFor)
    .map(({ id, name }) => html('option', { value: id }, name));
  fill(select, html('option', { value: '' }, say('any')), ...options).value = value;
}

/** @param {boolean} offered Only classic Sudoku has them. */
function offerRatings(offered) {
  const select = typedById('level', HTMLSelectElement);
  select.querySelector('[value=rating]')?.toggleAttribute('disabled', !offered);
  if (!offered && select.value === 'rating') select.value = 'any';
}

/**
 * Fills in the form's choices, and shows only the fields that matter to those made.
 * @param {HTMLFormElement} form
 * @returns {(state: import('../state/types.js').State) => void}
 */
export function startForm(form) {
  setOptions('method', named(METHODS));
  setOptions(
    'first',
    DIGITS.map((digit) => [String(digit)]),
    '',
  );
  setOptions('level', [
    ...named(['any', ...EVERY_LEVEL]),
    ['rating', 'byRating'],
    ['blanks', 'byBlanks'],
  ]);
  setOptions('symmetry', named(SYMMETRIES));
  setOutputOptions('');

  const count = typedById('count', HTMLInputElement);
  let countTyped = false;
  count.addEventListener('input', () => (countTyped = true));

  let rules = CLASSIC_KIND;
  const drawPicker = kindPicker(byId('generate-kind'), (chosen) => {
    rules = chosen;
    const request = kindRequest(rules);
    typedById('generate-size', HTMLInputElement).value = request.size ?? '';
    typedById('generate-rules', HTMLInputElement).value = request.rules ?? '';
  });

  function draw() {
    const classic = isClassic(rules);
    drawPicker(rules);
    setText('generate-kind-title', say('sizeAndRules', { kind: kindText(rules) }));
    offerRatings(classic);
    const { kind, method, level, needs } = valuesOf(form);
    const grids = kind === 'grids';
    if (!countTyped) count.value = USUAL_COUNTS[kind];
    show('grid-fields', grids && classic);
    show('puzzle-fields', !grids);
    show('needs-field', !grids && classic);
    show('nothing-harder', needs);
    show('rating-field', !grids && level === 'rating');
    show('blanks-field', !grids && level === 'blanks');
    setText('blanks-label', say(classic ? 'blanksRange' : 'blanksAnyRange'));
    show('seed-field', !grids || !classic || method !== 'shift');
    setText('method-help', say(/** @type {Word} */ (`${method}Help`)));
    typedById('seed', HTMLInputElement).placeholder = say('seedExample');
  }
  form.addEventListener('change', draw);
  const [onLanguage, onDefault, onTechniques] = [whenChanged(), whenChanged(), whenChanged()];
  const first = typedById('first', HTMLSelectElement);
  return ({ shell, generation, coach }) => {
    onTechniques([coach.techniques], () => offerTechniques(coach.techniques.list));
    onLanguage([shell.language], draw);
    onDefault([generation.firstDigit], () => (first.value ||= generation.firstDigit));
  };
}
