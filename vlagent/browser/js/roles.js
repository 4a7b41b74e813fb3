// Which elements are controls, and their roles, values and states.

const INPUT_ROLES = {
  search: "searchbox", password: "password", number: "number", range: "slider", color: "color", time: "time",
  date: "date", "datetime-local": "date", month: "date", week: "date",
  checkbox: "checkbox", radio: "radio", file: "file",
  submit: "button", button: "button", reset: "button", image: "button",
};
const ARIA_ROLES = new Map(Object.entries({
  button: "button", link: "link", checkbox: "checkbox", switch: "checkbox", radio: "radio", tab: "tab",
  option: "option", treeitem: "option", menuitem: "menuitem", menuitemcheckbox: "menuitem", menuitemradio: "menuitem",
  textbox: "textbox", searchbox: "searchbox", spinbutton: "number", slider: "slider",
}));
const NOT_FIELDS = new Set(["button", "link", "tab", "option", "menuitem", "clickable", "image"]);
const CLICK_EVENTS = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu"];

const isField = (record) => Boolean(record.role) && (!NOT_FIELDS.has(record.role) || record.aria === "combobox");
const isToggle = (record) => record.role === "checkbox" || record.role === "radio";
const isNativeField = ({ tag }) => tag === "input" || tag === "select" || tag === "textarea";

function declaredRole(record) {
  const { node, tag, aria, editable } = record;
  if (record.inEditor) return null;
  if (tag === "select") return "select";
  if (tag === "input" || tag === "textarea") {
    const role = INPUT_ROLES[node.type] ?? "textbox";
    if (role !== "textbox" && role !== "searchbox") return role;
    const suggests = aria === "combobox" || node.list || /list|both/.test(attr(node, "aria-autocomplete"));
    return suggests ? "combobox" : (ARIA_ROLES.get(aria) ?? role);
  }
  if (editable) return null;
  if (node.isContentEditable && tag !== "html") return aria === "combobox" || aria === "searchbox" ? aria : "textbox";
  // Nothing can be typed into this kind of drop-down: a click opens it.
  if (aria === "combobox") return node.querySelector("input:not([type=hidden])") ? null : "button";
  if (ARIA_ROLES.has(aria)) return ARIA_ROLES.get(aria);
  if (isSliderHandle(record)) return "slider";
  if (tag === "button" || tag === "summary") return "button";
  return tag === "a" && (node.hasAttribute("href") || node.hasAttribute("xlink:href")) ? "link" : null;
}

function isPicture(record) {
  if (!/^(img|canvas|svg)$/.test(record.tag) && (record.aria !== "img" || record.node.ownerSVGElement)) return false;
  const { width, height } = rectOf(record);
  const isLayer = record.node.matches("svg.main-svg ~ svg.main-svg"); // Plotly draws one chart on three
  return !isLayer && width >= 60 && height >= 50 && width * height >= 5500;
}

const listens = (record, events) => events.some((event) => event in (record.listeners ??= listenersOf(record.node)));
const listensForClicks = (record) => listens(record, CLICK_EVENTS);

// Sets `role`, and makes a control or label the `owner` of everything inside it.
function classify(record) {
  const { node, tag, parent, owner } = record;
  record.pointer = record.style.cursor === "pointer";
  record.inEditor = parent.inEditor || parent.isEditor;
  record.isEditor = !record.editable && isCodeEditor(node);
  record.role = record.isEditor ? "textbox" : declaredRole(record);
  const delegated = parent.node ? parent.delegated : delegatedSelector(document);
  record.delegated = delegatedSelector(node, delegated);
  const inControl = owner && owner.role !== "clickable";
  const isFree = !inControl && !record.editable && tag !== "html" && tag !== "body";
  record.draggable = isFree && !isField(record) && isDraggable(record);
  record.inDraggable = record.draggable || parent.inDraggable;
  if (!record.role && isFree) {
    record.invites = (record.pointer && !(parent.pointer && owner)) || node.matches("[onclick], [data-bs-toggle]");
    if (record.draggable && tag !== "canvas" && tag !== "svg") record.role = "clickable";
    else if (isPicture(record)) record.role = "image";
    else if (tag === "label" && node.control) record.owner = record;
    else if (record.invites || listensForClicks(record) || opensOnHover(record)) record.role = "clickable";
    else if (delegated && node.matches(delegated)) record.role = "clickable";
  }
  if (record.role && record.role !== "image") record.owner = record;
  if (record.role && (node.isContentEditable || record.isEditor)) record.editable = true;
}

// The page's controls in reading order. Each has a `face`: the record of what a person sees and clicks.
function findControls(page) {
  joinHandles(page);
  findGauges(page);
  markDays(page);
  markShapes(page);
  markDropPlaces(page);
  const controls = [...page.records.filter((record) => record.role), ...undisplayedInputs(page)]
    .filter((record) => (record.face = faceOf(page, record)))
    .sort((a, b) => a.index - b.index);
  // Inside out, because a wrapper is judged by what it holds.
  const kept = [];
  for (const control of controls.reverse()) {
    const inner = [];
    for (let at = kept.length - 1; at >= 0 && holds(control, kept[at]) && inner.length < 20; at--) inner.push(kept[at]);
    control.name = nameOf(page, control);
    if (!isRedundant(page, control, inner)) kept.push(control);
  }
  nameStandIns(page, kept.reverse());
  return kept;
}

