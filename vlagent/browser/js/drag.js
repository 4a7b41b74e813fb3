// What can be dragged, and where it can be dropped.

const PRESS_EVENTS = ["mousedown", "pointerdown"];
const DRAG_CURSORS = new Set(["move", "grab", "grabbing", "-webkit-grab", "all-scroll", "se-resize", "nwse-resize"]);
const DRAG_CLASS = /(^|\s)(ui-)?(draggable|(drag|draggable|sortable)[_-]handle)(\s|$)/;
const DROP_CLASS = /droppable|drop[_-]?(zone|target|area)/i;
const MOST_DROP_PLACES = 16;

const onlyPresses = (record) => listens(record, PRESS_EVENTS) && !listens(record, ["click"]);
// SortableJS keeps its instance on the list, under a key that ends in a timestamp.
const sortableOptions = (node) => node[Object.keys(node).find((key) => key.startsWith("Sortable"))]?.options;

// A list whose own listener drags its items.
function isSortable(record) {
  const { node } = record;
  if (!node || record.tag === "body" || record.tag === "html" || !listens(record, PRESS_EVENTS)) return false;
  return (record.sortable ??= Boolean(sortableOptions(node)) || (onlyPresses(record)
    && /sortable|reorder|drag/i.test(`${attr(node, "class")} ${attr(node, "id")}`) && !DRAG_CLASS.test(attr(node, "class"))
    && !(node instanceof SVGElement) && node.firstElementChild?.localName === node.lastElementChild?.localName));
}

function isDraggable(record) {
  const { node, parent, style } = record;
  // A dialog's title bar and corners move the dialog, which is never the job.
  if (record.dialog && (record.dialog === record || record.dialog === parent) && !node.draggable) return false;
  if (isSortable(parent)) return true;
  if (attr(node, "draggable") === "true" || /^(draggable|sortable)$/.test(attr(node, "aria-roledescription"))) return true;
  if (isSortable(record)) return false;
  if (DRAG_CLASS.test(attr(node, "class"))) return true;
  if (DRAG_CURSORS.has(style.cursor) && style.cursor !== parent.style?.cursor) return true;
  if (record.role || record.tag === "svg" || record.tag === "canvas" || !onlyPresses(record)) return false;
  const isLoose = record.position === "absolute" || node instanceof SVGElement || style.touchAction === "none";
  // Menus choose on mousedown too, but are not free to move.
  return isLoose && node.querySelectorAll("*").length < 6 && !/^(ul|ol)$/.test(record.tag);
}

// An item and its handle are one control, which is held by the handle.
function joinHandles(page) {
  for (const item of page.records.filter((record) => record.draggable)) {
    if (!item.draggable) continue;
    const inner = page.records.slice(item.index + 1, item.end).filter((record) => record.draggable);
    const selector = isSortable(item.parent) && sortableOptions(item.parent.node)?.handle;
    if (inner.length === 1 && !isSortable(inner[0].parent)) {
      item.grip = inner[0].node;
      inner[0].draggable = false;
      if (inner[0].role === "clickable") inner[0].role = null;
    } else if (typeof selector === "string") item.grip = item.node.querySelector(forgiving(selector));
  }
}

// The item of a sortable list that a drop on the middle of `to` is to land beside, and on which side.
// An item gives up its place, and a list takes the newcomer at its end.
api.placeInList = (node, to) => {
  const itemOf = (record) => (!record?.node || isSortable(record.parent) ? record : itemOf(record.parent));
  const [item, place] = [itemOf(api.page.byNode.get(node)), api.page.byNode.get(to)];
  if (!place) return {};
  const isList = isSortable(place);
  const others = isList ? [...to.children].filter((child) => child !== item?.node && api.page.byNode.get(child)?.shown) : [];
  const other = isList ? api.page.byNode.get(others.at(-1)) : itemOf(place);
  if (!other?.node || other === item || (!isList && other.parent !== item?.parent)) return {};
  const neighbour = (isList ? other.node.previousElementSibling : item.node)?.getBoundingClientRect();
  const isRow = neighbour && Math.abs(neighbour.top - other.node.getBoundingClientRect().top) < neighbour.height / 2;
  const sides = isRow ? ["left", "right"] : ["above", "below"];
  return { node: other.node, side: sides[Number(isList || other.index > item.index)] };
};

function isBoxed(record) {
  const { style, node } = record;
  if (node instanceof SVGElement) return node instanceof SVGGeometryElement && record.tag !== "line";
  const bordered = ["Top", "Right", "Bottom", "Left"].every((side) => parseFloat(style[`border${side}Width`]) > 0);
  return bordered || (channels(style.backgroundColor)?.alpha > 0 && style.backgroundColor !== record.parent.style.backgroundColor);
}

// Places that say they take drops; failing those, the boxes near what can be dragged.
function markDropPlaces(page) {
  const items = page.records.filter((record) => record.draggable && record.shown);
  if (!items.length) return;
  const near = new Set(items.flatMap(({ parent }) => [parent, parent.parent, parent.parent?.parent]));
  const holders = new Set();
  for (const item of items) for (let above = item.parent; above && !holders.has(above); above = above.parent) holders.add(above);
  const places = page.records.filter((record) => {
    if (!record.shown || record.draggable || record.owner?.draggable || /^(html|body)$/.test(record.tag)) return false;
    if (record.role && record.role !== "clickable" && record.role !== "image") return false;
    const rect = rectOf(record);
    return Math.min(rect.width, rect.height) >= 16 && areaOf(rect) < 0.6 * areaOf(viewport());
  });
  const declares = (record) => isSortable(record) || listens(record, ["drop", "dragover"]) || DROP_CLASS.test(attr(record.node, "class"));
  const isBeside = (record) => !record.fields && record.role !== "image" && (near.has(record.parent) || near.has(record.parent.parent))
    && isBoxed(record) && (isRepeated(page, record) || !holders.has(record));
  const declared = places.filter(declares);
  const found = declared.length ? declared : places.filter(isBeside);
  // The only list is not somewhere else to put its items.
  if (found.length === 1 && items.every((item) => holds(found[0], item))) return;
  for (const place of found.slice(0, MOST_DROP_PLACES)) {
    place.droppable = true;
    place.role ??= "clickable";
  }
}

// Its own words and not those of the items in it; else the heading just before it.
function dropPlaceName(page, place) {
  const own = textBetween(page, place.from, place.to, page.limit, (run) => !run.record.inDraggable);
  const before = page.byNode.get(place.node.previousElementSibling);
  return own || (before?.inHeading ? textOf(page, before) : "");
}
