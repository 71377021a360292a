// The picture on show, as a file that needs none of the page's styles.

import { download } from "../files/export-menu";

const SVG = "http://www.w3.org/2000/svg";
const INHERITED = [
  "fill",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "font-size",
  "font-weight",
  "text-anchor",
];
const OF_THE_PAGE = /^(class|style|role|tabindex|aria-.*)$/;

/** A copy of `element`, with each style in which it differs from its parent as an attribute. */
function styledCopy(element: Element, outer?: CSSStyleDeclaration): Element {
  const copy = element.cloneNode() as Element;
  const style = getComputedStyle(element);
  for (const name of copy.getAttributeNames())
    if (OF_THE_PAGE.test(name)) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== outer?.getPropertyValue(name))
      copy.setAttribute(name, value.replaceAll("px", ""));
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  for (const child of element.childNodes) {
    copy.append(child instanceof Element ? styledCopy(child, style) : child.cloneNode());
  }
  return copy;
}

export function exportPicture(drawing: SVGSVGElement, title: string): void {
  // Slides and paper are light. Nothing is painted before the theme is back.
  const { dataset } = document.documentElement;
  const { theme = "auto" } = dataset;
  dataset.theme = "light";
  const copy = styledCopy(drawing);
  dataset.theme = theme;
  const { width, height } = drawing.viewBox.baseVal;
  const attributes = { width, height, role: "img", "font-family": "sans-serif" };
  for (const [name, value] of Object.entries(attributes)) copy.setAttribute(name, `${value}`);
  copy.prepend(Object.assign(document.createElementNS(SVG, "title"), { textContent: title }));
  download({ name: "kinrow-search.svg", text: new XMLSerializer().serializeToString(copy) });
}
