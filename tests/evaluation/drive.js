// Appended to a copy of a report. It uses the page as a reader would, and notes what is shown.
const seen = {};
const open = () => document.querySelector(".component:not([hidden])");
const find = (selector) => open().querySelector(selector);
const all = (selector) => [...open().querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const listed = () => all("li").map((item) => item.querySelector("bdi").textContent);
const tab = (name) =>
  [...document.querySelectorAll("nav button")].find((b) => b.textContent.startsWith(name)).click();

function set(name, value) {
  const control = find(`[name=${name}]`);
  control.value = value;
  control.dispatchEvent(new Event(name === "search" ? "input" : "change"));
}

function listedWith(filters) {
  for (const name of ["kind", "label", "effect", "search"]) set(name, filters[name] ?? "");
  return listed();
}

function box(node) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return { text: node.textContent, left, right, top, bottom };
}

seen.all = listed();
seen.kinds = Object.fromEntries(
  ["missed", "spurious", "wrong boundary", "wrong label"].map((kind) => [kind, listedWith({ kind })]));
seen.label = listedWith({ label: "ORG" });
seen.search = listedWith({ search: "CY  saw" });
seen.combined = listedWith({ kind: "spurious", label: "PER", search: "acme" });
seen.nothing = [listedWith({ search: "zebra" }), find("output").textContent];
find(".confusion [data-kind='wrong label'] button").click();
seen.cell = [listed(), find(".confused").textContent];
seen.explanation = texts(".explanation > span");
seen.curves = [find("polyline.recall").points.length, find(".readout").textContent];
set("curve", "LOC");
seen.labelCurve = find(".readout").textContent;

tab("crossing");
seen.crossing = Object.fromEntries(
  ["words", "gold", "predicted"].map((name) => [name, all(`li:first-child .cluster .${name}`).map(box)]));

tab("markup");
seen.markup = {
  sentence: texts("li:first-child .sentence")[0],
  rows: texts(".scores [scope=row]"),
  byLabel: listedWith({ label: "<\/script><i>\"'" }),
  explanation: texts("q"),
  elements: document.querySelectorAll("i, img, .sentence b, .head b").length,
  title: document.title,
};

tab("edited");
seen.edit = ["", "fixed", "caused"].map((effect) => listedWith({ effect }));

tab("many");
seen.pages = [[find("output").textContent, listed()]];
find(".next").click();
seen.pages.push([find("output").textContent, listed()]);
seen.last = listedWith({ search: "n9999" });

const result = document.createElement("pre");
result.id = "seen";
result.textContent = JSON.stringify(seen);
document.body.replaceChildren(result);
