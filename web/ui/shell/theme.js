import { onLanguage, say } from '../words/words.js';
import { byId, fill } from './dom.js';
import { icon } from './icons.js';
import { readStored, removeStored, store } from './storage.js';

const KEY = 'sudoku.theme';

/** Follows the system's theme, unless the person has switched to the other one. */
export function startTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const button = byId('theme');
  const isDark = () => (readStored(KEY) ?? (system.matches ? 'dark' : 'light')) === 'dark';

  function apply() {
    const label = say(isDark() ? 'lightTheme' : 'darkTheme');
    document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
    button.setAttribute('aria-label', label);
    button.title = label;
    fill(button, icon(isDark() ? 'sun' : 'moon'));
  }

  button.addEventListener('click', () => {
    const dark = !isDark();
    if (dark === system.matches) removeStored(KEY);
    else store(KEY, dark ? 'dark' : 'light');
    apply();
  });
  system.addEventListener('change', apply);
  onLanguage(apply);
  apply();
}
