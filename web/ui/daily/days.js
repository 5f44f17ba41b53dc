// Days of the player's own calendar, as '2027-01-31'. They sort as text.

import { say } from '../words/words.js';

const DAY_MILLISECONDS = 86_400_000;

/** @param {Date} date */
const textOf = (date) => date.toISOString().slice(0, 10);

/** @param {number} time milliseconds since 1970 */
export function dayOf(time) {
  const date = new Date(time);
  return textOf(new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())));
}

/** @param {unknown} value */
export const isDay = (value) =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && Date.parse(value) >= 0;

/**
 * @param {string} day
 * @param {number} count
 */
export const daysAfter = (day, count) =>
  textOf(new Date(Date.parse(day) + count * DAY_MILLISECONDS));

/**
 * The first day of a month.
 * @param {string} day
 * @param {number} [count] of months after that day's
 */
export function monthOf(day, count = 0) {
  const date = new Date(day);
  return textOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + count)));
}

/**
 * 0 is Monday.
 * @param {string} day
 */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @param {number} time */
export const untilMidnight = (time) => new Date(time).setHours(24, 0, 0, 0) - time;

/** @param {number} weekday */
export const weekdayText = (weekday) => say('weekdays').split(' ')[weekday];

/**
 * Not Intl, whose first use alone can hold the page up.
 * @param {string} day
 * @param {'shortDate' | 'longDate' | 'monthAndYear'} [form]
 */
export function dayText(day, form = 'shortDate') {
  const [year, month, date] = day.split('-').map(Number);
  const full = say('months').split(' ')[month - 1];
  const name = form === 'shortDate' ? full.slice(0, 3) : full;
  const weekday = weekdayText(weekdayOf(day));
  return say(form, { year: String(year), month: name, date, weekday });
}
