// Each library behind the same few questions.

const day = (iso) => iso && new Date(`${iso}T12:00`);
const isoOf = (date) => (date ? date.toLocaleDateString("sv") : "");
const names = (count, date, style) => Array.from({ length: count }, (_, at) => date(at).toLocaleDateString("en", style));
const months = (month) => names(12, (at) => new Date(2000, at), { month });
const weekdays = (weekday) => names(7, (at) => new Date(2000, 0, 2 + at), { weekday });

// `state` gives the chosen day, and while the calendar is open, the year and month that it shows.
const calendar = (picker, root, id, state) => {
  root.id = `${id}-popup`;
  return { state, destroy: () => picker.destroy() };
};

// `state` gives the chosen texts, and whether the list is open.
const chooser = (widget, root, id, state) => {
  root.dataset.part = id;
  return { state, destroy: () => widget.destroy() };
};

var mounts = {
  flatpickr(node, { start, chosen, style, monday }) {
    const picker = flatpickr(node, {
      defaultDate: day(chosen), now: day(start), dateFormat: ["Y-m-d", "m/d/Y", "F j, Y"][style], animate: false,
      monthSelectorType: style ? "static" : "dropdown", locale: { firstDayOfWeek: +monday },
    });
    picker.jumpToDate(day(start));
    return calendar(picker, picker.calendarContainer, node.id, () =>
      [isoOf(picker.selectedDates[0]), picker.isOpen && [picker.currentYear, picker.currentMonth + 1]]);
  },

  pikaday(node, { start, chosen, style, monday }) {
    const toString = (date) => [isoOf(date), date.toLocaleDateString("en-US"), date.toDateString()][style];
    const parse = (text) => (style ? new Date(text) : day(text));
    const picker = new Pikaday({ field: node, defaultDate: day(start), setDefaultDate: Boolean(chosen), firstDay: +monday, toString, parse });
    return calendar(picker, picker.el, node.id, () =>
      [isoOf(picker.getDate()), picker.isVisible() && [picker.calendars[0].year, picker.calendars[0].month + 1]]);
  },

  air(node, { start, chosen, style, monday }) {
    const locale = {
      days: weekdays("long"), daysShort: weekdays("short"), daysMin: weekdays("short"), months: months("long"),
      monthsShort: months("short"), dateFormat: ["yyyy-MM-dd", "MM/dd/yyyy", "d MMMM yyyy"][style], firstDay: +monday,
    };
    const picker = new AirDatepicker(node, { locale, startDate: day(start), selectedDates: chosen ? [day(chosen)] : [], autoClose: true });
    return calendar(picker, picker.$datepicker, node.id, () =>
      [isoOf(picker.selectedDates[0]), picker.visible && [picker.viewDate.getFullYear(), picker.viewDate.getMonth() + 1]]);
  },

  datepicker(node, { start, chosen, style, monday }) {
    const format = ["yyyy-mm-dd", "mm/dd/yyyy", "dd.mm.yyyy"][style];
    const picker = new Datepicker(node, { format, defaultViewDate: day(start), autohide: true, weekStart: +monday });
    if (chosen) picker.setDate(day(chosen));
    const shown = () => new Date(picker.picker.viewDate);
    return calendar(picker, picker.pickerElement, node.id, () =>
      [isoOf(picker.getDate()), picker.active && [shown().getFullYear(), shown().getMonth() + 1]]);
  },

  tomSelect(node, { plain, placeholder }) {
    const plugins = node.multiple ? ["remove_button"] : plain ? [] : ["dropdown_input"];
    const onItemAdd = () => select.setTextboxValue("");
    const select = new TomSelect(node, { plugins, placeholder, closeAfterSelect: true, refreshThrottle: 0, onItemAdd });
    return chooser(select, select.wrapper, node.id, () => [select.items, select.isOpen]);
  },

  choices(node, { plain, placeholder }) {
    const select = new Choices(node, {
      searchEnabled: node.multiple || node.length > 9 || !plain, removeItemButton: node.multiple, itemSelectText: "",
      placeholderValue: placeholder, closeDropdownOnSelect: true, fuseOptions: { threshold: 0.3 },
    });
    const chosen = () => [select.getValue(true) ?? []].flat().filter(Boolean);
    return chooser(select, select.containerOuter.element, node.id, () => [chosen(), select.dropdown.isActive]);
  },

  awesomplete(node, { list }) {
    const box = new Awesomplete(node, { list, minChars: 1 });
    let chosen;
    node.addEventListener("awesomplete-selectcomplete", () => (chosen = node.value));
    return chooser(box, box.container, node.id, () => [chosen === node.value ? [chosen] : [], box.opened]);
  },

  noUiSlider(node, { label, min, max, step, start, tooltips }) {
    const format = { to: Math.round, from: Number };
    return noUiSlider.create(node, {
      range: { min, max }, step, start, tooltips, format, ariaFormat: format, connect: "lower", animate: false,
      handleAttributes: [label ? { "aria-label": label } : {}],
    });
  },

  quill(node, { toolbar, text, selected, placeholder, named }) {
    const quill = new Quill(node, { theme: "snow", placeholder, modules: { toolbar } });
    const bar = quill.getModule("toolbar").container;
    bar.id = `${node.id}-toolbar`;
    if (!named) for (const button of bar.querySelectorAll("button")) button.removeAttribute("aria-label");
    quill.setText(text);
    if (text && selected) quill.setSelection(0, text.length);
    return { state: () => [quill.getText().trim(), quill.getFormat(0, quill.getLength() - 1), quill.hasFocus() ? quill.getSelection().length : null] };
  },

  modal: (node) => ({ destroy: () => bootstrap.Modal.getInstance(node)?.hide() }),

  sortable: (node, options) => Sortable.create(node, { group: "cards", ...options }),

  // Adds a batch of rows when the end of the list comes into view, or when its button is clicked.
  feed(node, { batches, ending }) {
    const end = node.nextElementSibling;
    const load = () => {
      node.insertAdjacentHTML("beforeend", batches.shift());
      if (!batches.length) end.replaceWith(Object.assign(document.createElement("p"), { id: "ended", textContent: ending }));
    };
    const observer = new IntersectionObserver(([seen]) => {
      if (!seen.isIntersecting || !batches.length) return;
      load();
      observer.unobserve(end);
      observer.observe(end);
    });
    load();
    if (end.matches("button")) end.addEventListener("click", load);
    else observer.observe(end);
    return { destroy: () => observer.disconnect() };
  },

  // A canvas or an SVG of things to click or drag. It notes "2" for a click, and "2>0" for a drop.
  drawing(node, { paper, things, movable, reply, pointer }) {
    const [width, height] = ["width", "height"].map((side) => Number(node.getAttribute(side)));
    const groups = () => things.map(({ x, y, markup }) => `<g transform="translate(${x} ${y})">${markup}</g>`).join("");
    const place = (event) => [event.clientX - node.getBoundingClientRect().x, event.clientY - node.getBoundingClientRect().y];
    const at = ([x, y], except) => things.findIndex((thing, index) =>
      index !== except && x >= thing.x && x <= thing.x + thing.width && y >= thing.y && y <= thing.y + thing.height);
    let held = -1;

    async function paint() {
      if (node.localName === "svg") return things.forEach(({ x, y }, index) => node.children[index].setAttribute("transform", `translate(${x} ${y})`));
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" style="background:${paper}">${groups()}</svg>`)}`;
      await image.decode();
      node.getContext("2d").drawImage(image, 0, 0);
    }

    const grab = (event) => (held = at(place(event)));
    const click = (event) => at(place(event)) >= 0 && note(`${at(place(event))}`, reply);
    if (node.localName === "svg") {
      node.innerHTML = groups();
      node.style.background = paper;
    }
    for (const part of pointer && node.localName === "svg" ? node.children : [node]) {
      part.addEventListener(movable ? "pointerdown" : "click", movable ? grab : click);
      if (pointer) part.style.cursor = movable ? "grab" : "pointer";
    }
    if (movable) node.addEventListener("pointerup", (event) => {
      if (held < 0 || at(place(event)) === held) return;
      const [thing, [x, y]] = [things[held], place(event)];
      note(`${held}>${at([x, y], held)}`, reply);
      Object.assign(thing, { x: x - thing.width / 2, y: y - thing.height / 2 });
      held = -1;
      paint();
    });
    return { painted: paint() };
  },
};
