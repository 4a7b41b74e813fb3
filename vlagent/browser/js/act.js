// The page's side of acting: finding where to click, what to type into, and what to scroll.

api.faces = new Map();
api.grips = new Map();
api.secretFields = new WeakSet();

// What of the viewport the scrolling boxes around a node leave for it.
function viewOf(node) {
  const chain = [];
  for (let above = node; above; above = parentOf(above)) chain.unshift(above);
  let parent = { clip: viewport(), absoluteClip: viewport(), scrollX, scrollY };
  for (const each of chain) {
    const style = getComputedStyle(each);
    place((parent = { node: each, tag: each.localName, style, display: style.display, parent }));
  }
  return parent.view ?? viewport();
}

function describe(cover) {
  let named = cover;
  while (named && !api.faces.has(named) && !named.matches("dialog, [role$=dialog]")) named = parentOf(named);
  if (cover.localName === "html") return "a modal layer";
  named ??= cover;
  const words = tidy(attr(named, "aria-label") || named.innerText || "").slice(0, 400);
  const id = attr(named, "id") ? `#${attr(named, "id")}` : named.classList[0] ? `.${named.classList[0]}` : "";
  return `${named.localName}${id}${words ? ` "${words}"` : ""}`;
}

// A point on the node, or what covers it. With `scroll`, it is first brought to the middle of the view.
// `part` narrows it to a box given in fractions of its size.
api.aim = async (node, scroll, byGrip, part) => {
  const face = (byGrip && api.grips.get(node)) || (api.faces.get(node) ?? node);
  if (scroll) await scrollToMiddle(face);
  const rects = part ? [overlap(partOf(face, part), viewOf(face))].filter((rect) => !isEmpty(rect)) : partsInView(face, viewOf(face));
  const { point, cover } = reach(face, rects, api.faces);
  return { point: point && (pointOnStroke(face) ?? point), cover: cover && describe(cover) };
};

function partOf(node, [x, y, across, down]) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { left: left + x * width, top: top + y * height, right: left + (x + across) * width, bottom: top + (y + down) * height };
}

async function scrollToMiddle(node) {
  node.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  // Input is routed by what was last drawn.
  await nextFrame();
  await nextFrame();
}

api.reveal = async (node) => {
  const middle = partOf(node, [0.2, 0.2, 0.6, 0.6]);
  const seen = overlap(middle, viewOf(node));
  if (isEmpty(seen) || areaOf(seen) < 0.99 * areaOf(middle)) await scrollToMiddle(node);
};

// The same for a point inside an iframe of this document.
api.aimThrough = (iframe, [left, top]) => {
  const { x, y, scale } = api.frameOrigin(iframe);
  const point = [x + left * scale, y + top * scale];
  const hit = topmostAt(...point);
  return hit === iframe ? { point } : { cover: hit && describe(hit) };
};

function liveValue(node) {
  const record = api.page?.byNode.get(node);
  if (record?.isEditor || record?.gauge) return valueOf(api.page, record);
  return node.isContentEditable ? node.innerText : String(node.value ?? attr(node, "aria-valuenow"));
}

api.facts = (node) => ({
  tag: node.localName,
  type: node.localName === "input" ? node.type : "",
  value: liveValue(node),
  min: attr(node, "min") || attr(node, "aria-valuemin"),
  max: attr(node, "max") || attr(node, "aria-valuemax"),
  href: node.localName === "a" && !attr(node, "href").startsWith("#") ? String(node.href) : "",
  downloads: node.hasAttribute("download") && (node.origin === origin || !/^http/.test(node.protocol)),
  disabled: node.matches(":disabled, [aria-disabled=true]"),
  readonly: node.readOnly === true,
  editable: takesText(node),
  editor: isCodeEditor(node),
  focused: node === (api.focusedBefore = focusedNode()) || (isCodeEditor(node) && node.contains(api.focusedBefore)),
});

const takesText = (node) => Boolean(node?.isContentEditable || node?.matches("input:read-write, textarea:read-write"));

// After a click on a field: selects all in it, or in the field that the page opened in its place.
api.startTyping = (node, secret) => {
  const focused = focusedNode();
  const field = focused !== api.focusedBefore && takesText(focused) ? focused : node;
  field.focus();
  if (field !== focusedNode()) return null;
  if (field.isContentEditable) getSelection().selectAllChildren(field);
  else field.select();
  if (secret) {
    api.secretFields.add(field);
    field.style.setProperty("-webkit-text-security", "disc", "important");
  } else if (api.secretFields.delete(field)) field.style.removeProperty("-webkit-text-security");
  return field;
};

api.options = (select) => choosable(select).map((option) => ({
  index: option.index, label: optionLabel(option), value: option.value, kept: select.multiple && option.selected,
}));

function scrolls(node, sideways) {
  const room = sideways ? node.scrollWidth - node.clientWidth : node.scrollHeight - node.clientHeight;
  const overflow = (each) => getComputedStyle(each)[sideways ? "overflowX" : "overflowY"];
  if (room <= 1) return false;
  if (node !== document.scrollingElement) return /auto|scroll/.test(overflow(node));
  return overflow(node) !== "hidden" && (!document.body || overflow(document.body) !== "hidden");
}

// The box that a person would scroll: the one around `node`; else a dialog's, the page, or the largest.
function scrollerFor(node, sideways) {
  for (let above = node; above; above = parentOf(above)) if (scrolls(above, sideways)) return above;
  if (node) return null;
  const area = (record) => areaOf(overlap(rectOf(record), viewport()));
  const boxes = (api.page?.records ?? [])
    .filter((record) => record.shown && record.style.overflow !== "visible" && scrolls(record.node, sideways))
    .filter((record) => reach(record.node, partsInView(record.node, viewport()), new Map()).point)
    .sort((a, b) => area(b) - area(a));
  const page = [document.scrollingElement].find((root) => root && scrolls(root, sideways));
  return boxes.find((record) => record.dialog)?.node ?? page ?? boxes[0]?.node;
}

// Whether anything moved; null when nothing here scrolls.
api.scroll = (node, across, down, toEnd) => {
  const box = scrollerFor(node, across !== 0);
  if (!box) return null;
  const [left, top] = [box.scrollLeft, box.scrollTop];
  const height = toEnd ? box.scrollHeight : 0.8 * Math.min(box.clientHeight, innerHeight);
  box.scrollBy({ left: across * 0.8 * box.clientWidth, top: down * height, behavior: "instant" });
  return box.scrollLeft !== left || box.scrollTop !== top;
};

// Through the prototype's setter, since frameworks ignore a change made through the node's own.
api.setRange = (input, value) => {
  input.focus();
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(input, value);
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
};
