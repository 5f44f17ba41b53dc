// The panel of settings, and the theme that follows from one of them.

import { bindButtons, fill, html, typedById, whenChanged } from '../shell/dom.js';
import { chooseLanguage, openDialog } from '../shell/state.js';
import { nothing } from '../state/store.js';
import { LOCALES } from '../words/words.js';
import { setSetting, SETTING_NAMES, SETTINGS } from './state.js';

/** @import { Page, View } from '../state/types.js' */

/**
 * The words of `timer` are `timerSetting`, and `timer_shown` and so on for its values.
 * @param {Page} page
 * @param {import('./state.js').SettingName} name
 */
function choice({ dispatch }, name) {
  const labels = SETTINGS[name].map((value) => {
    const input = html('input', { type: 'radio', name, value });
    input.addEventListener('change', () => dispatch(setSetting(name, value)));
    return html('label', {}, input, html('span', { 'data-word': `${name}_${value}` }));
  });
  const id = `${name}-setting`;
  return html(
    'div',
    { class: 'choice' },
    html('span', { id, class: 'label', 'data-word': `${name}Setting` }),
    html('div', { class: 'segments', role: 'radiogroup', 'aria-labelledby': id }, ...labels),
  );
}

/** @type {View} */
export function choicesView(page) {
  const form = typedById('choices', HTMLFormElement);
  fill(form, ...SETTING_NAMES.map((name) => choice(page, name)));
  return ({ settings }) => SETTING_NAMES.forEach((name) => (form[name].value = settings[name]));
}

/** @type {View} */
export function settingsView(page) {
  const otherLanguage = () => (page.state.shell.language === 'en' ? 'zh' : 'en');
  bindButtons({
    language: () => page.dispatch(chooseLanguage(otherLanguage())),
    'open-settings': () => page.dispatch(openDialog('settings')),
  });
  const system = matchMedia('(prefers-color-scheme: dark)');
  system.addEventListener('change', () => page.dispatch(nothing));
  const onNews = whenChanged();

  return ({ settings, shell }) =>
    onNews([settings, system.matches, shell.language], () => {
      const root = document.documentElement;
      const usual = system.matches ? 'dark' : 'light';
      root.dataset.theme = settings.theme === 'system' ? usual : settings.theme;
      // An installed app's title bar.
      requestAnimationFrame(() => {
        typedById('theme-colour', HTMLMetaElement).content = getComputedStyle(root).backgroundColor;
      });
      typedById('language', HTMLButtonElement).lang = LOCALES[otherLanguage()];
    });
}
