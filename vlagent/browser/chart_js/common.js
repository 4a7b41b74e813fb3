// These files share one scope, and are sent to a frame only when one of its charts is read; see chart_data.py.
//
// A library's adapter has:
//   root(node)       the element that the library marks as its chart, if the node is part of one
//   known(root)      the chart's object, where a global or the element leads to it
//   owns(it, root)   whether an object from the heap is that one, for a page that bundles the library
//   read(it, table)  adds what is on show to a Table

const LIBRARIES = [];
const MOST_POINTS = 20_000;
const LONGEST_TEXT = 2000; // Python cuts it shorter, once secrets are masked

class TooLarge extends Error {}

function textOf(value) {
  if (Array.isArray(value)) return value.slice(0, 20).map(textOf).join(" ").slice(0, LONGEST_TEXT);
  return String(value ?? "").slice(0, LONGEST_TEXT).replace(/\p{Cs}/gu, "?");
}

// Some libraries take markup in titles and names.
const withoutTags = (value) => textOf(value).replace(/<br\s*\/?>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");
const joined = (...parts) => parts.filter((part) => part !== undefined && part !== null && part !== "").map(textOf).join(", ");

function numberOf(value) {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? Number(number.toPrecision(15)) : null;
}

// A day if it is midnight here or in UTC, since pages make dates both ways; else the time as the axis shows it.
function isoDate(time, utc = false) {
  const date = new Date(time);
  const shown = utc || date % 86_400_000 === 0 ? date : new Date(date - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(+shown) ? "" : shown.toISOString().replace(/(T00:00)?:00\.000Z$|(\.000)?Z$/, "").replace("T", " ");
}

class Table {
  title = "";
  label = "";
  kind = "";
  series = new Map();
  count = 0;

  // Points with one `key` are a series. `place` orders the rows.
  add(key, name, label, value, place) {
    if (++this.count > MOST_POINTS) throw new TooLarge();
    if (!this.series.has(key)) this.series.set(key, { name: textOf(name), points: [] });
    const shown = label instanceof Date ? isoDate(label) : typeof label === "number" ? numberOf(label) : label;
    this.series.get(key).points.push([textOf(shown), numberOf(value), numberOf(+place) ?? this.count]);
  }

  get data() {
    const { title, label, kind } = this;
    return { title: withoutTags(title), label: withoutTags(label), kind: textOf(kind), series: [...this.series.values()] };
  }
}

function libraryOf(node) {
  for (const library of LIBRARIES) {
    const root = library.root(node);
    if (root) return { library, root };
  }
  return {};
}

// `heap` is every object of the page. Without it, the answer may ask for it.
function chartData(node, heap) {
  const { library, root } = libraryOf(node);
  if (!library) return {};
  const owns = (it) => {
    try {
      return library.owns(it, root);
    } catch {
      return false; // any getter may throw
    }
  };
  const chart = heap ? heap.find(owns) : library.known(root);
  if (!chart) return { wantsHeap: Boolean(library.owns) };
  const table = new Table();
  library.read(chart, table);
  return { table: table.data };
}

function answer(read) {
  let found;
  try {
    found = read();
  } catch (error) {
    found = error instanceof TooLarge ? { tooLarge: MOST_POINTS } : {}; // a version that we do not know
  }
  // `this[key]` gets past the toJSON that Prototype.js gives to arrays.
  return JSON.stringify(found, function (key) {
    return this[key];
  });
}
