// Keeps the site's files, so that it opens with no network.

/* global SITE_FILES */
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';

// Chat programs add their own parameters to a link.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
/** @type {any} */ (self).skipWaiting();
clientsClaim();
