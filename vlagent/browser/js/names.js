// What a control is called: its accessible name, else the text that a person would take for its label.

function nameOf(page, control) {
  const { node, tag } = control;
  // An editor stands in for the textarea just before it.
  const labels = [...((control.isEditor ? node.previousElementSibling?.labels : node.labels) ?? [])].filter((label) => !isStray(page, label));
  const given = ariaName(page, node) || tidy(labels.map((label) => labelText(page, label, node)).join(" "));
  const tooltip = () => tidy(attr(node, "title") || attr(node, "data-original-title") || attr(node, "data-bs-original-title"));
  if (isField(control)) {
    const content = isToggle(control) && tag !== "input" ? spoken(page, node) : "";
    if (hasWords(given || content)) return given || content;
    const near = nearLabel(page, control);
    const own = tooltip() || placeholderOf(node);
    if (!near || (own && !near.certain)) return own || given || (control.role === "button" ? textOf(page, control) : "");
    near.runs.forEach((run) => (run.names = control));
    control.guessed = !near.marked && !isToggle(control);
    return near.text;
  }
  if (given) return given;
  if (control.droppable && control.role === "clickable") return dropPlaceName(page, control) || tooltip();
  if (tag === "input") return tidy(attr(node, "alt") || node.value) || tooltip() || { submit: "Submit", reset: "Reset" }[node.type] || "";
  const content = control.role === "image" ? pictureName(node) : spoken(page, node) || textOf(page, control);
  return hasWords(content) ? content : tooltip() || content;
}

const placeholderOf = (node) => tidy(attr(node, "placeholder") || attr(node, "aria-placeholder") || attr(node, "data-placeholder"));

// A field's second label that stands before another field, which has none: its `for` was copied by mistake.
function isStray(page, label) {
  const record = page.byNode.get(label);
  if (!record || label.control.labels[0] === label) return false;
  const next = page.runs.slice(record.to, record.to + 12).find((run) => run.field || run.text);
  return next?.field?.node.labels?.length === 0;
}

// What a person reads on a label; what a screen reader says only when that is nothing.
function labelText(page, label, field) {
  const record = page.byNode.get(label);
  const keep = (run) => run.record.owner?.role !== "button";
  const seen = record ? textBetween(page, record.from, record.to, page.limit, keep) : "";
  return hasWords(seen) ? seen : record ? spoken(page, label, field) : label.contains(field) ? "" : label.textContent;
}

function ariaName(page, node) {
  const ids = attr(node, "aria-labelledby");
  const sources = ids ? ids.split(/\s+/).map((id) => node.getRootNode().getElementById(id)).filter(Boolean) : [];
  const parts = sources.map((source) => attr(source, "aria-label") || (page.byNode.has(source) ? spoken(page, source) : source.textContent));
  return tidy(parts.join(" ")) || tidy(attr(node, "aria-label"));
}

function pictureName(node) {
  const title = node instanceof SVGElement ? node.querySelector(":scope > title")?.textContent : "";
  return tidy(attr(node, "alt") || title || "");
}

// An element's content as a screen reader says it, without the field `except`.
function spoken(page, root, except) {
  let text = "";
  let tooltip = "";
  const shows = page.byNode.has(root) && hasWords(textOf(page, page.byNode.get(root)));
  // Beside words that are seen, hidden ones count only as a short aid for screen readers.
  const isConcealed = (holder, words) =>
    holder.camouflaged || holder.transparent || isUnreadable(holder) || (!holder.shown && words.trim().split(/\s+/).length > 4);
  function say(node, holder) {
    if (text.length > page.limit || node === except) return;
    if (node.nodeType === Node.TEXT_NODE) {
      return void (text += shows && holder && isConcealed(holder, node.data) ? " " : node.data.replace(/\s+/g, " "));
    }
    const record = page.byNode.get(node);
    if (!record || isNativeField(record)) return;
    const inner = node !== root;
    if (inner && (attr(node, "aria-hidden") === "true" || record.style.visibility !== "visible")) return;
    if (inner && record.aria === "group") return; // the children of a tree item
    const label = (inner && attr(node, "aria-label")) || pictureName(node);
    const gap = label || record.display !== "inline" || record.tag === "br" ? " " : "";
    if (inner) tooltip ||= attr(node, "title");
    if (!text.endsWith(" ")) text += gap;
    if (label) text += label;
    else eachChild(node, (child) => say(child, record));
    if (!text.endsWith(" ")) text += gap;
  }
  say(root);
  return tidy(text) || tidy(tooltip);
}

// `certain` says that the text is surely this field's label, and so outranks a placeholder.
function nearLabel(page, field) {
  const before = lineBeside(page, field, -1);
  const after = lineBeside(page, field, +1);
  const header = columnHeader(page, field);
  if (isToggle(field)) {
    const line = after && after.level <= (before?.level ?? Infinity) && after.distance < 8 ? after : before;
    if (header && !(line && line.level < header.level)) return header;
    return line && { ...line, certain: !line.inOtherCell };
  }
  if (header && !(before && before.level < header.level)) return header;
  if (before?.marked && !(after?.marked && after.alone)) return { ...before, certain: true };
  if (after?.alone) return { ...after, certain: after.marked };
  return before && { ...before, certain: before.alone && !before.runs[0].record.inHeading };
}

