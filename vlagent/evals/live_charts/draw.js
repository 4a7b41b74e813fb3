// Draws a case of cases.py with each library, as its own examples do. The page has loaded one of them.

const held = Object.fromEntries(["Chart", "echarts", "Plotly", "vega", "vegaLite", "ApexCharts"].map((name) => [name, window[name]]));
const [WIDTH, HEIGHT, TITLE] = [720, 420, "Sales"];
const COLOURS = ["#4e79a7", "#f28e2c", "#e15759", "#76b7b2", "#59a14f", "#edc949"];

// A bundler leaves a library no global.
function hideGlobals() {
  for (const name in held) window[name] = undefined;
}

async function draw(library, { form, labels, series, hidden }) {
  const box = document.createElement("div");
  box.style = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  document.querySelector("main").replaceChildren(box);
  const kind = { line: "line", dates: "line", log: "line", area: "area", pie: "pie", ring: "pie", scatter: "scatter" }[form] ?? "bar";
  const all = Object.entries(series).map(([name, values]) => ({ name, values, isHidden: name === hidden }));
  const xs = form === "scatter" ? labels.map(Number) : labels;
  const is = { [form]: true, stack: form === "stacked" || form === "area" };
  await DRAWERS[library](box, { kind, xs, all, shown: all.filter((each) => !each.isHidden), is });
}

const pairs = (xs, values) => xs.map((x, at) => [x, values[at]]);

function chartJs(box, { kind, xs, all, is }) {
  const datasets = all.map(({ name, values, isHidden }) => ({
    label: name, hidden: isHidden, fill: kind === "area", data: is.scatter ? pairs(xs, values).map(([x, y]) => ({ x, y })) : values,
  }));
  const scales = { x: { stacked: is.stack, ...(is.dates && { type: "time" }) }, y: { stacked: is.stack, ...(is.log && { type: "logarithmic" }) } };
  new held.Chart(box.appendChild(document.createElement("canvas")), {
    type: is.ring ? "doughnut" : is.area ? "line" : kind,
    data: { labels: xs, datasets },
    options: {
      animation: false, maintainAspectRatio: false, indexAxis: is.horizontal ? "y" : "x",
      plugins: { title: { display: true, text: TITLE } }, ...(kind !== "pie" && { scales }),
    },
  });
}

const eCharts = (renderer) => (box, { kind, xs, all, is }) => {
  const isPaired = is.dates || is.scatter;
  const along = isPaired ? { type: is.dates ? "time" : "value" } : { type: "category", data: xs };
  const across = { type: is.log ? "log" : "value" };
  held.echarts.init(box, null, { renderer }).setOption({
    animation: false, title: { text: TITLE },
    legend: { selected: Object.fromEntries(all.map(({ name, isHidden }) => [name, !isHidden])) },
    ...(kind !== "pie" && { xAxis: is.horizontal ? across : along, yAxis: is.horizontal ? along : across }),
    series: all.map(({ name, values }) => ({
      name, type: is.area ? "line" : kind, stack: is.stack && "all", areaStyle: is.area && {}, radius: [is.ring ? "40%" : 0, "70%"],
      data: kind === "pie" ? pairs(xs, values).map(([name, value]) => ({ name, value })) : isPaired ? pairs(xs, values) : values,
    })),
  });
};

function plotly(box, { kind, xs, all, is }) {
  const traces = all.map(({ name, values, isHidden }) => ({
    name, visible: isHidden ? "legendonly" : true,
    ...(kind === "pie" ? { type: "pie", labels: xs, values, hole: is.ring ? 0.4 : 0 }
      : is.horizontal ? { type: "bar", orientation: "h", x: values, y: xs }
      : { type: kind === "bar" ? "bar" : "scatter", x: xs, y: values, mode: is.scatter ? "markers" : "lines", stackgroup: is.area && "all" }),
  }));
  return held.Plotly.newPlot(box, traces, { title: { text: TITLE }, barmode: is.stack ? "relative" : "group", yaxis: is.log ? { type: "log" } : {} });
}

