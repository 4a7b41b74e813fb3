// Vega and Vega-Lite. A running view keeps no specification, so a mark's fields are found by trying them:
// the field of a channel is the one that a scale turns into what was drawn.

const VEGA_KINDS = { rect: "bar", line: "line", trail: "line", area: "area", arc: "pie", symbol: "scatter" };
const VEGA_SAMPLE = 50;

LIBRARIES.push({
  root: (node) => node.closest("canvas.marks, svg.marks"),
  known: (root) => root.querySelector("g[class*=role-frame] > g")?.__data__?.context?.dataflow,
  owns: (it, root) => Object.hasOwn(it, "_scenegraph") && it.container()?.contains(root),
  read(view, table) {
    const visit = (mark, scales, panel) => {
      const items = mark.items.filter((item) => item.opacity !== 0 && item.defined !== false);
      if (mark.role === "title-text") table.title ||= items[0]?.text;
      if (mark.marktype === "group" && !/^(axis|legend)/.test(mark.role)) {
        for (const group of items) {
          const name = items.length > 1 ? vegaFacet(group) : [];
          for (const inner of group.items) visit(inner, group.context?.scales ?? scales, [...panel, ...name]);
        }
      } else if (mark.role === "mark" && VEGA_KINDS[mark.marktype] && items.length) {
        const all = [];
        for (const name in scales) if (scales[name].value?.domain) all.push(scales[name].value); // inherited ones too
        readVegaMark(mark.marktype, items, all, panel, table);
      }
    };
    visit(view.scenegraph().root, view._runtime.scales, []);
    // Points or a line drawn over the same data say nothing new.
    const seen = new Set();
    for (const [key, { name, points }] of table.series) {
      const content = JSON.stringify([name, points.map(String).sort()]);
      if (seen.has(content)) table.series.delete(key);
      seen.add(content);
    }
  },
});

const vegaFacet = ({ datum }) =>
  Object.entries(datum ?? {}).filter(([field, value]) => !/^(count|distinct_.*|data)$/.test(field) && typeof value !== "object").map(([, value]) => value);

function readVegaMark(type, items, scales, panel, table) {
  if (items.length > MOST_POINTS) throw new TooLarge();
  const sample = items.filter((_, at) => at % Math.ceil(items.length / VEGA_SAMPLE) === 0);
  const fields = Object.keys(items[0].datum ?? {}).slice(0, 200);
  const isDiscrete = (scale) => /band|point|ordinal/.test(scale.type);
  const isTime = (scale) => /time|utc/.test(scale.type);
  // An ordinal scale would add an unknown value to its domain, and so change the chart.
  const knows = (scale, value) => !isDiscrete(scale) || scale.domain().some((known) => known?.valueOf() === value?.valueOf());
  const encodings = (fits) => {
    for (const scale of scales) {
      const found = fields.filter((each) => sample.every((item) => knows(scale, item.datum[each]) && fits(item, scale(item.datum[each]), scale)));
      if (found.length) return found.map((field) => ({ scale, field }));
    }
    return [];
  };
  const slack = type === "rect" ? 1.01 : 0.51; // bins leave a pixel between them
  // Vega swaps a mark's two ends where the second is the lesser.
  const positions = (letter) =>
    encodings((item, at, scale) => {
      const band = scale.bandwidth?.();
      return band ? item[letter] >= at - 0.01 && item[letter] < at + band : [item[letter], item[`${letter}2`]].some((end) => Math.abs(end - at) <= slack);
    });
  const [colour] = encodings((item, shade) => typeof shade === "string" && (shade === item.fill || shade === item.stroke));
  const mark = table.count;
  table.kind ||= VEGA_KINDS[type];

  if (type === "arc") {
    const turn = (item) => Math.abs(item.endAngle - item.startAngle);
    const total = (field) => items.reduce((sum, item) => sum + item.datum[field], 0);
    const whole = items.reduce((sum, item) => sum + turn(item), 0);
    const field = fields.find((each) => {
      const sum = total(each);
      return sample.every((item) => Math.abs(item.datum[each] / sum - turn(item) / whole) < 1e-6);
    });
    if (!field || !colour) throw new Error("the slices have no field");
    table.label = colour.field;
    return items.forEach(({ datum }, at) => table.add(mark, joined(...panel) || field, datum[colour.field], datum[field], at));
  }

  const [x, y] = ["x", "y"].map(positions);
  const isLabel = ([first]) => first && (isDiscrete(first.scale) || isTime(first.scale));
  const [along, across] = !isLabel(x) && isLabel(y) ? [y, x] : [x, y];
  if (!along.length && !across.length) return; // a background, or a selection's brush
  const isHeat = isLabel(across) && colour && !isDiscrete(colour.scale);
  if (!along.length || !across.length || (isLabel(across) && !isHeat)) throw new Error("the mark has no field");
  const { scale, field } = along[0];
  const valueField = isHeat ? colour.field : vegaValueField(across.map((each) => each.field), fields, sample);
  const seriesField = isHeat ? across[0].field : colour && isDiscrete(colour.scale) && colour.field !== field ? colour.field : null;
  const order = isDiscrete(scale) ? new Map(scale.domain().map((value, at) => [value?.valueOf(), at])) : null;
  table.label = field;
  for (const { datum } of items) {
    const name = joined(...new Set([...panel, seriesField && datum[seriesField]])) || valueField;
    const ends = [...new Set(along.map((each) => datum[each.field]))];
    const isBin = !order && !isTime(scale) && ends.length > 1;
    const label = isTime(scale) ? new Date(datum[field]) : isBin ? `${Math.min(...ends)} to ${Math.max(...ends)}` : datum[field];
    table.add(`${mark} ${name}`, name, label, datum[valueField], order ? order.get(datum[field]?.valueOf()) : datum[field]);
  }
}

// A stacked mark is placed by its two ends, and its own value is another field.
function vegaValueField(ends, fields, sample) {
  const stem = ends.map((end) => end.replace(/_(start|end)$/, "")).find((each) => !ends.includes(each) && fields.includes(each));
  const length = ({ datum }) => Math.max(...ends.map((end) => datum[end])) - Math.min(...ends.map((end) => datum[end]));
  if (stem || !sample.some(length)) return stem ?? ends[0];
  const field = fields.find((each) => sample.every((item) => Math.abs(Math.abs(item.datum[each]) - length(item)) <= 1e-9 * length(item)));
  if (!field) throw new Error("a range has no one value");
  return field;
}
