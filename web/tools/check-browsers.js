// Usage: node web/tools/check-browsers.js [FILE...]
// Names each use of CSS or JavaScript that one of BROWSERS lacks, by MDN's compatibility data.
// Syntax is the bundler's business. A line that holds "newer browsers only" is let through.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { BROWSERS } from './browsers.js';
import { ROOT } from './bundle.js';

/** @import { Identifier } from '@mdn/browser-compat-data' */

/** @type {import('@mdn/browser-compat-data').CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const WAIVER = 'newer browsers only';
/** The bundler gives the first two their prefixes. A browser without the others loses nothing. */
const HARMLESS = /\b(user-select|print-color-adjust|forced-color-adjust|overflow-anchor):/;

/**
 * @param {Identifier | undefined} feature
 * @param {(prefix: string) => boolean} [written] whether the source has it with that prefix too
 * @returns {string[]} the browsers that lack it
 */
function lacking(feature, written = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(BROWSERS).flatMap(([name, oldest]) => {
    const statements = [support[/** @type {keyof typeof BROWSERS} */ (name)] ?? []].flat();
    const has = statements.some(
      ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
        parseFloat(String(added).replace('≤', '')) <= oldest &&
        !flags &&
        !otherName &&
        (!prefix || written(prefix)),
    );
    return has ? [] : `${name} ${oldest}`;
  });
}

/** @param {Identifier} feature */
const partsOf = (feature) => /** @type {[string, Identifier][]} */ (Object.entries(feature));

/**
 * Types are not known here, so a member counts only if no class has had it for long enough.
 * @param {Identifier} classes
 * @returns {Map<string, string[]>} the browsers that lack it, by its name
 */
function membersOf(classes) {
  const members = new Map();
  for (const [, owner] of partsOf(classes)) {
    if (lacking(owner).length > 0) continue;
    for (const [name, member] of partsOf(owner)) {
      const [known, browsers] = [members.get(name), lacking(member)];
      if (!known || browsers.length < known.length) members.set(name, browsers);
    }
  }
  return members;
}

const [BUILT_IN, OF_THE_WEB] = [javascript.builtins, api].map(membersOf);

/** @param {string} name */
const globalNamed = (name) =>
  /** @type {Identifier | undefined} */ (
    javascript.builtins[name] ?? api[name] ?? api.Window[name]
  );

/**
 * @param {string} line
 * @param {Set<string>} own the names that the page itself declares, and its methods as `name(`
 * @returns {[name: string, lacking: string[]][]}
 */
function usesInScript(line, own) {
  const code = line.replace(/^\s*(\*|\/\*).*|\/\/.*|'.*?'|".*?"|\.\.\./g, ' ');
  const names = [...code.matchAll(/(?<=(\w*\??\.)?)\b[A-Za-z]\w*(?=(\()?)/g)];
  return names.map(([name, before, called]) => {
    if (!before) return [name, own.has(name) ? [] : lacking(globalNamed(name))];
    const owner = globalNamed(before.replace(/\W/g, ''));
    const found = owner?.[`${name}_static`] ?? owner?.[name];
    if (found) return [name, lacking(found)];
    const builtIn = called && !own.has(`${name}(`) && BUILT_IN.get(name);
    return [name, builtIn || (!own.has(name) && OF_THE_WEB.get(name)) || []];
  });
}

/** @type {Map<string, Identifier>} The functions, such as round(), wherever their type has them. */
const FUNCTIONS = new Map(
  [css.types.color, css.types.gradient, css.types].flatMap((types) => partsOf(types)),
);

/**
 * @param {string} line
 * @param {string} sheet
 * @returns {[name: string, lacking: string[]][]}
 */
function usesInStyles(line, sheet) {
  /** @type {(pattern: RegExp, find: (name: string) => Identifier | undefined) => [string, string[]][]} */
  const each = (pattern, find) =>
    [...line.matchAll(pattern)].map(([whole, name]) => [
      whole,
      lacking(find(name), (prefix) => sheet.includes(prefix + name)),
    ]);
  const [, property = ''] = /^\s*([a-z][\w-]*): /.exec(line) ?? [];
  const lengths = css.types.length;
  const units = (/** @type {string} */ unit) =>
    ({
      d: lengths.viewport_percentage_units_dynamic,
      s: lengths.viewport_percentage_units_small,
      l: lengths.viewport_percentage_units_large,
      c: lengths.container_query_length_units,
    })[/^([dsl](?=v)|c(?=q))/.exec(unit)?.[0] ?? ''] ?? lengths[unit];
  return [
    ...each(/^\s*([a-z][\w-]*)(?=: )/g, (name) => css.properties[name]),
    ...each(/(?<= )([a-z][\w-]*)(?=[ ;,])/g, (value) => css.properties[property]?.[value]),
    ...each(/:([a-z][\w-]*)/g, (name) => css.selectors[name]),
    ...each(/@([a-z-]+)/g, (name) => css['at-rules'][name]),
    ...each(/(?<![:\w-])([a-z][\w-]*)\(/g, (name) => FUNCTIONS.get(name)),
    ...each(/(?<![#\w])[\d.]+([a-z]+)\b/g, units),
  ];
}

const filesIn = (/** @type {string} */ folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(js|css)$/.test(file))
    .map((file) => path.join(ROOT, folder, file));

const files =
  process.argv.length > 2 ? process.argv.slice(2) : ['web/ui', 'web/engine'].flatMap(filesIn);
const texts = files.map((file) => readFileSync(file, 'utf8'));
const DECLARATIONS = [
  /(?<=@property \{.*\} \[?|(?:const|let|function|class) )\w+/g,
  /\w+(?=\??: )/g,
  /(?<=^\s*(?:async |get )?)\w+\((?=.*\) \{$)/gm,
];
const scripts = texts.filter((_, at) => files[at].endsWith('.js')).join('\n');
const names = DECLARATIONS.flatMap((pattern) => scripts.match(pattern) ?? []);
const own = new Set(names.flatMap((name) => [name, name.replace('(', '')]));

files.forEach((file, at) => {
  const styles = file.endsWith('.css');
  texts[at].split('\n').forEach((line, index) => {
    if (line.includes(WAIVER) || HARMLESS.test(line)) return;
    const uses = styles
      ? usesInStyles(line.replace(/\/\*.*/, ''), texts[at])
      : usesInScript(line, own);
    for (const [name, browsers] of uses.filter(([, browsers]) => browsers.length > 0)) {
      console.error(
        `${path.relative('.', file)}:${index + 1}: ${name.trim()} is not in ${browsers.join(', ')}`,
      );
      process.exitCode = 1;
    }
  });
});
