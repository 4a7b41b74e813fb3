// Drawings that are worked with the mouse: the shapes of an SVG, and canvases, whose pixels regions.py reads.

const SHAPES = new Set(["circle", "ellipse", "rect", "polygon", "path", "text"]);
const MOST_SHAPES = 30;
const SHAPE_MARGIN = 3; // without one, the crop of a square is only a colour

const isShape = (record) => SHAPES.has(record.tag) && record.node instanceof SVGElement;
const isLiveCanvas = (record) => record.tag === "canvas" && (listensForClicks(record) || record.pointer || record.draggable);

const grown = (rect, by) => ({ left: rect.left - by, top: rect.top - by, right: rect.right + by, bottom: rect.bottom + by });
const contentOf = (record) => grown(rectOf(record), -record.node.clientLeft - 1);

function markShapes(page) {
  const isDrawing = (svg) => svg.role === "image" || (!svg.role && !svg.owner && areaOf(rectOf(svg)) >= 1600);
  for (const svg of page.records.filter((record) => record.tag === "svg" && isDrawing(record))) {
    const inside = page.records.slice(svg.index + 1, svg.end);
    const active = inside.filter((record) => record.role);
    if (!listensForClicks(svg) && !active.some((record) => record.role === "clickable")) continue;
    const isVisible = (record) => record.shown && !isEmpty(rectOf(record)) && (record.style.fill !== "none" || record.style.stroke !== "none");
    const shapes = inside.filter((record) => isShape(record) && isVisible(record) && areaOf(rectOf(record)) < 0.9 * areaOf(rectOf(svg)));
    // A group that is one control speaks for its parts; one that listens for many shapes does not.
    const isLayer = (group) => group.role === "clickable" && !group.draggable && group.end - group.index > 5;
    const passive = shapes.filter((record) => !record.role && (!record.owner || !holds(svg, record.owner) || isLayer(record.owner)));
    const dragsShapes = onlyPresses(svg) && listens(svg, ["mousemove", "pointermove"]);
    // Many shapes that do not listen themselves are a chart or an illustration.
    if (active.length + passive.length <= MOST_SHAPES) {
      for (const shape of passive) Object.assign(shape, { role: "clickable", draggable: dragsShapes && shape.style.fill !== "none" });
    }
    const nameless = active.filter((record) => isShape(record) && record.role === "clickable" && !nameOf(page, record));
    for (const shape of nameless.slice(MOST_SHAPES)) Object.assign(shape, { role: null, draggable: false });
    for (const record of inside) record.shape = record.role === "clickable";
  }
}

// The mouse passes through an outline's middle to the drawing, which is where a person would click it.
function isSeenThrough(node, hit) {
  if (!node.ownerSVGElement?.contains(hit)) return false;
  const { fill, pointerEvents } = getComputedStyle(node);
  return fill === "none" || pointerEvents === "none" || (node.localName === "text" && hit === node.ownerSVGElement);
}

// Where to click an outline that listens itself, in a drawing that does not: only its stroke hears the mouse.
function pointOnStroke(node) {
  if (!(node instanceof SVGGeometryElement) || getComputedStyle(node).fill !== "none") return null;
  if (!listensForClicks({ node }) || listensForClicks({ node: node.ownerSVGElement })) return null;
  const { left, top, width, height } = node.getBoundingClientRect();
  if (topmostAt(left + width / 2, top + height / 2) === node) return null;
  const { x, y } = node.getPointAtLength(node.getTotalLength() / 8).matrixTransform(node.getScreenCTM());
  return topmostAt(x, y) === node ? [x, y] : null;
}

// Whether its style may fill it with a colour. The screenshot has the last word; see swatches.py.
function mayBeColoured(page, control) {
  const { face } = control;
  const fills = (record) => record.shown && areaOf(rectOf(record)) > areaOf(rectOf(face)) / 2;
  return page.records.slice(face.index, Math.min(face.end, face.index + 4)).filter(fills).some(({ style }) => {
    if (style.backgroundImage !== "none") return true;
    const color = channels(style.backgroundColor);
    if (!color) return true; // in another colour space
    const { red, green, blue, alpha } = color;
    return alpha * (Math.max(red, green, blue) - Math.min(red, green, blue)) >= 30;
  });
}
