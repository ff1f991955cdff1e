// Draws a plot with uPlot. What it shows is worked out in engine/play/statistics/trends.py.
import uPlot from "uplot";

const CROWD = 300; // more dots than this are drawn small and faint, so that the median shows through
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5];
let chart;
let redraw;

/** A series' `paths`, with a mark at each value. `trace` adds one to a path. */
const marks = (trace) => (plot, series) => {
  const fill = new Path2D();
  plot.data[series].forEach((value, index) => {
    if (value !== null) trace(fill, plot.valToPos(plot.data[0][index], "x", true), plot.valToPos(value, "y", true), uPlot.pxRatio);
  });
  return { fill, stroke: fill };
};
const diamonds = marks((path, x, y, px) => path.addPath(new Path2D(`M${x} ${y - 5.5 * px}l${[1, 1, -1, 1, -1, -1].map((way) => way * 5.5 * px)}z`)));
const specks = marks((path, x, y, px) => path.rect(Math.round(x - px), Math.round(y - px), 2 * px, 2 * px)); // far quicker than circles

function draw(holder, { first, values, imported, records, medians, scale, places }) {
  const { color, borderTopColor, outlineColor, fontSize, fontFamily } = getComputedStyle(holder);
  const paper = getComputedStyle(holder.closest("dialog")).backgroundColor;
  const [recordAt, medianAt] = [new Set(records), new Map(medians)];
  const column = (pick) => values.map((value, index) => (pick(value, index) ?? NaN) / scale).map((value) => (isNaN(value) ? null : value));
  const crowded = values.length > CROWD;
  const dots = (size, width, fill) => ({ paths: () => null, alpha: crowded ? 0.3 : 0.75, points: { show: true, size, width, stroke: color, fill } });
  const crowd = { paths: specks, alpha: 0.3, fill: color, width: 0, points: { show: false } };
  const axis = { stroke: color, font: `${fontSize} ${fontFamily}`, ticks: { show: false }, grid: { stroke: "#8883", width: 1 } };
  const written = (digits) => (_plot, ticks) => {
    const needed = ticks.every(Number.isInteger) ? 0 : digits;
    return ticks.map((tick) => (tick === null ? "" : surefootHost.formatNumber(tick, needed)));
  };
  const ofWins = (_plot, ticks) => ticks.map((tick) => (tick >= first && tick < first + values.length ? tick : null));
  const em = parseFloat(fontSize);
  const margin = Math.max(0.5, values.length / 30); // room for the first and the last mark
  const options = {
    width: holder.clientWidth,
    height: holder.clientHeight,
    padding: [em, 1.5 * em, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: (_plot, least, most) => [least - margin, most + margin] } },
    axes: [
      { ...axis, size: 2 * em, space: (first + values.length > 999 ? 4 : 3) * em, incrs: STEPS, filter: ofWins, values: written(0), grid: { show: false } },
      { ...axis, size: 3.5 * em, space: 2 * em, incrs: [...STEPS.slice(0, 3 * places).map((step) => step / 10 ** places), ...STEPS], values: written(places) },
    ],
    series: [
      {},
      imported ? dots(crowded ? 5 : 7, 1, paper) : crowded ? crowd : dots(5, 0, color),
      { stroke: borderTopColor, width: 2.5, spanGaps: true, points: { show: false } },
      { paths: diamonds, fill: outlineColor, stroke: paper, points: { show: false } },
    ],
  };
  const data = [
    values.map((_value, index) => first + index),
    column((value) => value),
    column((_value, index) => medianAt.get(index)),
    column((value, index) => (recordAt.has(index) ? value : null)),
  ];
  return new uPlot(options, data, holder);
}

const sizes = new ResizeObserver(() => redraw());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => redraw?.());

/** Draw a plot, or none for null, in place of the last one: before the next paint, and again whenever its room changes. */
surefootHost.drawPlot = (holder, json) => {
  const trend = JSON.parse(json);
  redraw = () => {
    chart?.destroy();
    chart = trend && holder.clientWidth ? draw(holder, trend) : null;
  };
  sizes.disconnect();
  sizes.observe(holder);
};
