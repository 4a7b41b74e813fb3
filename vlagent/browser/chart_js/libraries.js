// Chart.js, ECharts, Plotly, Highcharts and ApexCharts. Each is read after its own parsing and filtering.

LIBRARIES.push({
  root: (node) => (node.$chartjs ? node : null),
  known: (canvas) => Object.values(window.Chart?.instances ?? {}).find((chart) => chart.canvas === canvas),
  owns: (it, canvas) => Object.hasOwn(it, "canvas") && it.canvas === canvas && it.getDatasetMeta,
  read(chart, table) {
    const title = chart.options.plugins?.title ?? chart.options.title;
    table.title = title?.display ? title.text : "";
    table.kind = chart.config.type;
    chart.data.datasets.forEach((dataset, key) => {
      if (!chart.isDatasetVisible(key)) return;
      const { controller, iScale, vScale, data } = chart.getDatasetMeta(key);
      data.forEach((element, at) => {
        if (element.hidden || chart.getDataVisibility?.(at) === false) return;
        const point = controller.getParsed ? controller.getParsed(at) : dataset.data[at]; // version 2 keeps none
        if (!iScale || iScale === vScale) {
          const value = point?.r !== undefined && point.y === undefined ? point.r : (point?.y ?? point);
          return table.add(key, dataset.label, point?.x ?? point?.t ?? chart.data.labels[at], value, at);
        }
        const place = point[iScale.axis];
        const label = iScale.type === "category" ? iScale.getLabelForValue(place) : /^time/.test(iScale.type) ? new Date(place) : place;
        table.label = iScale.options.title?.display ? iScale.options.title.text : "";
        if (point._custom?.start === undefined) return table.add(key, dataset.label, label, point[vScale.axis], place);
        for (const end of ["start", "end"]) table.add(key + end, joined(dataset.label, end), label, point._custom[end], place);
      });
    });
  },
});

LIBRARIES.push({
  root: (node) => node.closest("[_echarts_instance_]"),
  known: (root) => window.echarts?.getInstanceByDom(root),
  owns: (it, root) => Object.hasOwn(it, "_dom") && it._dom === root && it.getModel,
  read(chart, table) {
    const model = chart.getModel();
    table.title = model.getComponent("title")?.get("text");
    model.eachSeries((series, key) => {
      const data = series.getData();
      const name = series.name.includes("\0") ? "" : series.name; // a name that the library made up
      const system = series.coordinateSystem;
      const get = (dimension, at) => data.get(data.mapDimension(dimension), at);
      const labelOn = (axis, at) => {
        const place = get(axis.dim, at);
        return axis.type === "category" ? axis.scale.getOrdinalMeta().categories[place] : axis.type === "time" ? new Date(place) : place;
      };
      table.kind ||= series.subType === "line" && series.option.areaStyle ? "area" : series.subType;
      for (let at = 0; at < data.count(); at++) {
        if (series.subType === "radar") {
          system.getIndicatorAxes().forEach((axis, n) => table.add(`${key} ${at}`, data.getName(at), axis.name, data.get(data.dimensions[n], at), n));
        } else if (system?.getOtherAxis) {
          const base = series.getBaseAxis();
          const other = system.getOtherAxis(base);
          const add = (part, value) => table.add(`${key} ${part}`, joined(name, part), labelOn(base, at), value, get(base.dim, at));
          const parts = data.mapDimensionsAll(other.dim).filter((part) => !part.includes("\0")); // not a stack's sums
          table.label = base.model.get("name");
          if (other.type === "category") add(labelOn(other, at), get("value", at));
          else for (const part of parts) add(parts.length > 1 ? part : "", data.get(part, at));
        } else if (!data.tree || at > 0) {
          table.add(key, name, data.getName(at), get("value", at), at);
        }
      }
    });
  },
});

