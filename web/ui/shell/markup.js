/**
 * The one way in for markup, which must come from the core: that escapes all users' text.
 * @param {string} markup of one svg element
 */
export function svgFrom(markup) {
  const { body } = new DOMParser().parseFromString(markup, 'text/html');
  return /** @type {SVGSVGElement} */ (document.adoptNode(body.children[0]));
}
