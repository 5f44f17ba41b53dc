// Installing, and opening with no network. The page is one file that asks for nothing once it has
// loaded, so a new version takes over in the background and shows at the next start.

import { isAtHome } from '../home/state.js';
import { bindButtons, html, setText, show } from '../shell/dom.js';
import { change } from '../state/store.js';
import { say } from '../words/words.js';

/** @import { Feature, Page, View } from '../state/types.js' */

/**
 * @typedef {object} Install
 * @property {boolean} offline Whether the page will open with no network.
 * @property {boolean} updated Whether a reload would bring a new version.
 * @property {{prompt: () => unknown} | null} offer The browser's, to install it.
 */

/** @param {Page} page */
async function register({ dispatch }) {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    dispatch(change('install', { updated: controlled }));
    controlled = true;
  });
  const registration = await serviceWorker.register('service-worker.js');
  document.head.append(
    html('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
    html('link', { rel: 'apple-touch-icon', href: 'icon-192.png' }),
  );
  // An installed app may stay open for weeks. With no network the check fails, and that is no news.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await serviceWorker.ready;
  dispatch(change('install', { offline: true }));
}

/** @type {View} */
function installView(page) {
  // Browsers have service workers only on HTTPS and localhost. A host may also serve the page alone.
  if (location.protocol !== 'file:' && navigator.serviceWorker) {
    addEventListener('load', () => register(page).catch(() => {}));
  }
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    page.dispatch(change('install', { offer: /** @type {any} */ (event) }));
  });
  function install() {
    page.state.install.offer?.prompt();
    page.dispatch(change('install', { offer: null }));
  }
  bindButtons({ install, 'home-install': install, update: () => location.reload() });
  const asApp = matchMedia('(display-mode: standalone)');

  return (state) => {
    const { offline, updated, offer } = state.install;
    show('install', offer);
    show('home-install', offer);
    show('update', updated && isAtHome(state));
    const word = offer || asApp.matches ? 'worksOffline' : 'installFromMenu';
    setText('install-status', offline ? say(word) : '');
  };
}

/** @type {Feature} */
export const installFeature = {
  initial: () => ({ install: { offline: false, updated: false, offer: null } }),
  views: [installView],
};
