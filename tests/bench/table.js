// A row is {work, ours, against, result, target, met, memory}; any may be missing.
import { pairedRatio } from './race.js';

export const number = (value) => value.toLocaleString('en-US');
export const mebibytes = (kib) => (kib ? `${(kib / 1024).toFixed(1)} MiB` : '');
export const times = (ratio) => `${ratio.toFixed(ratio < 100 ? 2 : 0)}x`;

export function duration(seconds) {
  const units = { s: 1, ms: 1e-3, µs: 1e-6, ns: 1e-9 };
  const unit = Object.keys(units).find((name) => seconds >= units[name]) ?? 'ns';
  return `${Number((seconds / units[unit]).toPrecision(3))} ${unit}`;
}

function timeCells(work, ours, peers, each) {
  const show = ({ seconds }) => (each ? `${duration(seconds / each)} each` : duration(seconds));
  return {
    work,
    ours: show(ours),
    against: peers.map((peer) => `${peer.name} ${show(peer)}`).join(', '),
    memory: mebibytes(ours.peakKib),
  };
}

/** Ours against the fastest of the others. With `each`, times are shown for one of that many. */
export function speedRow(work, [ours, ...peers], { atLeast, each } = {}) {
  const row = { ...timeCells(work, ours, peers, each), target: atLeast && `≥ ${atLeast}x` };
  if (peers.length === 0) return row;
  const ratio = Math.min(...peers.map((peer) => pairedRatio(peer, ours)));
  return { ...row, result: `${times(ratio)} the speed`, met: atLeast && ratio >= atLeast };
}

/** Ours against a floor, such as writing as many zeros. */
export function costRow(work, [ours, floor], { atMost, each } = {}) {
  const ratio = pairedRatio(ours, floor);
  return {
    ...timeCells(work, ours, [floor], each),
    result: `${times(ratio)} the time`,
    target: atMost && `≤ ${atMost}x`,
    met: atMost && ratio <= atMost,
  };
}

export const deadlineRow = (work, seconds, limit) => ({
  work,
  ours: duration(seconds),
  target: `≤ ${duration(limit)}`,
  met: seconds <= limit,
});

export function cellsOf(row) {
  const met = { true: 'yes', false: 'NO' }[row.met];
  return [row.work, row.ours, row.against, row.result, row.target, met, row.memory].map(
    (cell) => cell ?? '',
  );
}

/** Markdown that is also aligned for a terminal. */
export function formatTable(rows) {
  const heading = ['Work', 'Ours', 'Against', 'Result', 'Target', 'Met', 'Peak memory'];
  const body = rows.map(cellsOf);
  const widths = heading.map((_, k) => Math.max(...[heading, ...body].map((c) => c[k].length)));
  const line = (cells) => `| ${cells.map((cell, k) => cell.padEnd(widths[k])).join(' | ')} |`;
  return [heading, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}
