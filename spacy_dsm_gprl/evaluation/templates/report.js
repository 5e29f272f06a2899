// The tabs, the curves and the list of errors. Only one page of errors is ever in the document.

const PAGE_SIZE = 25;
const number = (value) => value.toLocaleString("en");
const searchable = (text) => text.toLowerCase().replace(/\s+/g, " ");

function drawError(error) {
  const kind = element("span", "kind", error.kind);
  kind.dataset.kind = error.kind;
  const head = element("p", "head", kind);
  for (const side of ["gold", "predicted"]) {
    const span = error[side];
    if (!span) continue;
    const label = element("span", `bar focus ${side}`, span.label);
    label.title = side;
    head.append(element("span", "", label, " ", element("bdi", "", span.text)));
  }
  if ("score" in error) {
    const score = `score ${error.score.toFixed(2)}${error.predicted ? "" : ", under the threshold"}`;
    head.append(element("span", "quiet", score));
  }
  if (error.effect) head.append(element("span", "effect", `${error.effect} by the edit`));
  const { start, end } = error.gold ?? error.predicted;
  head.append(element("span", "quiet place", `document ${error.document}, characters ${start}–${end}`));
  const item = element("li", "", head, drawSentence(error));
  if (error.explanation) item.append(drawExplanation(error.explanation));
  return item;
}

function drawExplanation({ labels, forbidden, nearest }) {
  const ranking = labels.flatMap(([label, distance], rank) => [
    rank ? ", then " : "Nearest label: ", element("b", "", label), ` at ${distance}`,
  ]);
  if (forbidden.length) {
    const names = element("b", "", forbidden.join(", "));
    ranking.push(labels.length ? ". " : "", "Ruled out by a counter-example: ", names);
  }
  const entries = nearest.map(([label, kind, text, distance]) =>
    element("span", "entry", `${distance} `, element("b", "", label), ` ${kind} `,
      text === null ? "(text not saved)" : element("q", "", text)));
  return element("div", "explanation", element("span", "", ...ranking), ...entries);
}

function setUpErrors(section, errors) {
  const panel = section.querySelector(".errors");
  const part = (selector) => panel.querySelector(selector);
  const [kind, label, effect, search] = ["kind", "label", "effect", "search"]
    .map((name) => part(`[name=${name}]`));
  for (const error of errors) error.searchable = searchable(error.text);
  let matching, page, confused;

  function show(wanted) {
    page = wanted;
    const first = page * PAGE_SIZE;
    const shown = matching.slice(first, first + PAGE_SIZE);
    part("ol").replaceChildren(...shown.map(drawError));
    part("output").textContent = shown.length
      ? `${number(first + 1)}–${number(first + shown.length)} of ${number(matching.length)}`
      : errors.length ? "No error matches." : "No errors.";
    part(".previous").disabled = page === 0;
    part(".next").disabled = first + PAGE_SIZE >= matching.length;
  }

  // `pair` is a gold and a predicted label, from a cell of the confusion matrix.
  function filter(pair) {
    confused = pair;
    part(".confused").hidden = !pair;
    part(".confused").textContent = pair ? `${pair[0]} taken for ${pair[1]} ×` : "";
    const query = searchable(search.value.trim());
    matching = errors.filter((error) =>
      (!kind.value || error.kind === kind.value)
      && (!label.value || error.gold?.label === label.value || error.predicted?.label === label.value)
      && (!pair || (error.gold?.label === pair[0] && error.predicted?.label === pair[1]))
      && (effect.value ? error.effect === effect.value : error.effect !== "fixed")
      && error.searchable.includes(query));
    show(0);
  }

  function turnTo(wanted) {
    show(wanted);
    panel.scrollIntoView();
  }

  for (const select of [kind, label, effect]) select.addEventListener("change", () => filter(null));
  search.addEventListener("input", () => filter(confused));
  part(".confused").addEventListener("click", () => filter(null));
  part(".previous").addEventListener("click", () => turnTo(page - 1));
  part(".next").addEventListener("click", () => turnTo(page + 1));
  for (const button of section.querySelectorAll("[data-cell]")) {
    button.addEventListener("click", () => {
      const [cellKind, gold, predicted] = JSON.parse(button.dataset.cell);
      const pair = gold && predicted && gold !== predicted ? [gold, predicted] : null;
      kind.value = cellKind;
      label.value = pair ? "" : gold ?? predicted ?? "";
      effect.value = search.value = "";
      filter(pair);
      panel.scrollIntoView();
    });
  }
  filter(null);
}

function setUpCurves(section, curves) {
  const panel = section.querySelector(".threshold");
  const part = (selector) => panel.querySelector(selector);
  const measures = ["precision", "recall", "F1"];
  // The plot's edges are those of the grid lines in the page.
  const x = (threshold) => 40 + 470 * threshold;
  const y = (score) => 240 - 220 * score;
  const current = () => curves[part("select").selectedIndex];
  const least = (points, cost) => points.reduce((a, b) => (cost(b) < cost(a) ? b : a));

  // Without a threshold, it reads the point with the best F1.
  function read(wanted) {
    const { points } = current();
    part(".pointer").style.display = points.length ? "" : "none";
    if (!points.length) return part(".readout").replaceChildren("No candidates.");
    const [threshold, ...scores] =
      least(points, (point) => (wanted === null ? -point[3] : Math.abs(point[0] - wanted)));
    part(".pointer").setAttribute("transform", `translate(${x(threshold)})`);
    part(".readout").replaceChildren(
      `${wanted === null ? "Best here, at" : "At"} ${threshold.toFixed(2)}:`,
      ...measures.map((name, index) =>
        element("span", name.toLowerCase(), `${name} ${(100 * scores[index]).toFixed(1)}`)));
  }

  function draw() {
    const { points, threshold } = current();
    measures.forEach((name, index) => {
      const path = points.map((point) => `${x(point[0])},${y(point[index + 1])}`);
      part(`polyline.${name.toLowerCase()}`).setAttribute("points", path.join(" "));
    });
    part(".in-force").style.display = threshold === null ? "none" : "";
    part(".in-force").setAttribute("transform", `translate(${x(threshold)})`);
    part(".in-force text").textContent = `in force: ${threshold?.toFixed(2)}`;
    read(null);
  }

  part("select").append(...curves.map((curve) => new Option(curve.label ?? "All labels")));
  part("select").addEventListener("change", draw);
  part("svg").addEventListener("pointerleave", () => read(null));
  part("svg").addEventListener("pointermove", (event) => {
    const toPlot = part("svg").getScreenCTM().inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlot);
    read((point.x - x(0)) / (x(1) - x(0)));
  });
  draw();
}

const sections = document.querySelectorAll(".component");
const tabs = document.querySelectorAll("nav button");

function openTab(chosen) {
  sections.forEach((section, index) => {
    section.hidden = index !== chosen;
    tabs[index].setAttribute("aria-pressed", index === chosen);
  });
}

sections.forEach((section, index) => {
  const data = JSON.parse(section.querySelector("script").textContent);
  setUpCurves(section, data.curves);
  setUpErrors(section, data.errors);
  tabs[index].addEventListener("click", () => openTab(index));
});
openTab(0);