function apex(box, { kind, xs, all, is }) {
  const isPaired = is.dates || is.scatter;
  const chart = new held.ApexCharts(box, {
    chart: { type: is.ring ? "donut" : kind, height: HEIGHT, stacked: is.stack, animations: { enabled: false } },
    title: { text: TITLE }, plotOptions: { bar: { horizontal: Boolean(is.horizontal) } }, yaxis: { logarithmic: Boolean(is.log) },
    ...(kind === "pie" ? { labels: xs, series: all[0].values } : {
      xaxis: isPaired ? { type: is.dates ? "datetime" : "numeric" } : { categories: xs },
      series: all.map(({ name, values }) => ({ name, data: isPaired ? pairs(xs, values).map(([x, y]) => ({ x, y })) : values })),
    }),
  });
  return chart.render().then(() => all.forEach(({ name, isHidden }) => isHidden && chart.hideSeries(name)));
}

const vegaLiteWith = (renderer) => (box, { kind, xs, all, shown, is }) => {
  const values = all.flatMap(({ name, values }) => pairs(xs, values).map(([label, amount]) => ({ label, amount, name })));
  const along = { field: "label", type: is.dates ? "temporal" : is.scatter ? "quantitative" : "nominal", ...(!is.dates && !is.scatter && { sort: null }) };
  const across = { field: "amount", type: "quantitative", ...(is.log && { scale: { type: "log" } }) };
  const { spec } = held.vegaLite.compile({
    title: TITLE, width: WIDTH - 200, height: HEIGHT - 120, data: { values },
    transform: [{ filter: { field: "name", oneOf: shown.map(({ name }) => name) } }],
    mark: { type: { pie: "arc", scatter: "point" }[kind] ?? kind, innerRadius: is.ring ? 60 : 0, point: is.line },
    encoding: kind === "pie" ? { theta: across, color: along } : {
      x: is.horizontal ? across : along, y: is.horizontal ? along : across,
      ...(all.length > 1 && { color: { field: "name" } }), ...((is.grouped || is.hidden) && { xOffset: { field: "name" } }),
    },
  });
  return new held.vega.View(held.vega.parse(spec), { renderer, container: box, hover: true }).runAsync();
};

