// All that the page is made of. Each feature follows those before it, and lays its scene over
// theirs; keys and arrivals are offered from the last to the first.

import { backup } from './backup/state.js';
import { backupView } from './backup/view.js';
import { recordView } from './batch/record-view.js';
import { batch, mayBeWanted } from './batch/state.js';
import { batchView } from './batch/view.js';
import { thumbnails } from './board/thumbnails.js';
import { boardView } from './board/view.js';
import { checking } from './check/state.js';
import { checkView } from './check/view.js';
import { coachFeature } from './coach/feature.js';
import { days } from './daily/state.js';
import { dailyView } from './daily/view.js';
import { generation } from './generate/state.js';
import { generateView } from './generate/view.js';
import { finishView } from './history/finish.js';
import { history } from './history/state.js';
import { historyView } from './history/view.js';
import { homeView } from './home/view.js';
import { installFeature } from './install/feature.js';
import { jobs } from './jobs/job.js';
import { courseView } from './learn/course-view.js';
import { lessonView } from './learn/lesson-view.js';
import { learn } from './learn/state.js';
import { framingView } from './picture/framing.js';
import { picture } from './picture/state.js';
import { pictureView } from './picture/view.js';
import { aidsView } from './play/aids-view.js';
import { aids } from './play/aids.js';
import { moveFor } from './play/keys.js';
import { hand } from './play/moves.js';
import { newGameView } from './play/new-game-view.js';
import { newGames } from './play/new-game.js';
import { padView } from './play/pad.js';
import { paperView } from './print/paper.js';
import { booklet } from './print/state.js';
import { bookletView } from './print/view.js';
import { outlining } from './rules/drawing.js';
import { ruling } from './rules/state.js';
import { rulesView } from './rules/view.js';
import { settings } from './settings/state.js';
import { choicesView, settingsView } from './settings/view.js';
import { sharing } from './share/state.js';
import { shareView } from './share/view.js';
import { dropsAndPastes, keyPresses } from './shell/intake.js';
import { late, lateDialog, lateTab } from './shell/late.js';
import { shell } from './shell/state.js';
import { ignoreStrayTaps } from './shell/steady.js';
import { tabsView } from './shell/tabs.js';
import { solutionsFeature } from './solutions/feature.js';
import { source } from './source/state.js';
import { sourceView } from './source/view.js';
import { table } from './table/keeping.js';
import { savedGamesView } from './table/saved-view.js';
import { shelf } from './table/shelf.js';
import { pauseKey, timerView } from './table/timer-view.js';
import { analysis } from './verdict/analysis.js';
import { verdictView } from './verdict/view.js';

/** @type {import('./state/types.js').Feature[]} */
export const FEATURES = [
  { ...settings, views: [settingsView, lateDialog('settings', choicesView)] },
  jobs,
  { ...shelf, views: [savedGamesView] },
  { ...table, key: pauseKey, views: [timerView] },
  { ...sharing, views: [shareView] },
  { ...analysis, views: [verdictView] },
  solutionsFeature,
  { ...hand, key: moveFor, views: [boardView, padView] },
  { ...aids, views: [aidsView] },
  { ...ruling, views: [rulesView] },
  outlining,
  { ...newGames, views: [newGameView] },
  { ...batch, views: [late('batch', mayBeWanted, batchView), recordView] },
  { ...source, views: [sourceView] },
  { ...picture, views: [pictureView, lateDialog('framing', framingView)] },
  coachFeature,
  { ...history, views: [historyView, finishView] },
  { ...days, views: [dailyView, homeView] },
  { ...learn, views: [lateTab('learn', courseView, lessonView)] },
  { ...generation, views: [lateTab('generate', generateView)] },
  thumbnails,
  { ...booklet, views: [lateDialog('booklet', bookletView), paperView] },
  { ...checking, views: [lateTab('check', checkView)] },
  { ...backup, views: [backupView] },
  installFeature,
  { ...shell, views: [tabsView, dropsAndPastes, keyPresses, ignoreStrayTaps] },
];
