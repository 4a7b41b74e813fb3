// What an SVG draws, in the frame's pixels: its shapes and its texts. vector_table.py makes the table.

const PATH_ARGUMENTS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };
const LETTER = 0.72; // the height of a digit, in ems

function svgDrawing(node) {
  const svg = node.closest("svg") ?? node.querySelector("svg");
  if (!svg) return {};
  const area = (element) => element.getBoundingClientRect().width * element.getBoundingClientRect().height;
  const isAlone = (parent) => [...parent.querySelectorAll("svg")].every((other) => other === svg || svg.contains(other) || area(other) < 2000);
  // A legend is often HTML beside the drawing.
  const parent = svg.parentElement;
  const root = parent && area(parent) < 1.6 * area(svg) && isAlone(parent) ? parent : svg;
  const drawing = { shapes: [], phrases: [] };
  const elements = [root, ...root.querySelectorAll("*")];
  let points = elements.length;
  for (const element of elements) {
    if (points > 5 * MOST_POINTS) throw new TooLarge();
    if (element.closest("defs, clipPath, mask, marker, pattern, symbol, tspan")) continue;
    if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const shapes = element instanceof SVGGeometryElement ? shapesOf(element) : element instanceof HTMLElement ? swatchOf(element) : [];
    for (const shape of shapes) {
      drawing.shapes.push(shape);
      points += shape.points.length;
    }
    drawing.phrases.push(...phrasesOf(element));
  }
  if (points > 5 * MOST_POINTS) throw new TooLarge();
  return { drawing };
}

const paintOf = (paint, opacity) => (paint === "none" || +opacity === 0 || /^rgba\(.*, 0\)$/.test(paint) ? "" : paint.slice(0, 100));
const cornersOf = ({ x, y, width, height }) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];

function swatchOf(element) {
  const box = element.getBoundingClientRect();
  const fill = paintOf(getComputedStyle(element).backgroundColor, 1);
  return fill && box.width < 40 && box.height < 25 ? [{ points: cornersOf(box), curves: [], fill, stroke: "" }] : [];
}

function shapesOf(element) {
  const style = getComputedStyle(element);
  const fill = element.localName === "line" ? "" : paintOf(style.fill, style.fillOpacity);
  const stroke = parseFloat(style.strokeWidth) > 0 ? paintOf(style.stroke, style.strokeOpacity) : "";
  if (!fill && !stroke) return [];
  const { a, b, c, d, e, f } = element.getScreenCTM();
  // D3 draws its axes half a pixel aside, to make them sharp.
  const aside = element.matches("g.tick > line, path.domain") && "__data__" in element && devicePixelRatio <= 1 ? 0.5 : 0;
  const placed = ([x, y]) => [a * (x - aside) + c * (y - aside) + e, b * (x - aside) + d * (y - aside) + f];
  return outlinesOf(element).filter(({ points }) => points.length > 1).map(({ points, curves = [] }) => ({
    points: points.map(placed), curves: curves.map((curve) => curve.map(placed)), fill, stroke,
  }));
}

function outlinesOf(element) {
  const length = (name) => element[name].animVal.value;
  if (element.localName === "path") return pathOutlines(element.getAttribute("d") ?? "");
  if (element.localName === "line") return [{ points: [[length("x1"), length("y1")], [length("x2"), length("y2")]] }];
  if (element.points) return [{ points: Array.from(element.points, ({ x, y }) => [x, y]) }];
  return [{ points: cornersOf(element.getBBox()) }]; // a dot needs only its box
}

// Each part of a path: the points that it passes through, and the start, middle and end of each curve.
function pathOutlines(path) {
  if (path.length > 200 * MOST_POINTS) throw new TooLarge();
  const outlines = [];
  let at = [0, 0];
  for (const [, letter, text] of path.matchAll(/([mlhvcsqtaz])([^mlhvcsqtaz]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (text.match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []).map(Number);
    const count = PATH_ARGUMENTS[command];
    if (command === "z") at = outlines.at(-1).points[0];
    for (let first = 0; count && first + count <= numbers.length; first += count) {
      const given = numbers.slice(first, first + count);
      const [dx, dy] = letter === command ? at : [0, 0];
      const pair = (index) => [given[index] + dx, given[index + 1] + dy];
      const to = command === "h" ? [given[0] + dx, at[1]] : command === "v" ? [at[0], given[0] + dy] : pair(count - 2);
      if (command === "m" && first === 0) outlines.push({ points: [], curves: [] });
      const { points, curves } = outlines.at(-1);
      if (command === "c") curves.push([at, [0, 1].map((n) => (at[n] + 3 * pair(0)[n] + 3 * pair(2)[n] + to[n]) / 8), to]);
      if (command === "a" && String(at) !== String(to)) {
        const middle = arcMiddle(at, to, given);
        curves.push([at, middle, to]);
        points.push(middle);
      }
      points.push((at = to));
    }
  }
  return outlines;
}

function arcMiddle([x1, y1], [x2, y2], [radius, , , isLarge, isClockwise]) {
  const chord = Math.hypot(x2 - x1, y2 - y1);
  const toCentre = Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4));
  const bulge = ((Math.max(radius, chord / 2) + (isLarge ? toCentre : -toCentre)) * (isClockwise ? 1 : -1)) / chord;
  return [(x1 + x2) / 2 + (y2 - y1) * bulge, (y1 + y2) / 2 - (x2 - x1) * bulge];
}

function phrasesOf(element) {
  const style = getComputedStyle(element);
  const phrase = (text, { left, top, right, bottom }, scale = 1, angle = 0) => {
    const size = parseFloat(style.fontSize) * scale * LETTER;
    const spare = angle ? 0 : Math.min(0.3 * size, (bottom - top) / 4);
    const isSeen = text.trim() && size >= 3 && right > left;
    return isSeen ? [{ text: textOf(text), left, top: top + spare, right, bottom: bottom - spare, size, angle }] : [];
  };
  if (element.localName === "text") {
    if (!paintOf(style.fill, style.fillOpacity)) return [];
    const { a, b } = element.getScreenCTM();
    const parts = [...element.childNodes].filter((child) => !/^(title|desc)$/.test(child.localName));
    // A time axis of D3 prints only the part of each date that changes.
    const isDate = element.parentNode.matches("g.tick") && element.parentNode.__data__ instanceof Date;
    const text = isDate ? isoDate(element.parentNode.__data__) : parts.map((part) => part.textContent).join(" ");
    return phrase(text, element.getBoundingClientRect(), Math.hypot(a, b), Math.round((-Math.atan2(b, a) * 180) / Math.PI) + 0);
  }
  if (!(element instanceof HTMLElement)) return [];
  return [...element.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE).flatMap((child) => {
    const range = document.createRange();
    range.selectNode(child);
    return phrase(child.data, range.getBoundingClientRect());
  });
}
