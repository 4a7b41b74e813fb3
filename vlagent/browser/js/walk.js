// One pass over the rendered tree, shadow roots included. It gives a record for each element and the
// page's text as a flat list of runs, so that the text in or beside any element is a slice of that list.

const SKIPPED = new Set(["script", "style", "noscript", "template", "head", "defs", "symbol", "title", "desc", "datalist"]);
const LEAVES = new Set(["input", "select", "textarea", "iframe", "frame", "img", "canvas", "video", "audio"]);
const HEADINGS = new Set(["h1", "h2", "h3", "h4", "h5", "h6", "legend", "caption", "figcaption"]);
const NAVIGATION = new Set(["navigation", "menubar", "banner", "contentinfo"]);

const attr = (node, name) => node.getAttribute(name) ?? "";
// Half an emoji, left by a cut, is a character that no file or tokenizer takes.
const wellFormed = (text) => text.replace(/\p{Cs}/gu, "?");
const tidy = (text) => wellFormed(text).replace(/[\p{Co}\u200b\u00ad\ufeff\u{e0000}-\u{e007f}]/gu, "").replace(/\s+/g, " ").trim();
const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);
const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host ?? null;
const rectOf = (record) => (record.rect ??= record.node.getBoundingClientRect());
const holds = (outer, inner) => outer.index <= inner.index && inner.index < outer.end;

function eachChild(node, visit) {
  const slotted = node.localName === "slot" ? node.assignedNodes() : [];
  if (slotted.length) slotted.forEach(visit);
  else for (let child = (node.shadowRoot ?? node).firstChild; child; child = child.nextSibling) visit(child);
}

function walk(settings) {
  const page = { ...settings, records: [], byNode: new Map(), runs: [], headings: [], undisplayed: [], fields: 0 };
  const top = { clip: viewport(), scrollX, scrollY, index: -1, end: Infinity };
  top.absoluteClip = top.clip;
  if (document.documentElement) visitElement(page, document.documentElement, top);
  hideCamouflagedText(page);
  return page;
}

function visitElement(page, node, parent) {
  const tag = node.localName;
  if (SKIPPED.has(tag)) return;
  const style = getComputedStyle(node);
  const display = style.display;
  if (display === "none") return void page.undisplayed.push({ node, parent, at: page.runs.length, index: page.records.length });

  const aria = attr(node, "role").split(" ")[0];
  const record = {
    node, tag, parent, style, display, aria,
    index: page.records.length, end: 0, from: 0, to: 0, firstField: page.fields, fields: 0,
    owner: parent.owner, label: tag === "label" ? node : parent.label, row: parent.row,
    form: tag === "form" ? node : parent.form, dialog: parent.dialog, inHeading: parent.inHeading,
    navigation: parent.navigation || tag === "nav" || NAVIGATION.has(aria),
    editable: parent.editable, disabled: parent.disabled || attr(node, "aria-disabled") === "true",
  };
  page.records.push(record);
  page.byNode.set(node, record);
  place(record);
  if (isDialog(record)) record.dialog = record;
  if (HEADINGS.has(tag) || aria === "heading") {
    record.inHeading = record;
    if (record.shown) page.headings.push(record);
  }
  classify(record);

  const isRow = display === "table-row" || aria === "row";
  const isCell = display === "table-cell" || /cell$|^(column|row)header$/.test(aria);
  const inline = display === "contents" || (display === "inline" && !LEAVES.has(tag) && !record.role);
  const block = tag === "br" || !(inline || display.startsWith("inline"));
  // Inline links sit inside sentences; any other box is set apart from its neighbours.
  const isLetter = !inline && !block && !record.role && !node.firstElementChild && /^[\p{L}\p{N}]$/u.test(node.textContent);
  const edge = isCell || block ? { gap: "\n", row: isRow ? null : parent.row } : inline || isLetter ? null : { gap: " " };
  const flows = display === "inline" && tag !== "br" && record.role && !LEAVES.has(tag);
  if (isRow) {
    if (parent.row) parent.row.holdsRows = true;
    record.row = record;
  }
  if (isCell && parent.row && parent.row.cells++) page.runs.push({ gap: " | ", row: parent.row });
  if (isRow) record.cells = 0;
  if (flows) page.runs.push({ gap: "", soft: true });
  else if (edge) page.runs.push(edge);

  record.from = page.runs.length;
  if (isField(record) && record.shown) {
    page.fields++;
    page.runs.push({ gap: " ", field: record });
  }
  if (tag === "input" && record.role === "button") addText(page, node.value, record);
  if (!LEAVES.has(tag) && style.contentVisibility !== "hidden") {
    const closed = tag === "details" && !node.open;
    eachChild(node, (child) => {
      if (closed && child.localName !== "summary") return;
      if (child.nodeType === Node.ELEMENT_NODE) visitElement(page, child, record);
      else if (child.nodeType === Node.TEXT_NODE) addText(page, child.data, record, child);
    });
  }
  if (isCell && !page.records.slice(record.index, record.index + 6).some((inner) => inner.role)) addIconWord(page, record);
  record.to = page.runs.length;
  record.end = page.records.length;
  record.fields = page.fields - record.firstField;
  if (edge && !flows) page.runs.push(edge);
}

const isUnreadable = ({ style }) => parseFloat(style.fontSize) < 4 || parseFloat(style.textIndent) < -500;

function addText(page, text, record, node) {
  if (!/\S/.test(text)) return void page.runs.push({ gap: " " });
  if (!record.shown || record.editable) return;
  if (isUnreadable(record)) return;
  page.runs.push({ text, record, node });
  if (record.owner) record.owner.ownText = true;
}

function addIconWord(page, cell) {
  const word = page.records.length - cell.index <= 6 && iconWord(page, cell.node);
  if (word) addText(page, word, cell);
}

function isDialog({ node, tag, aria, position }) {
  if (tag === "dialog" || aria === "dialog" || aria === "alertdialog") return true;
  const floats = position === "fixed" || position === "absolute";
  return floats && /(^|[\s_-])(modal|dialog|popup)(\s|$)/i.test(attr(node, "class"));
}

// The visible text of some runs on one line, reading no further than `limit` characters.
function textBetween(page, from, to, limit, keep = () => true) {
  let text = "";
  for (let at = from; at < to && text.length < limit; at++) {
    const run = page.runs[at];
    const piece = run.text && keep(run) ? run.text.replace(/\s+/g, " ") : run.gap === "" ? "" : " ";
    text += text.endsWith(" ") ? piece.trimStart() : piece;
  }
  return tidy(text);
}

const textOf = (page, record, limit = page.limit) => textBetween(page, record.from, record.to, limit);

function pageText(page) {
  const pieces = page.runs.map((run, at) => {
    if (run.text) {
      const keepsLines = run.text.includes("\n") && !run.record.row && run.record.style.whiteSpace.startsWith("pre");
      return keepsLines ? run.text : run.text.replace(/\s+/g, " ");
    }
    // Links that touch, with no space between them in the markup, are still separate words.
    if (run.soft) return page.runs[at - 1]?.record?.owner?.role ? " " : "";
    if (!run.row) return run.gap ?? "";
    if (run.row.holdsRows) return "\n"; // a table that only lays out other tables
    return run.gap === "\n" ? " " : run.gap;
  });
  const lines = pieces.join("").split("\n");
  return lines.map((line) => tidy(line).replace(/^[| ]+$|( \|)+$/g, "")).filter(Boolean).join("\n");
}
