import { setSetting } from '../settings/state.js';
import { nothing } from '../state/store.js';
import { LOCALES, say } from '../words/words.js';
import { bindButtons, byId, fill, whenChanged } from './dom.js';
import { icon } from './icons.js';
import { chooseLanguage } from './state.js';

/**
 * The language and the theme. The theme is the system's, unless switched to the other one.
 * @type {import('../state/types.js').View}
 */
export function switchesView(page) {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () =>
    ({ system: system.matches, light: false, dark: true })[page.state.settings.theme];
  const otherLanguage = () => (page.state.shell.language === 'en' ? 'zh' : 'en');
  bindButtons({
    language: () => page.dispatch(chooseLanguage(otherLanguage())),
    theme() {
      const other = isDark() ? 'light' : 'dark';
      page.dispatch(setSetting('theme', isDark() === system.matches ? other : 'system'));
    },
  });
  system.addEventListener('change', () => page.dispatch(nothing));
  const onNews = whenChanged();

  return ({ shell }) =>
    onNews([isDark(), shell.language], () => {
      const label = say(isDark() ? 'lightTheme' : 'darkTheme');
      document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
      fill(byId('theme'), icon(isDark() ? 'sun' : 'moon')).title = label;
      byId('theme').setAttribute('aria-label', label);
      byId('language').lang = LOCALES[otherLanguage()];
    });
}
