/** A million puzzles in the course layout with CRLF take 173 MB. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
export const MAX_FILE_PUZZLES = 1_000_000;
/** kMaxPicturePixels of the core. */
export const MAX_PICTURE_PIXELS = 250_000_000;
/** kMaxPictureSide of the core. */
export const MAX_PICTURE_SIDE = 65_535;

/** Of each kind, in one result. */
export const MAX_DIAGNOSTICS = 100;
export const MAX_LISTED_PUZZLES = 100;
/** As many as a book holds in the page. */
export const MAX_LISTED_MADE = 1000;
export const MAX_LISTED_SOLUTIONS = 1000;
/** As many as the grids of one request: 82 MB of text. */
export const MAX_DOWNLOADED_SOLUTIONS = 1_000_000;
