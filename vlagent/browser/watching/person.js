// Reports what a person does in this frame. It runs in a world of its own, whose binding the page cannot
// reach, and heeds only events that the browser vouches for.
({ binding, ask, answer }) => {
  if (globalThis.listenTo) return;
  const DOUBLE_CLICK_MS = 400;
  const DRAG_PIXELS = 12;
  const NEAR_MS = 300;
  const NOT_TEXT = /^(checkbox|radio|file|submit|button|reset|image)$/;
  const CODE = /one-time-code|(?<![a-z])(t?otp|2fa|mfa)(?![a-z])|(verification|authenticat\w+|one.time|two.factor|\d.digit).?(code|token)/i;

  let reply = null;
  let pressed = null; // the last pointerdown, until another deed follows it
  let ready = null; // the page as it was before a key went to some node
  let editing = null; // the field whose edits continue the last deed
  let keyed = null; // the field that a person's input is about to change
  let chooser = null; // the file input that the last click opened
  let lastNear = 0;
  const passed = new Set(); // what the pointer has been over since the last deed
  const passwords = new WeakSet(); // a button may turn one into plain text

  const send = (kind, more) => globalThis[binding](JSON.stringify({ kind, time: Date.now() / 1000, origin, ...more }));
  const report = (kind, more) => {
    pressed = ready = editing = chooser = null;
    passed.clear();
    send(kind, more);
  };
  const targetOf = (event) => event.composedPath()[0];
  const isText = (node) => node.localName === "textarea" || node.isContentEditable || (node.localName === "input" && !NOT_TEXT.test(node.type));
  const valueOf = (node) => (node.isContentEditable ? node.innerText.trim() : node.value);

  function secretKind(node) {
    if (node.localName !== "input") return "";
    if (node.type === "password" || getComputedStyle(node).webkitTextSecurity !== "none") passwords.add(node);
    const words = [node.autocomplete, node.name, node.id, node.placeholder, node.ariaLabel, node.labels?.[0]?.innerText].join(" ");
    if (isText(node) && CODE.test(words)) return "code";
    return passwords.has(node) || /-password|cc-number|cc-csc/.test(node.autocomplete) ? "password" : "";
  }

  // page.js answers before dispatchEvent returns, so this is the page before it has seen the person's event.
  function sightOf(node) {
    reply = "{}";
    node.dispatchEvent(new CustomEvent(ask, { composed: true, detail: Boolean(secretKind(node)) }));
    return reply;
  }

  // What a menu that hangs from it opened under, if the pointer came that way with no click.
  function openerOf(node) {
    for (let box = node; box; box = box.parentElement) {
      if (getComputedStyle(box).position !== "absolute") continue;
      const opener = box.previousElementSibling;
      return [...passed].some((other) => opener?.contains(other)) && !opener.contains(pressed?.node ?? null) ? opener : null;
    }
    return null;
  }

  function edit(node) {
    const continues = node === editing || node === pressed?.node;
    const sight = continues ? undefined : ready?.node === node ? ready.sight : sightOf(node);
    if (node.localName !== "select") report("type", { sight, text: valueOf(node), secret: secretKind(node) });
    else {
      const added = [...node.selectedOptions].find((option) => !node.multiple || !pressed?.options?.includes(option));
      if (added) report("select", { sight, text: added.label.replace(/\s+/g, " ").trim() });
    }
    editing = node.multiple ? null : node;
  }

  function upload(node) {
    if (!node.files.length || node.files[0] === globalThis.chosenFile) return;
    globalThis.chosenFile = node.files[0];
    report("upload", { sight: node === chooser ? undefined : sightOf(node), text: node.files[0].name, count: node.files.length });
  }

  function release(event) {
    const far = pressed && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > DRAG_PIXELS;
    if (far) send("drop", { point: [event.clientX, event.clientY] });
  }

  function prepare(event) {
    const node = (keyed = targetOf(event));
    if (node !== editing && ready?.node !== node) ready = { node, sight: sightOf(node) };
    if (node.isContentEditable) setTimeout(() => edit(node)); // a rich editor may allow no input event
  }

  const handlers = {
    pointerover: (event) => passed.add(targetOf(event)),
    pointermove(event) {
      if (event.timeStamp - lastNear > NEAR_MS) (lastNear = event.timeStamp), send("near");
    },
    pointerdown(event) {
      const hit = targetOf(event);
      const node = hit.closest("select") ?? (hit.matches("label, label :not(a, a *, button)") ? hit.closest("label").control : null) ?? hit;
      const { clientX: x, clientY: y, timeStamp: time } = event;
      const again = pressed?.node === node && time - pressed.time < DOUBLE_CLICK_MS;
      const isToggle = /^(checkbox|radio)$/.test(node.type) || node.localName === "select";
      if (again && !isToggle && !pressed.again) return void ((pressed.again = true), send("double"));
      if (event.button > 2) return;
      const opener = openerOf(node);
      const more = { point: [x, y], text: event.button === 2 ? "right" : "", opener: opener && sightOf(opener) };
      report("click", { sight: sightOf(node), ...more });
      let field = node;
      while (field.parentElement?.isContentEditable) field = field.parentElement;
      pressed = { node: field, x, y, time, options: [...(node.selectedOptions ?? [])] };
    },
    pointerup: release,
    drop: release,
    keydown(event) {
      const node = targetOf(event);
      const held = ["Control", "Alt", "Meta"].filter((name) => event.getModifierState(name));
      const text = [...held, ...(event.shiftKey ? ["Shift"] : []), event.key].join("+");
      const isList = node.localName === "select";
      if (event.isComposing || event.key === "Tab") return;
      if (node !== editing) ready = { node, sight: sightOf(node) };
      const press = (sight = ready?.node === node ? ready.sight : sightOf(node)) => report("press", { sight, text });
      if (event.key === "Enter" && isText(node) && node.localName !== "input" && !held.length) {
        const [sight, had] = [sightOf(node), valueOf(node)]; // a line break, unless it sends a message
        setTimeout(() => had && !valueOf(node) && press(sight));
      } else if (event.key === "Enter" || event.key === " ") {
        if (!isText(node) && !isList && node !== document.body) {
          const clicks = event.key === " " || !/^(checkbox|radio)$/.test(node.type);
          clicks ? report("click", { sight: ready.sight }) : press();
        } else if (event.key === "Enter" && !isList) press();
      } else if (/^Arrow/.test(event.key)) {
        const suggests = node.localName === "input" && node.type.match(/text|search/) && /Up|Down/.test(event.key);
        if (suggests || node.matches("[role]:not(input, select, textarea, [contenteditable])")) press();
      } else if (event.key === "Escape" && !isList) press();
      else if (held.length && event.key === "s") press();
    },
    click(event) {
      // An arrow key moves a radio group's dot, which the browser reports as a click.
      const node = targetOf(event);
      if (node.type === "radio" && ready?.node.type === "radio") report("click", { sight: ready.sight, moved: sightOf(node) });
    },
    beforeinput: prepare,
    paste: prepare,
    input(event) {
      const node = targetOf(event);
      // A script's execCommand gives a trusted InputEvent too, but with no beforeinput ahead of it.
      const byPerson = node === keyed || !(event instanceof InputEvent);
      keyed = null;
      if (node.type === "file") upload(node);
      else if (byPerson && (isText(node) || node.localName === "select")) edit(node);
    },
  };

  const heed = (event) => event.isTrusted && handlers[event.type](event);
  const note = (event) => (reply = String(event.detail));
  const listen = () => {
    for (const type in handlers) addEventListener(type, heed, true);
    addEventListener(answer, note, true);
  };
  listen();
  new MutationObserver(listen).observe(document, { childList: true }); // document.open() drops all listeners
  // For an input whose file dialog has opened. It may be in no document, so that its events reach no window.
  globalThis.listenTo = (input) => (chooser = input).addEventListener("input", heed);
  globalThis.navigation?.addEventListener("navigate", (event) => {
    if (event.isTrusted && event.navigationType === "traverse" && !event.userInitiated) send("scripted");
  });
}