LIBRARIES.push({
  root: (node) => node.closest(".js-plotly-plot"),
  known: (root) => root,
  read(plot, table) {
    const layout = plot._fullLayout;
    const titleOf = (given) => given?.title?.text ?? (typeof given?.title === "string" ? given.title : "");
    const axisOf = (trace, letter) => layout[trace[`${letter}axis`].replace(letter, `${letter}axis`)];
    const labelOn = (axis, place) =>
      axis.type === "date" ? isoDate(place, true) : /category$/.test(axis.type) ? withoutTags(axis._categories[place]) : place;
    table.title = titleOf(plot.layout);
    for (const points of plot.calcdata) {
      const { trace } = points[0];
      if (trace.visible !== true) continue;
      const [key, name] = [trace.index, withoutTags(trace._input.name)];
      table.kind ||= trace.stackgroup ? "area" : /lines/.test(trace.mode) ? "line" : trace.type;
      if (trace.type === "pie") {
        points.forEach((slice) => slice.hidden || table.add(key, name, withoutTags(slice.label), slice.v, slice.i));
      } else if (trace.type === "heatmap") {
        trace.z.forEach((row, y) => row.forEach((value, x) => table.add(`${key} ${y}`, trace.y?.[y] ?? y, trace.x?.[x] ?? x, value, x)));
      } else if (/^(bar|histogram|waterfall|funnel|scatter|scattergl)$/.test(trace.type)) {
        const [along, across] = trace.orientation === "h" || axisOf(trace, "y").type === "category" ? ["y", "x"] : ["x", "y"];
        const axis = axisOf(trace, along);
        const places = trace.type === "histogram" ? points.map((bin) => bin.p) : axis.makeCalcdata(trace, along);
        const values = trace.type === "histogram" ? points.map((bin) => bin.s) : axisOf(trace, across).makeCalcdata(trace, across);
        table.label = titleOf(plot.layout[axis._name]);
        places.forEach((place, at) => Number.isFinite(place) && table.add(key, name, labelOn(axis, place), values[at], place));
      } else {
        throw new Error("a table without this trace would pass for the whole chart");
      }
    }
  },
});

LIBRARIES.push({
  root: (node) => node.closest("[data-highcharts-chart]"),
  known: (root) => window.Highcharts?.charts.find((chart) => chart?.renderTo === root),
  owns: (it, root) => Object.hasOwn(it, "renderTo") && it.renderTo === root && it.series,
  read(chart, table) {
    table.title = chart.title?.textStr;
    for (const series of chart.series.filter((each) => each.visible && !each.options.isInternal)) {
      const axis = series.xAxis;
      table.kind ||= series.type;
      for (const point of series.points.filter((each) => each.visible !== false)) {
        const label = axis?.options.type === "datetime" ? isoDate(point.x, true) : (point.name ?? point.category ?? point.x);
        table.add(series.index, withoutTags(series.userOptions.name), label, point.y, point.x);
      }
    }
  },
});

LIBRARIES.push({
  root: (node) => node.closest(".apexcharts-canvas"),
  known: (root) => window.Apex?._chartInstances?.find(({ chart }) => chart.el === root.parentNode)?.chart,
  owns: (it, root) => Object.hasOwn(it, "w") && it.el === root.parentNode && it.updateSeries && it.w.globals.dom.elWrap === root,
  read({ w: { globals, config } }, table) {
    const labels = globals.categoryLabels.length ? globals.categoryLabels : globals.labels;
    table.title = config.title.text;
    table.kind = config.chart.type;
    globals.series.forEach((values, key) => {
      if (globals.collapsedSeriesIndices.includes(key)) return;
      if (!globals.axisCharts) return table.add(0, "", globals.seriesNames[key], values, key);
      const places = globals.isXNumeric && !globals.categoryLabels.length ? globals.seriesX[key] : null;
      values.forEach((value, at) => {
        const label = !places ? labels[at] : config.xaxis.type === "datetime" ? isoDate(places[at], true) : places[at];
        table.add(key, config.series[key].name, label, value, places?.[at] ?? at);
      });
    });
  },
});