// File inputs, checkboxes and radios that are `display: none`, yet are worked through a label or a button.
function undisplayedInputs(page) {
  const selector = "input[type=file], input[type=checkbox], input[type=radio]";
  return page.undisplayed.flatMap(({ node, parent, at, index }) => {
    const inputs = node.matches(selector) ? [node] : [...node.querySelectorAll(selector)];
    const inClosedPanel = inputs.length > 0 && hasWords(node.textContent);
    return inputs.map((input) => ({
      node: input, tag: "input", role: input.type, aria: "", parent, from: at, to: at, index: index - 0.5, end: index - 0.5,
      form: parent.form, dialog: parent.dialog, row: parent.row, inClosedPanel,
    }));
  });
}

function faceOf(page, record) {
  const { node, parent } = record;
  const sized = (other) => !isEmpty(rectOf(other)) || rectsOf(other.node).some((rect) => !isEmpty(rect));
  if (record.shown && sized(record)) return record;
  if (!isNativeField(record)) return null;
  if (isToggle(record) || record.role === "file") {
    const label = [...node.labels].map((each) => page.byNode.get(each)).find((each) => each?.shown && sized(each));
    if (label) return label;
  }
  // A see-through field laid over its styled stand-in.
  if (record.rendered && parent.shown && sized(record) && record.style.pointerEvents !== "none") return record;
  return record.role === "file" && parent.shown && !record.inClosedPanel ? parent : null;
}

function isRedundant(page, control, inner) {
  const sameName = inner.length === 1 && textOf(page, control) === inner[0].name;
  const isFilled = inner.length === 1 && !inner[0].name && areaOf(rectOf(inner[0].face)) > 0.7 * areaOf(rectOf(control.face));
  // The inner control stands for both, with what only the outer one knew.
  if ((isFilled || sameName) && control.role !== "image" && !control.droppable && inner[0].role !== "image" && !isField(inner[0])) {
    if (control.draggable && !isFilled && !inner[0].name) return false;
    inner[0].name ||= control.name;
    if (control.draggable) Object.assign(inner[0], { draggable: true, grip: control.grip });
    if (control.role === "clickable") return true;
  }
  if (control.role !== "clickable") {
    if (!inner.length || control.role === "image") return false;
    if (inner.length > 1 || !(sameName || isFilled || control.name === inner[0].name)) return false;
    // <li role=tab><a>…</a></li> is one control: the inner one acts, the outer one says what it is.
    if (!isField(inner[0]) && control.aria) Object.assign(inner[0], { role: control.role, wrapper: control.node });
    return true;
  }
  if (control.droppable || (control.shape && !inner.length)) return false;
  if (control.draggable) return areaOf(rectOf(control)) > 0.9 * areaOf(viewport());
  if (inner.length && (!control.ownText || sameName)) return true;
  // A large listener is a backdrop, or a container that handles clicks for its children.
  if (areaOf(rectOf(control)) > (control.invites ? 0.9 : 0.3) * Math.max(areaOf(viewport()), 500_000)) return true;
  return !control.invites && inner.length > 0 && !isRepeated(page, control);
}

function valueOf(page, control) {
  const { node, tag, role } = control;
  if (role === "select" || control.select) return [...(control.select ?? node).selectedOptions].map(optionLabel).join(", ");
  if (role === "file") return [...node.files].map((file) => file.name).join(", ");
  if (role === "password") return node.value ? "•••" : "";
  if (!isField(control) || isToggle(control)) return "";
  if (tag === "input" || tag === "textarea") return node.value;
  if (control.isEditor) return editorText(node);
  if (control.gauge) return control.gauge();
  if (node.isContentEditable) return node.innerText.trim();
  return attr(node, "aria-valuetext") || attr(node, "aria-valuenow") || textOf(page, control);
}

const optionLabel = (option) => tidy(option.label || option.text);
const choosable = (select) => [...select.options].filter((option) => !option.matches(":disabled, [hidden]"));

function focusedNode() {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  return node;
}

function statesOf(control, focused) {
  const { node, tag, role, wrapper } = control;
  const aria = (name) => node.getAttribute(`aria-${name}`) ?? wrapper?.getAttribute(`aria-${name}`);
  const classes = isField(control) ? "" : ` ${attr(node, "class")} ${control.parent.tag === "li" ? attr(control.parent.node, "class") : ""} `;
  const open = tag === "summary" ? String(Boolean(node.parentNode.open)) : aria("expanded");
  const states = {
    checked: (tag === "input" && node.checked) || aria("checked") === "true" || aria("pressed") === "true",
    expanded: open === "true",
    collapsed: open === "false",
    selected: aria("selected") === "true" || (aria("current") ?? "false") !== "false" || / (is-)?(selected|active) /.test(classes),
    focused: node === focused || (control.isEditor && node.contains(focused)),
    required: node.required === true || aria("required") === "true",
    invalid: aria("invalid") === "true" || (isNativeField(control) && node.matches(":user-invalid")),
    disabled: control.disabled || node.matches(":disabled") || / (is-)?disabled /.test(classes),
    readonly: node.readOnly === true || aria("readonly") === "true",
    submit: role === "button" && Boolean(node.form) && (node.type === "submit" || node.type === "image"),
    dialog: control.dialog,
    draggable: control.draggable,
    droppable: control.droppable,
  };
  return Object.keys(states).filter((state) => states[state]);
}
