import { coachCard } from './card.js';
import { lessonScene } from './scene.js';
import { coach } from './state.js';

/** @type {import('../state/types.js').Feature} */
export const coachFeature = { ...coach, scene: lessonScene, views: [coachCard] };
