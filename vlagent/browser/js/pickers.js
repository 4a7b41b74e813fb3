// Calendars and drop-downs that a page draws itself.

const A_DAY = /^\d\d?$/;
const OTHER_MONTH = /other-?month|outside|(prev|next)MonthDay|(^|\s)(prev|next|old|new)(\s|$)/i;

// A calendar often has one listener for all its days, which look like controls only under the mouse.
function markDays(page) {
  const grids = Map.groupBy(
    page.runs.filter((run) => run.text && run.record.owner?.role === "clickable" && !run.record.role && A_DAY.test(run.text.trim())),
    (run) => run.record.owner,
  );
  for (const [owner, runs] of grids) {
    const counts = runs.filter((run, at) => Number(run.text) === Number(runs[at - 1]?.text) + 1).length;
    if (counts < 27) continue;
    for (const { record } of runs) record.role = "clickable";
    owner.ownText = false;
  }
}

// The month that a calendar shows, which may be in its fields.
function monthOf(page, record) {
  if (!/date-?picker|calendar|pika/i.test(attr(record.node, "class"))) return "";
  record.month ??= page.runs.slice(record.from, Math.min(record.to, record.from + 80))
    .map((run) => run.text ?? (run.field && !api.secretFields.has(run.field.node) ? valueOf(page, run.field) : "")).join(" ")
    .match(/(\p{L}{3,})[.,\s]+(\d{4})\b/u)?.slice(1).join(" ") ?? "";
  return record.month;
}

// A day's month tells more of it than the days beside it do.
function dayContext(page, control) {
  if (!A_DAY.test(textOf(page, control, 9))) return "";
  for (let above = control.parent; above.node; above = above.parent) {
    if (!monthOf(page, above)) continue;
    return [control, control.parent].some(({ node }) => OTHER_MONTH.test(attr(node, "class"))) ? "another month" : above.month;
  }
  return "";
}

// What stands in for a hidden <select> takes its label as name and its choice as value.
function nameStandIns(page, controls) {
  const selects = [...page.undisplayed, ...page.records.filter((record) => !record.face)].filter(({ node }) => node.localName === "select");
  const kept = new Set(controls);
  for (const { node: select } of selects) {
    const beside = [select.nextElementSibling, select.previousElementSibling].filter((node) => node && /select|chosen|ts-wrapper/i.test(attr(node, "class")));
    const widget = [select.closest("[role=combobox], [role=listbox]"), ...beside].map((node) => page.byNode.get(node)).find((record) => record && !isNativeField(record) && record.tag !== "label");
    const parts = widget ? page.records.slice(widget.index, widget.end).filter((record) => kept.has(record)) : [];
    if (!parts.length) continue;
    const labels = [select, ...widget.node.querySelectorAll("input")].flatMap((node) => [...(node.labels ?? [])]);
    const name = labels.length ? tidy(labelText(page, labels[0], select)) : nearLabel(page, { ...widget, face: widget })?.text;
    if (!name) continue;
    for (const field of parts.filter((part) => part.tag === "input" && !isToggle(part))) field.name = name;
    if (select.multiple) continue;
    if (parts[0].tag !== "input") Object.assign(parts[0], { role: "button", name, select });
  }
}
