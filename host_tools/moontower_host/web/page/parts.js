// The pieces that the party view is built from. Words only ever become text nodes.

import ART from "./art.js";

const SVG = "http://www.w3.org/2000/svg";
const outlines = new Map(); // a picture's name -> its path, once drawn

export const byId = (id) => document.getElementById(id);

/** `kind` is a tag and its classes, as "td.score". Children that are false or null are left out. */
export function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function outline(width, bytes) {
  const lit = (x, y) => x < width && (bytes.charCodeAt((y >> 3) * width + x) >> (y & 7)) & 1;
  let path = "";
  for (let y = 0; y < (8 * bytes.length) / width; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (lit(x, y)) x++;
      if (x > left) path += `M${left} ${y}H${x}v1H${left}z`;
    }
  }
  return path;
}

/** One of the tower's pictures, such as "tile/die3", or "witch" for "big/witch". */
export function picture(name, label = "") {
  const [width, pixels] = ART[name] ?? ART[`big/${name}`];
  const bytes = atob(pixels);
  if (!outlines.has(name)) outlines.set(name, outline(width, bytes));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${width} ${(8 * bytes.length) / width}`);
  svg.setAttribute(...(label ? ["aria-label", label] : ["aria-hidden", true]));
  svg.setAttribute("role", "img");
  svg.setAttribute("translate", "no");
  svg.classList.add("picture");
  svg.dataset.picture = name.split("/").pop();
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", outlines.get(name));
  return svg;
}
