/** A million puzzles in the course layout with CRLF take 173 MB. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
export const MAX_FILE_PUZZLES = 1_000_000;
