// Describes this frame for perceive.py. It shares one scope with the files in js/; see frames.py.

// Far faster than Playwright's own encoding. `this[key]` gets past the toJSON that Prototype.js gives to arrays.
const toJson = (data) => JSON.stringify(data, function (key) {
  return typeof this[key] === "string" ? wellFormed(this[key]) : this[key];
});

// `limit` is how much of any name or context is worth reading.
api.observe = (limit, hasSecrets) => {
  const page = walk({ limit, hasSecrets });
  const controls = findControls(page);
  addContexts(page, controls);
  api.nodes = controls.map((control) => control.node);
  api.faces = new Map(controls.map((control) => [control.node, control.face.node]));
  api.grips = new Map(controls.map((control) => [control.node, control.grip]));
  api.page = page;
  markHidden(controls);

  const forms = new Map();
  const focused = focusedNode();
  const elements = controls.map((control) => {
    const { node, role, name, face, context, hidden } = control;
    const rect = isEmpty(rectOf(face)) ? rectsOf(face.node)[0] : rectOf(face);
    const element = { role, name, context, box: boxOf(rect), value: valueOf(page, control) };
    element.state = [...statesOf(control, focused), ...hidden];
    const form = role === "image" ? null : (node.form ?? control.form);
    if (form && !forms.has(form)) forms.set(form, forms.size);
    if (form) element.form = forms.get(form);
    if (node.matches("input[name], select[name], textarea[name], button[name]")) element.field = attr(node, "name");
    if (element.field && node.matches(":is(button, [type=submit], [type=radio], [type=checkbox])[value]")) element.field += `=${node.value}`;
    if (node.localName === "a" && /^http/.test(node.protocol) && !/^(#|$)/.test(attr(node, "href"))) element.field = node.pathname + node.search;
    if (api.secretFields.has(node)) element.secret = control.style.webkitTextSecurity === "none" ? "bare" : "dots";
    if (role === "select") element.options = choosable(node).map(optionLabel).filter(Boolean);
    if (control.guessed) element.hint = hintOf(control, control);
    if (control.draggable) element.position = [rect.left + face.scrollX, rect.top + face.scrollY].map(Math.round);
    if (!hidden.length && isLiveCanvas(control) && role === "image") element.canvas = boxOf(overlap(contentOf(control), face.view));
    if (role === "image" || control.shape || !hasWords(name)) {
      const icon = iconOf(page, control);
      if (!hasWords(name)) element.hint = hintOf(control, icon);
      const visible = overlap(control.shape ? grown(rectOf(icon), SHAPE_MARGIN) : rectOf(icon), face.view);
      if (!isField(control) && !hidden.length && !isEmpty(visible)) element.icon = boxOf(visible);
    } else if ((role === "button" || role === "clickable") && !hidden.length && mayBeColoured(page, control)) {
      element.fill = boxOf(overlap(rect, face.view));
    }
    const placeholder = isField(control) ? placeholderOf(node) : "";
    if (placeholder && placeholder !== name) element.hint = element.placeholder = placeholder.slice(0, limit);
    return element;
  });
  return toJson({ title: document.title, size: [innerWidth, innerHeight], text: pageText(page), elements });
};

// Sets `hidden` to the states offscreen and covered, as they apply.
function markHidden(controls) {
  const blocked = new Set();
  const open = new Set();
  for (const control of controls) {
    const { node, view, layer } = control.face;
    const parts = isEmpty(overlap(rectOf(control.face), view)) && !isEmpty(rectOf(control.face)) ? [] : partsInView(node, view);
    const passive = control.role === "image" && control.style.pointerEvents === "none";
    let { cover } = parts.length ? reach(node, parts, api.faces) : {};
    if (cover && (passive || control.node.matches(":disabled")) && isInside(node, cover)) cover = null;
    control.hidden = !parts.length ? ["offscreen"] : cover ? ["covered"] : [];
    if (cover && isBackdrop(cover)) blocked.add(control.dialog ?? layer);
    else if (parts.length && !cover) open.add(control.dialog ?? layer);
  }
  // What is out of view cannot be hit-tested, but shares the fate of its layer: scrolling will not uncover it.
  for (const control of controls) {
    const layer = control.dialog ?? control.face.layer;
    if (control.hidden[0] === "offscreen" && blocked.has(layer) && !open.has(layer)) control.hidden.unshift("covered");
  }
}

// Where an iframe's viewport lies in this one.
api.frameOrigin = (iframe) => {
  const rect = iframe.getBoundingClientRect();
  const style = getComputedStyle(iframe);
  const scale = iframe.offsetWidth ? rect.width / iframe.offsetWidth : 1;
  return {
    x: rect.left + (iframe.clientLeft + parseFloat(style.paddingLeft)) * scale,
    y: rect.top + (iframe.clientTop + parseFloat(style.paddingTop)) * scale,
    scale,
  };
};

// How this frame shows an iframe and the given boxes inside it; null when it does not show it.
api.placeFrame = (iframe, boxes) => {
  const record = api.page?.byNode.get(iframe);
  if (!record?.shown || isEmpty(rectOf(record))) return null;
  const { x, y, scale } = api.frameOrigin(iframe);
  const view = overlap(record.view, rectOf(record));
  const states = boxes.map(([left, top, width, height]) => {
    const rect = { left: x + left * scale, top: y + top * scale, right: x + (left + width) * scale, bottom: y + (top + height) * scale };
    const part = overlap(rect, view);
    const hidden = isEmpty(part) ? ["offscreen"] : reach(iframe, [part], api.faces).cover ? ["covered"] : [];
    return record.dialog ? ["dialog", ...hidden] : hidden;
  });
  return toJson({ x, y, scale, states, order: record.index, title: tidy(attr(iframe, "title")) });
};

// The boxes of the runs of text that show any of these strings, which the page already holds.
api.boxesOfText = (strings) => {
  const { runs } = api.page;
  const bare = (string) => tidy(string).replace(/[ |]/g, "");
  let text = "";
  const spans = runs.map((run) => [text.length, (text += bare(run.text ?? "")).length]);
  const boxes = [];
  for (const string of strings.map(bare).filter(Boolean)) {
    for (let start = text.indexOf(string); start >= 0; start = text.indexOf(string, start + 1)) {
      runs.forEach((run, at) => {
        if (!run.text || spans[at][1] <= start || spans[at][0] >= start + string.length) return;
        const range = document.createRange();
        range.selectNode(run.node ?? run.record.node);
        boxes.push(...[...range.getClientRects()].map(boxOf));
      });
    }
  }
  return boxes;
};
