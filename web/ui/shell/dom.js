// The page's only ways to make and change elements. Text always goes in as text, never as markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Leaves equal values alone, so that the browser has nothing to restyle.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const name in attributes) {
    const value = String(attributes[name]);
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  setAttributes(element, attributes);
  return children.length > 0 ? fill(element, ...children) : element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Replaces an element's children, leaving out the absent ones.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * As fill(), for a row of controls: the focus stays at its place in the row.
 * @param {HTMLElement} element
 * @param {...HTMLElement} children
 */
export function refill(element, ...children) {
  const place = [...element.children].findIndex((child) => child === document.activeElement);
  fill(element, ...children);
  children[place]?.focus({ preventScroll: true });
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typedById(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typedById(id, HTMLElement);

/**
 * @param {string} id
 * @param {unknown} visible
 */
export function show(id, visible) {
  byId(id).toggleAttribute('hidden', !visible);
}

/**
 * Tells a screen reader. A new node each time, so that the same words can be said twice.
 * @param {string} text
 */
export function announce(text) {
  fill(byId('announcer'), html('span', {}, text));
}

/**
 * Leaves equal text alone, so that a live region does not repeat itself.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {unknown} enabled
 */
export function enable(id, enabled) {
  setAttributes(byId(id), { 'aria-disabled': String(!enabled) });
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => unknown} action
 */
export function whenPressed(element, action) {
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') action();
  });
  return element;
}

/** @param {Record<string, () => unknown>} actions by the id of their button */
export function bindButtons(actions) {
  for (const [id, action] of Object.entries(actions)) whenPressed(byId(id), action);
}

/**
 * Makes a function that redraws only when one of the values it is given has changed, so that
 * lists keep their focus and scroll position.
 */
export function whenChanged() {
  /** @type {unknown[] | undefined} */
  let last;
  return (/** @type {unknown[]} */ values, /** @type {() => void} */ draw) => {
    if (values.every((value, index) => last && value === last[index])) return;
    last = values;
    draw();
  };
}

/**
 * Runs `change`; if that hides the focused control, moves the focus to `fallback()`.
 * @param {() => void} change
 * @param {() => HTMLElement | undefined} fallback
 */
export function keepingFocus(change, fallback) {
  const focused = document.activeElement;
  change();
  const now = document.activeElement;
  const lost = now === document.body ? now !== focused : now?.closest('[hidden]');
  if (lost) fallback()?.focus({ preventScroll: true });
}