// The nearest line of text before (-1) or after (+1) a field, unless it belongs to another field.
function lineBeside(page, field, step) {
  const runs = [];
  let text = "";
  const start = step < 0 ? field.from - 1 : field.to;
  for (let at = start; page.runs[at] && Math.abs(at - start) < 80; at += step) {
    const run = page.runs[at];
    if (run.field) break;
    if (run.gap === "\n") {
      if (hasWords(text)) break;
      text = "";
      runs.length = 0;
    }
    const role = run.record?.owner?.role;
    const inControl = role && !holds(run.record.owner, field);
    // A link may end a checkbox's sentence, and a button may stand in for a hidden file input.
    const usable = run.text && !run.record.isGauge && (!inControl || (isToggle(field) && role === "link") || field.role === "file");
    if (usable) runs.push(run);
    const piece = usable ? run.text : run.gap === "" ? "" : " ";
    text = step < 0 ? piece + text : text + piece;
  }
  text = tidy(text);
  if (!hasWords(text) || text.length > 150) return null;

  const source = runs.find((run) => hasWords(run.text)).record;
  if (source.label?.control && source.label.control !== field.node && !isStray(page, source.label)) return null;
  // The last cell of a table is a value of its row, and says nothing of a field after the table.
  const table = step < 0 && !source.label && source.row?.cells > 1 && source.row.node.closest("table, [role=table], [role=grid]");
  if (table && !isInside(field.node, table)) return null;
  let wrapper = field.parent;
  let level = 0;
  for (; !holds(wrapper, source); wrapper = wrapper.parent) level++;
  for (let branch = source; branch !== wrapper; branch = branch.parent) if (branch.fields) return null;
  const [a, b] = [rectOf(source), rectOf(field.face)];
  const distance = Math.max(a.top - b.bottom, b.top - a.bottom);
  if (distance > 80 || level > 6) return null;

  const classes = `${attr(source.node, "class")} ${source === wrapper ? "" : attr(source.parent.node, "class")}`;
  const inCell = wrapper === field.row && step < 0;
  const marked = Boolean(source.label) || inCell || /label/i.test(classes) || (step < 0 && /:[\s*]*$/.test(text));
  const others = (run) => !run.record.owner?.role || holds(run.record.owner, field) || runs.includes(run);
  const alone = wrapper.fields <= 1 && textBetween(page, wrapper.from, wrapper.to, 200, others) === text;
  // A heading is the title of all that follows it, unless it is set apart with this one field.
  if (source.inHeading && !marked && !isToggle(field) && (field.role === "select" || source.inHeading.tag === "h1" || !alone)) return null;
  return { text, runs, level, distance, marked, alone, inOtherCell: wrapper === field.row };
}

// In a grid of fields the column's heading names the field, after the row's own heading if it has one.
function columnHeader(page, field) {
  let cell = field.parent;
  let level = 1;
  for (; field.row && cell.node && cell.parent !== field.row; cell = cell.parent) level++;
  if (cell.tag !== "td") return null;
  const first = cell.node.closest("table")?.rows[0];
  if (!first || first === field.row.node || first.cells.length !== field.row.node.cells?.length) return null;
  const heading = (node) => (node.localName === "th" && page.byNode.has(node) ? textOf(page, page.byNode.get(node)) : "");
  // A first row that has fields beside its headings is a row of a form, not a header.
  const isFormRow = [...first.cells].some((other) => other.localName === "td" && page.byNode.get(other)?.fields);
  const column = isFormRow ? "" : heading(first.cells[cell.node.cellIndex]);
  const text = tidy(`${heading(field.row.node.cells[0])} ${column}`);
  return hasWords(column) ? { text, runs: [], level, certain: true, marked: true } : null;
}

const NOISE = new Set((
  "btn button icon icons ico img image svg png jpg jpeg gif webp fa fas far fab solid regular glyphicon material mdi " +
  "outlined outline lucide feather bi ui js css sc mui root base default primary secondary link item wrapper container " +
  "inline block flex items justify center relative absolute text font size small medium large sm md lg xl xs px py mx " +
  "my mt mb ml mr pt pb pl pr bg border rounded shadow hover focus active form control input field cursor pointer " +
  "html htm php index www is has fw"
).split(" "));

// A few words from the markup, for a control whose name says nothing or is a guess.
function hintOf(control, icon) {
  const lastSegment = (url) => (/^(data|blob|javascript):/.test(url) ? "" : url.split("?")[0].split(/[/#]/).findLast(Boolean) ?? "");
  const sources = [icon.node, control.node].flatMap((node) => {
    const use = node.localName === "svg" ? node.querySelector("use") : null;
    const urls = [use ? use.href.baseVal : "", attr(node, "src"), attr(node, "href")];
    const classes = attr(node, "class").split(/\s+/).filter((name) => !/[:[]|^(css|sc)-/.test(name));
    return [attr(node, "data-icon"), attr(node, "data-action"), ...classes, attr(node, "id"), attr(node, "name"), ...urls.map(lastSegment)];
  });
  const words = sources.join(" ").replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const meaningful = words.map((word) => word.replace(/\d+$/, "")).filter((word) => /^\p{L}{2,20}$/u.test(word) && !NOISE.has(word));
  return [...new Set(meaningful)].slice(0, 6).join(" ");
}

// The picture inside a control; else the control itself.
function iconOf(page, control) {
  if (control.role === "image" || control.shape || control.droppable) return control;
  const inside = page.records.slice(control.index + 1, Math.min(control.end, control.index + 30));
  const visible = inside.filter((record) => record.shown && !isEmpty(rectOf(record)));
  const isIcon = (record) => /^(svg|img|i)$/.test(record.tag);
  return visible.find(isIcon) ?? visible.find((record) => /icon/i.test(attr(record.node, "class"))) ?? control.face;
}