function plainD3(box, { kind, xs, shown, is }) {
  const svg = d3.select(box).append("svg").attr("viewBox", [0, 0, 600, 350]).attr("font-size", 11).attr("font-family", "sans-serif");
  const add = (tag, data) => svg.append("g").selectAll().data(data).join(tag);
  add("text", [TITLE]).attr("x", 280).attr("y", 18).attr("font-size", 15).text(String);
  if (kind === "pie") {
    const [slices, arc] = [d3.pie().sort(null)(shown[0].values), d3.arc().innerRadius(is.ring ? 70 : 0).outerRadius(130)];
    add("path", slices).attr("transform", "translate(300, 195)").attr("d", arc).attr("fill", (_, at) => COLOURS[at]);
    const centre = (slice) => d3.arc().innerRadius(100).outerRadius(100).centroid(slice);
    add("text", slices).attr("transform", (slice) => `translate(300, 195) translate(${centre(slice)})`).attr("text-anchor", "middle").attr("dy", "0.35em").text((_, at) => xs[at]);
    return;
  }
  const places = is.dates ? xs.map((day) => new Date(day)) : xs;
  const spans = shown.map(({ values }, n) => values.map((value, at) => {
    const base = is.stack ? d3.sum(shown.slice(0, n), (each) => each.values[at]) : 0;
    return { place: places[at], base, end: base + value };
  }));
  const [wide, tall] = [[70, 500], [320, 35]];
  const along = is.dates ? d3.scaleUtc(d3.extent(places), wide) : is.scatter ? d3.scaleLinear([0, 200], wide)
    : (kind === "bar" ? d3.scaleBand : d3.scalePoint)(xs, is.horizontal ? tall.toReversed() : wide).padding(0.2);
  const ends = spans.flat().map(({ end }) => end);
  const across = (is.log ? d3.scaleLog(d3.extent(ends), tall) : d3.scaleLinear(d3.extent([0, ...ends]), is.horizontal ? wide : tall)).nice();
  const ticked = (axis, scale) => (scale === across && is.log ? axis(scale).ticks(5, "~s") : axis(scale));
  svg.append("g").attr("transform", "translate(0, 320)").call(ticked(d3.axisBottom, is.horizontal ? across : along));
  svg.append("g").attr("transform", "translate(70, 0)").call(ticked(d3.axisLeft, is.horizontal ? along : across));
  spans.forEach((data, n) => {
    const [x, y] = [({ place }) => along(place), ({ end }) => across(end)];
    if (kind === "bar") {
      const [count, at] = is.stack ? [1, 0] : [shown.length, n];
      const [start, breadth, from, length] = is.horizontal ? ["y", "height", "x", "width"] : ["x", "width", "y", "height"];
      add("rect", data).attr("fill", COLOURS[n]).attr(start, (d) => x(d) + (at * along.bandwidth()) / count).attr(breadth, along.bandwidth() / count)
        .attr(from, (d) => Math.min(y(d), across(d.base))).attr(length, (d) => Math.abs(y(d) - across(d.base)));
    } else if (is.scatter) add("circle", data).attr("cx", x).attr("cy", y).attr("r", 4).attr("fill", COLOURS[n]);
    else if (is.area) add("path", [data]).attr("d", d3.area(x, ({ base }) => across(base), y)).attr("fill", COLOURS[n]);
    else add("path", [data]).attr("d", d3.line(x, y)).attr("fill", "none").attr("stroke", COLOURS[n]);
  });
  if (shown.length < 2) return;
  add("rect", shown).attr("x", 520).attr("y", (_, n) => 50 + 18 * n).attr("width", 11).attr("height", 11).attr("fill", (_, n) => COLOURS[n]);
  add("text", shown).attr("x", 536).attr("y", (_, n) => 60 + 18 * n).text(({ name }) => name);
}

function recharts(box, { kind, xs, all, is }) {
  const make = (name, ...rest) => React.createElement(Recharts[name], ...rest);
  const mark = kind[0].toUpperCase() + kind.slice(1);
  const data = xs.map((label, at) => ({ label, ...Object.fromEntries(all.map(({ name, values }) => [name, values[at]])) }));
  const along = { dataKey: "label", type: is.scatter ? "number" : "category", ...(is.dates && { interval: 0, angle: -45, textAnchor: "end", height: 80 }) };
  const across = { type: "number", ...(is.log && { scale: "log", domain: ["auto", "auto"] }), ...(is.scatter && { dataKey: all[0].name }) };
  const parts = kind === "pie"
    ? [make("Pie", { data, dataKey: all[0].name, nameKey: "label", label: true, innerRadius: is.ring ? 70 : 0, isAnimationActive: false },
        ...xs.map((_, at) => make("Cell", { fill: COLOURS[at] })))]
    : [make("CartesianGrid", { strokeDasharray: "3 3" }), make("XAxis", is.horizontal ? across : along), make("YAxis", is.horizontal ? along : across),
       ...all.map(({ name, isHidden }, n) => make(mark, {
         name, dataKey: name, hide: isHidden, isAnimationActive: false, stackId: is.stack ? "all" : undefined, type: "monotone",
         ...(kind !== "line" && { fill: COLOURS[n] }), ...(/line|area/.test(kind) && { stroke: COLOURS[n] }),
       }))];
  const settings = { width: WIDTH, height: HEIGHT, data, margin: { top: 20, right: 30, left: 30 }, ...(is.horizontal && { layout: "vertical" }) };
  ReactDOM.flushSync(() => ReactDOM.createRoot(box).render(make(`${mark}Chart`, settings, ...parts, make("Tooltip"), make("Legend"))));
}

const DRAWERS = {
  "chart.js": chartJs, echarts: eCharts("canvas"), "echarts-svg": eCharts("svg"), plotly, apexcharts: apex,
  "vega-lite": vegaLiteWith("canvas"), "vega-lite-svg": vegaLiteWith("svg"), d3: plainD3, recharts,
};
