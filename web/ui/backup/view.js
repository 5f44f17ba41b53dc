import { dayOf, dayText } from '../daily/days.js';
import { bindButtons, byId, setText } from '../shell/dom.js';
import { onPickedFiles } from '../shell/intake.js';
import { say } from '../words/words.js';
import { restore, saveBackup } from './state.js';

/** @type {import('../state/types.js').View} */
export function backupView({ dispatch }) {
  bindButtons({ 'save-backup': () => dispatch(saveBackup) });
  onPickedFiles('restore', ([file]) => dispatch(restore(file)));

  return ({ backup: { persistent, savedAt, outcome } }) => {
    const last = savedAt > 0 ? say('lastBackup', { day: dayText(dayOf(savedAt)) }) : '';
    setText('keeping-text', say(persistent ? 'storageKept' : 'storageAtRisk') + last);
    setText('backup-outcome', outcome ? say(outcome.word, outcome.values) : '');
    byId('backup-outcome').classList.toggle('error', Boolean(outcome?.failed));
  };
}
