// What a person can see: clipping, concealment, and what lies on top.

const FAINTEST = 0.05;

const viewport = () => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
const isEmpty = (rect) => rect.right - rect.left <= 1 || rect.bottom - rect.top <= 1;
const areaOf = (rect) => (rect.right - rect.left) * (rect.bottom - rect.top);
const boxOf = (rect) => [rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top];
const overlap = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});

// Sets `shown`, and `view`: the part of the viewport in which the element can appear.
// A clip is null when it has collapsed, as in a closed accordion or text meant for screen readers.
function place(record) {
  const { node, tag, style, display, parent } = record;
  const position = (record.position = style.position);
  const fixed = position === "fixed";
  let view = fixed ? viewport() : position === "absolute" ? parent.absoluteClip : parent.clip;
  record.layer = fixed ? record : parent.layer;
  record.scrollX = fixed ? 0 : parent.scrollX;
  record.scrollY = fixed ? 0 : parent.scrollY;
  record.transparent = parent.transparent || style.opacity < FAINTEST || /opacity\(0(\.0[0-4]\d*)?\)/.test(style.filter);
  if (view && (isCutAway(style) || (position !== "static" && isPutAway(record)))) view = null;

  let clip = view;
  const clips = tag !== "html" && tag !== "body" && display !== "inline" && display !== "contents";
  if (view && clips && style.overflow !== "visible") {
    clip = isEmpty(rectOf(record)) ? null : overlap(view, rectOf(record));
    record.scrollX += node.scrollLeft;
    record.scrollY += node.scrollTop;
  }
  if (tag === "body" && node !== document.scrollingElement) record.scrollY += node.scrollTop;
  record.view = view;
  record.clip = clip;
  record.absoluteClip = position === "static" ? parent.absoluteClip : clip;
  record.rendered = clip !== null && style.visibility === "visible";
  record.shown = record.rendered && !record.transparent;
}

const isCutAway = (style) =>
  /^(inset\((50|100)%\)|circle\(0(px|%)\b.*)$/.test(style.clipPath) || style.transform.startsWith("matrix(0, 0, 0, 0,");

// Moved or cut to where no scrolling brings it back: skip links, closed drawers, traps for robots.
function isPutAway(record) {
  const { style } = record;
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip)) return true;
  const rect = rectOf(record);
  if (!rect.width || !rect.height) return rect.left + record.scrollX < -2000;
  if (record.position === "fixed" && !record.node.offsetParent) {
    return rect.right <= 0 || rect.bottom <= 0 || rect.left >= innerWidth || rect.top >= innerHeight;
  }
  const above = rect.bottom + record.scrollY <= 0 && record.scrollY >= 0;
  return above || (rect.right + record.scrollX <= 0 && style.direction === "ltr");
}

function channels(color) {
  if (!color.startsWith("rgb")) return null;
  const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g).map(Number);
  return { red, green, blue, alpha };
}

// The plain colour behind an element, or null when it is a picture or a blend.
function backgroundOf(record) {
  if (!record.style) return getComputedStyle(document.documentElement).colorScheme.includes("dark") ? null : channels("rgb(255,255,255)");
  if (record.background === undefined) {
    const color = record.style.backgroundImage === "none" ? channels(record.style.backgroundColor) : null;
    record.background = color?.alpha === 0 ? backgroundOf(record.parent) : color?.alpha === 1 ? color : null;
  }
  return record.background;
}

// Drops text in the colour of its background, unless something else is painted behind it.
function hideCamouflagedText(page) {
  let paintings;
  const paints = (style) => style.backgroundImage !== "none" || channels(style.backgroundColor)?.alpha !== 0;
  const isPainting = (record) =>
    record.shown && (/^(img|video|canvas|svg)$/.test(record.tag) || (record.position !== "static" && paints(record.style)));

  function isCamouflaged(record) {
    const { style } = record;
    if (record.node instanceof SVGElement) return style.fill === "none" && style.stroke === "none";
    const ink = channels(style.webkitTextFillColor); // `color`, unless it is set
    const paper = backgroundOf(record);
    if (!ink || !paper) return false;
    if (ink.alpha < FAINTEST) return style.backgroundClip !== "text";
    if (["red", "green", "blue"].some((channel) => Math.abs(ink[channel] - paper[channel]) > 8)) return false;
    for (let above = record, level = 0; above.node && level < 4; above = above.parent, level++) {
      if (["::before", "::after"].some((pseudo) => paints(getComputedStyle(above.node, pseudo)))) return false;
    }
    paintings ??= page.records.filter(isPainting);
    return !paintings.some((other) => !holds(other, record) && !holds(record, other) && !isEmpty(overlap(rectOf(other), rectOf(record))));
  }

  page.runs.forEach((run, at) => {
    if (run.text && (run.record.camouflaged ??= isCamouflaged(run.record))) page.runs[at] = { gap: " " };
  });
}

function topmostAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const inner = hit.shadowRoot.elementFromPoint(x, y);
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

function isInside(node, ancestor) {
  while (node && node !== ancestor) node = parentOf(node);
  return node !== null;
}

const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85], [0.03, 0.5]];

// A point at which a click reaches `node` and none of the `controls` inside it; else what covers it.
function reach(node, rects, controls) {
  let cover = null;
  let shared = null;
  for (const [across, down] of SPOTS) {
    for (const rect of rects) {
      const point = [rect.left + (rect.right - rect.left) * across, rect.top + (rect.bottom - rect.top) * down];
      const hit = topmostAt(...point);
      if (!hit) continue;
      let above = hit;
      while (above && above !== node && !controls.has(above)) above = parentOf(above);
      if (above === node || standsFor(hit, node, controls)) return { point };
      if (isInside(hit, node)) shared ??= point;
      else cover ??= hit;
    }
  }
  return shared ? { point: shared } : { cover };
}

// Whether `hit` is part of the same widget: a label, a thin wrapper, or a placeholder drawn over a field.
function standsFor(hit, node, controls) {
  if ([...(node.labels ?? [])].some((label) => isInside(hit, label))) return true;
  if (isSeenThrough(node, hit)) return true;
  const wraps = isInside(node, hit);
  const decorates = node.matches("input, textarea, select") && isInside(hit, parentOf(node)) && !controls.has(hit);
  if (!wraps && !decorates) return false;
  if (wraps && hit.shadowRoot) return true; // slotted text is reported as its host
  const height = (wraps ? hit : parentOf(node)).getBoundingClientRect().height;
  return !hit.matches("html, body") && height <= node.getBoundingClientRect().height + 40;
}

// The rectangles of an element, one a line if it wraps; of its contents if it has no size itself.
function rectsOf(node) {
  const own = [...node.getClientRects()].filter((rect) => rect.width && rect.height);
  if (own.length) return own;
  const range = document.createRange();
  range.selectNodeContents(node);
  return [range.getBoundingClientRect()];
}

const partsInView = (node, view) => rectsOf(node).map((rect) => overlap(rect, view)).filter((rect) => !isEmpty(rect));

function isBackdrop(node) {
  return node.matches("html, :modal") || areaOf(overlap(node.getBoundingClientRect(), viewport())) > 0.9 * areaOf(viewport());
}
