/** web/tools/app-files.js puts in the site's files, with their hashes. */
declare const SITE_FILES: { url: string; revision: string }[];
