// The player's choices. Storage holds them, so every tab and a restored backup agree on them.

import { change } from '../state/store.js';

/** @import { Action, Effect, Feature, World } from '../state/types.js' */

/** Each one's values, the usual one first. */
export const SETTINGS = /** @type {const} */ ({
  input: ['cell', 'digit'],
  mistakes: ['asked', 'marked'],
  timer: ['shown', 'hidden'],
  theme: ['system', 'light', 'dark'],
});

/** @typedef {keyof typeof SETTINGS} SettingName */
/** @typedef {{[Name in SettingName]: typeof SETTINGS[Name][number]}} Choices */
/** @typedef {Choices & {chosen: [name: SettingName, value: string] | null}} Settings */

export const SETTING_NAMES = /** @type {SettingName[]} */ (Object.keys(SETTINGS));

/** @param {string} name */
export const settingKey = (name) => `sudoku.${name}`;

/**
 * @param {SettingName} name
 * @param {string} value
 */
export const setSetting = (name, value) =>
  change('settings', { [name]: value, chosen: [name, value] });

/** @param {World['storage']} storage */
function storedChoices(storage) {
  const entries = SETTING_NAMES.map((name) => {
    const stored = storage.read(settingKey(name));
    return [name, SETTINGS[name].find((value) => value === stored) ?? SETTINGS[name][0]];
  });
  return /** @type {Choices} */ (Object.fromEntries(entries));
}

/**
 * @param {World['storage']} storage
 * @returns {Action}
 */
export function readSettings(storage) {
  const stored = storedChoices(storage);
  return (state) =>
    SETTING_NAMES.every((name) => stored[name] === state.settings[name])
      ? state
      : change('settings', stored)(state);
}

/** @type {Effect} */
const remember = {
  when: ({ settings }) => settings.chosen && [settings.chosen],
  run({ settings: { chosen } }, { storage }) {
    if (chosen) storage.write(settingKey(chosen[0]), chosen[1]);
  },
};

/** @type {Feature} */
export const settings = {
  initial: ({ storage }) => ({ settings: { ...storedChoices(storage), chosen: null } }),
  sense: ({ storage }) => readSettings(storage),
  effects: [remember],
};
