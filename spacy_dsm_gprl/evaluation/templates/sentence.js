// Draws a sentence with gold spans above it and predictions below.

// Strings become text nodes, so nothing from the data is ever read as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

function drawSentence(error) {
  // Offsets count code points, as in Python. A JavaScript string counts UTF-16 units.
  const characters = Array.from(error.text);
  const slice = (start, end) => characters.slice(start, end).join("");
  const marks = error.marks.map(([start, end, label, side, focus]) => ({
    start: Math.max(start, 0),
    end: Math.min(end, characters.length),
    openStart: start < 0,
    openEnd: end > characters.length,
    label, side, focus,
  }));
  const sentence = element("p", "sentence", error.cut[0] ? "… " : "");
  let position = 0;
  for (const cluster of clusters(marks)) {
    sentence.append(slice(position, cluster.start), drawCluster(cluster.marks, slice));
    position = cluster.end;
  }
  sentence.append(slice(position), error.cut[1] ? " …" : "");
  return sentence;
}

// Groups of marks that are linked by overlaps. A line can break between two groups.
function clusters(marks) {
  const found = [];
  for (const mark of marks.sort((a, b) => a.start - b.start)) {
    const last = found.at(-1);
    if (last && mark.start < last.end) {
      last.marks.push(mark);
      last.end = Math.max(last.end, mark.end);
    } else {
      found.push({ start: mark.start, end: mark.end, marks: [mark] });
    }
  }
  return found;
}

// A grid with a column for each stretch between two span edges, so crossing spans fit too.
function drawCluster(marks, slice) {
  const edges = [...new Set(marks.flatMap((mark) => [mark.start, mark.end]))].sort((a, b) => a - b);
  const cluster = element("span", "cluster");
  edges.slice(1).forEach((end, column) => {
    const start = edges[column];
    const focus = marks.some((mark) => mark.focus && mark.start <= start && end <= mark.end);
    const words = element("span", focus ? "words focus" : "words", slice(start, end).replace(/\s+/g, " "));
    words.style.gridColumn = column + 1;
    cluster.append(words);
  });

  // Shorter spans take the lanes nearer to the text.
  const lanes = { above: [], below: [] };
  for (const mark of marks.sort((a, b) => (a.end - a.start) - (b.end - b.start))) {
    const stack = mark.side === "gold" ? lanes.above : lanes.below;
    const blocks = (other) => other.start < mark.end && mark.start < other.end;
    const lane = stack.findLastIndex((taken) => taken.some(blocks)) + 1;
    (stack[lane] ??= []).push(mark);
    const bar = element("span", `bar ${mark.side}`, mark.label);
    bar.classList.toggle("focus", mark.focus);
    bar.classList.toggle("open-start", mark.openStart);
    bar.classList.toggle("open-end", mark.openEnd);
    bar.title = `${mark.side === "unscored" ? "predicted, not scored" : mark.side}: ${mark.label}`;
    bar.style.gridColumn = `${edges.indexOf(mark.start) + 1} / ${edges.indexOf(mark.end) + 1}`;
    bar.style.setProperty("--lane", lane + 1);
    cluster.append(bar);
  }
  cluster.style.setProperty("--above", lanes.above.length);
  cluster.style.setProperty("--below", lanes.below.length);
  return cluster;
}
