// Controls that libraries draw without saying what they are: sliders, code editors and menus.

const HOVER_EVENTS = ["mouseenter", "mouseover", "pointerenter"];
const A_NUMBER = /-?\d[\d,]*(\.\d+)?/;
const LONE_NUMBER = /^\D{0,3}?-?\d[\d,.]*\D{0,4}$/;
const ICON_LABEL = 40;

// A library's selector, made safe: `:is` passes over what only the library understands.
const forgiving = (selector) => `:is(${selector.replace(/^\s*>/, "")})`;
const jQueryData = (node, key) => window.jQuery?._data?.(node, key);

function isSliderHandle({ node, parent, position }) {
  if (position !== "absolute" || node.tabIndex < 0 || !parent.node) return false;
  const classes = `${attr(node, "class")} ${attr(parent.node, "class")}`;
  return /handle|thumb|knob/i.test(attr(node, "class")) && /slider|track|range/i.test(classes);
}

// Gives each drawn slider a `gauge`, which reads its number as it is at that moment.
function findGauges(page) {
  for (const handle of page.records.filter((record) => record.role === "slider" && !record.aria && !isNativeField(record))) {
    const track = handle.parent;
    const own = page.runs.slice(handle.from, handle.to).find((run) => run.text);
    const beside = own ? [own] : [textBeside(page, track.to, +1), textBeside(page, track.from - 1, -1)];
    const shown = beside.filter((run) => run && LONE_NUMBER.test(tidy(run.text))).map((run) => run.record);
    const widget = window.jQuery?.data?.(track.node, "ui-slider") ?? window.jQuery?.data?.(track.node, "uiSlider");
    const nth = [...track.node.children].filter((node) => node.tabIndex >= 0).indexOf(handle.node);
    // Two numbers beside it may be its ends, or one may be its neighbour's.
    handle.gauge = widget && shown.length !== 1
      ? () => String(widget.options.values?.[nth] ?? widget.value())
      : () => shown[0]?.node.textContent.match(A_NUMBER)?.[0].replaceAll(",", "") ?? "";
    if (shown[0]) shown[0].isGauge = true;
  }
}

function textBeside(page, start, step) {
  for (let at = start; page.runs[at] && !page.runs[at].field && Math.abs(at - start) < 12; at += step) {
    if (page.runs[at].text) return page.runs[at].record.owner?.role ? null : page.runs[at];
  }
  return null;
}

// An editor that draws its own text, and takes keys through a textarea that cannot be seen.
function isCodeEditor(node) {
  if (!/editor|codemirror/i.test(attr(node, "class"))) return false;
  const keys = node.querySelector(":scope > textarea, :scope > div > textarea, :scope > div > .native-edit-context");
  if (!keys?.checkVisibility() || keys.closest(".CodeMirror, .ace_editor, .monaco-editor")?.contains(node) === false) return false;
  return keys.offsetWidth < 12 || getComputedStyle(keys).opacity === "0" || (keys.parentNode !== node && keys.parentNode.offsetWidth < 12);
}

// The editor's own copy where it offers one, since only the lines in view are drawn.
function editorText(node) {
  const model = node.CodeMirror ?? node.env?.editor;
  return model?.getValue?.() ?? (node.querySelector(".view-lines") ?? node).innerText.replaceAll("\u00a0", " ").trim();
}

// The selector of the descendants whose clicks this node handles through jQuery, added to its parent's.
function delegatedSelector(node, inherited) {
  const events = jQueryData(node, "events");
  if (!events) return inherited;
  const own = CLICK_EVENTS.flatMap((event) => events[event] ?? []).map(({ selector }) => selector);
  const usable = own.filter((selector) => selector && !/^(\s*>)?(\*|div|span|p)$/.test(selector));
  return [inherited, ...usable.map(forgiving)].filter(Boolean).join();
}

// It holds a closed menu, which nothing but the mouse's arrival may open.
function opensOnHover(record) {
  const { node, tag } = record;
  const menu = node.lastElementChild;
  if (!menu?.firstElementChild || node.childElementCount > 3) return false;
  if (tag !== "li" && !/menu|drop/i.test(attr(node, "class")) && !listens(record, HOVER_EVENTS)) return false;
  if (menu.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  return getComputedStyle(menu).position === "absolute" && Boolean(menu.querySelector("a, button, li"));
}

// What a cell says that holds only an icon, such as a tick.
function iconWord(page, cell) {
  const icon = cell.querySelector("img, svg, i, span[class]");
  if (!icon || cell.textContent.trim() || !page.byNode.get(icon)?.shown) return "";
  const classes = attr(icon, "class");
  const mark = /[\s-](check|tick|ok)\b/.test(classes) ? "yes" : /[\s-](times|xmark|cross|minus)\b/.test(classes) ? "no" : "";
  if (isEmpty(rectOf(page.byNode.get(icon)))) return mark;
  const label = tidy(attr(icon, "aria-label") || pictureName(icon) || attr(icon, "title"));
  // A cut could leave the start of a secret, which masking would not know.
  return page.hasSecrets && label.length > ICON_LABEL ? mark : label.slice(0, ICON_LABEL) || mark;
}
