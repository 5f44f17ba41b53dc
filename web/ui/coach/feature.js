import { coachCard } from './card.js';
import { chainView } from './chain-view.js';
import { lessonScene } from './scene.js';
import { coach } from './state.js';
import { learnTechniques } from './techniques.js';

/** @type {import('../state/types.js').Feature} */
export const coachFeature = {
  ...coach,
  effects: [...(coach.effects ?? []), learnTechniques],
  scene: lessonScene,
  views: [coachCard, chainView],
};
