// What tells a control from others of the same name: its row or card, else its section.

const ROW_TEXT = 800; // anything longer is a region of the page, not a row

// Sets `context` on controls, which come in reading order.
function addContexts(page, controls) {
  let next = 0;
  for (const control of controls) {
    for (; page.headings[next]?.end <= control.index + 0.5; next++) {
      sectionOf(page, page.headings[next]).heading = textOf(page, page.headings[next]);
    }
    control.context = control.navigation && control.role === "link" ? "" : dayContext(page, control) || contextOf(page, control);
  }
}

function contextOf(page, control) {
  for (let above = control.parent; above.node; above = above.parent) {
    if (above.tag === "tr" && above.node.cells.length > 1 && !above.node.querySelector("td")) return "column heading";
    const titled = above.dialog === above || above.tag === "fieldset" || /group$/.test(above.aria);
    const title = titled ? (above.title ??= titleOf(page, above)) : above.droppable ? above.name : "";
    const row = !title && isRepeated(page, above) ? rowText(page, above, control) : "";
    const context = title || monthOf(page, above) || row || termOf(page, above) || above.heading;
    if (context && context !== control.name) return context;
    if (above.dialog === above) break;
  }
  return "";
}

// What a definition is of, as in a nested table of contents.
function termOf(page, { tag, node }) {
  const term = tag === "dd" && page.byNode.get(node.previousElementSibling);
  return term?.tag === "dt" ? textOf(page, term) : "";
}

// The element that a heading is the heading of, looking past wrappers such as a card's header.
function sectionOf(page, heading) {
  let section = heading.parent;
  const length = textOf(page, heading).length;
  const isHeader = (record) =>
    record.parent.node?.localName !== "body" && (/^(header|hgroup|summary)$/.test(record.tag) || /head|title/i.test(attr(record.node, "class")));
  const holdsNoMore = (record) => record.end - record.index < 3 + heading.end - heading.index && !record.fields
    && textOf(page, record).length === length && record.end === heading.end;
  while (section.parent.node && section.dialog !== section && (isHeader(section) || holdsNoMore(section))) section = section.parent;
  return section;
}

function titleOf(page, record) {
  const inside = page.records.slice(record.index + 1, Math.min(record.end, record.index + 40));
  const isTitle = record.dialog === record
    ? (other) => other.inHeading === other || /title/i.test(attr(other.node, "class"))
    : (other) => other.tag === "legend" && other.parent === record;
  const title = inside.find(isTitle);
  const words = title ? textBetween(page, title.from, title.to, page.limit, (run) => run.record.owner?.role !== "button") : "";
  return ariaName(page, record.node) || words;
}

// A table row, a list item, or a card beside another of the same make.
function isRepeated(page, record) {
  return (record.repeated ??= (() => {
    const { node, tag, aria, display } = record;
    if (record.row === record) return !record.holdsRows;
    if (display === "inline" || display === "table-cell" || textOf(page, record, ROW_TEXT + 9).length > ROW_TEXT) return false;
    if (tag === "li" || tag === "article" || aria === "listitem") return true;
    const make = (other) => `${other.localName} ${other.classList[0]} ${other.firstElementChild?.localName}`;
    const alike = (other) => other && make(other) === make(node) && (node.classList[0] || other.childElementCount === node.childElementCount);
    return Boolean(alike(node.previousElementSibling) || alike(node.nextElementSibling));
  })());
}

// Empty when the row says nothing of its own, as in a bar of buttons or a row of a form.
function rowText(page, row, control) {
  const field = isField(control);
  const keep = (run) => {
    const labels = run.names ?? run.record.label?.control;
    if (labels === control || labels === control.node || holds(control, run.record)) return false;
    return !(field && labels);
  };
  const informs = (run) => keep(run) && run.record.owner?.role !== "button";
  // Text after a field in a form is its help; in a table it is the rest of the record.
  const end = field && row.row !== row && !isToggle(control) ? control.from : row.to;
  if (!hasWords(textBetween(page, row.from, end, page.limit, informs))) return "";
  return textBetween(page, row.from, row.to, page.limit, keep);
}
