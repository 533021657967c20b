// Facts as a drawing. dagre places the boxes, and each edge carries the index of its fact.

import { svg } from "./dom.js";
import { Graph, layout } from "./vendor/dagre.esm.js";

const FONT = 13;
const LINE = 16;
const LINE_LENGTH = 20;
const ARROW = 7;
const SMALLEST_SCALE = 0.8;
const IRI = /^(?:[a-z][\w+.-]*:\/\/|urn:)\S+$/i;
const ruler = document.createElement("canvas").getContext("2d");

/** The name that the text used for a term, or else the end of its IRI. */
export function nameOf(term, names = {}) {
  if (Object.hasOwn(names, term)) return names[term];
  if (term.startsWith("_:")) return "";
  return IRI.test(term)
    ? term
        .replace(/[/#]+$/, "")
        .split(/[/#:]/)
        .at(-1)
    : term;
}

/** A node that goes by the way to it needs no name here, since the edges show that way. */
const shortName = (term, names) => (nameOf(term, names).includes(" › ") ? "" : nameOf(term, names));

/** At most two lines, broken between words where there are any. */
function wrapped(text) {
  const letters = Array.from(text.slice(0, 200).replace(/\s+/g, " "));
  if (letters.length <= LINE_LENGTH) return [letters.join("")];
  const space = letters.lastIndexOf(" ", LINE_LENGTH);
  if (space < 4) return [shortened(letters, LINE_LENGTH + 6)];
  return [letters.slice(0, space).join(""), shortened(letters.slice(space + 1), LINE_LENGTH + 2)];
}

const shortened = (letters, most) =>
  letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");

function box(text, padX, padY) {
  const lines = wrapped(text);
  const width = Math.max(...lines.map((line) => ruler.measureText(line).width));
  return { lines, width: width + 2 * padX, height: lines.length * LINE + 2 * padY };
}

function placed(facts, names) {
  ruler.font = `${FONT}px ${getComputedStyle(document.body).fontFamily}`;
  const graph = new Graph({ multigraph: true });
  const subjects = new Set(facts.map((fact) => fact.subject));
  const ranksep = subjects.size === 1 && matchMedia("(min-width: 70rem)").matches ? 130 : 48;
  graph.setGraph({ rankdir: "LR", nodesep: 8, edgesep: 8, ranksep, marginx: 6, marginy: 6 });
  const ids = new Map();
  const node = (key, term, kind) => {
    if (!ids.has(key)) {
      ids.set(key, `n${ids.size}`);
      graph.setNode(ids.get(key), { ...box(kind === "value" ? term : shortName(term, names), 11, 5), term, kind });
    }
    return ids.get(key);
  };
  const thing = (term) => node(term, term, subjects.has(term) ? "subject" : "thing");
  // dagre stacks from the bottom up, and the drawing should read in the order of the text.
  for (const { subject, predicate, object, datatype, language, index } of facts.toReversed()) {
    const isNamed = subjects.has(object) || Object.hasOwn(names, object) || IRI.test(object) || object.startsWith("_:");
    // Two facts with an equal value are not about one thing, so each value has a box of its own.
    const ends = [thing(subject), isNamed && !datatype && !language ? thing(object) : node(index, object, "value")];
    const label = nameOf(predicate, names).replace(/([a-z])([A-Z])(?=[a-z])/g, (_, a, b) => `${a} ${b.toLowerCase()}`);
    graph.setEdge(...ends, { ...box(label, 4, 1), labelpos: "c", index }, `e${index}`);
  }
  layout(graph);
  return graph;
}

/** Half the width of each column of boxes or labels, by its centre. */
function columnsOf(graph) {
  const columns = new Map();
  for (const { x, width } of [
    ...graph.nodes().map((id) => graph.node(id)),
    ...graph.edges().map((key) => graph.edge(key)),
  ]) {
    columns.set(x, Math.max(columns.get(x) ?? 0, width / 2));
  }
  return columns;
}

/** Level within each column and curved between them, so that a line crosses no box. */
function route(edge, from, to, columns) {
  if (from === to) {
    const far = Math.max(from.x + from.width / 2, edge.x + edge.width / 2) + 16;
    const d = `M${from.x},${from.y}C${far},${from.y} ${far},${edge.y} ${edge.x},${edge.y}S${from.x},${edge.y} ${from.x},${from.y}`;
    return { d, head: "" };
  }
  const way = Math.sign(to.x - from.x);
  const side = (stop, end) => stop.x + end * way * (columns.get(stop.x) ?? 0);
  const stops = [from, ...edge.points.slice(1, -1), to];
  const curves = stops.slice(1).map((stop, at) => {
    const [start, end] = [side(stops[at], 1), side(stop, -1) - (stop === to ? way * ARROW : 0)];
    return `H${start}C${(start + end) / 2},${stops[at].y} ${(start + end) / 2},${stop.y} ${end},${stop.y}`;
  });
  const tip = to.x - (way * to.width) / 2;
  const head = (x, y) => `M${x},${y}l${-way * ARROW},-4v8z`;
  // Edges meet at a box, so one that runs against the rest shows it at its label too.
  const against = way < 0 ? head(edge.x - edge.width / 2 - ARROW, edge.y) : "";
  return { d: `M${from.x},${from.y}${curves.join("")}H${tip - way * ARROW}`, head: head(tip, to.y) + against };
}

function drawnBox({ x, y, width, height, lines }, radius) {
  const top = y - ((lines.length - 1) * LINE) / 2;
  return [
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: radius }),
    lines.map((line, at) => svg("text", { x, y: top + at * LINE }, line)),
  ];
}

/** Each fact has an `index`, a `spelt` form, and perhaps a `problem`. */
export function drawing(facts, names = {}) {
  const graph = placed(facts, names);
  const columns = columnsOf(graph);
  const byIndex = new Map(facts.map((fact) => [fact.index, fact]));
  const edges = graph
    .edges()
    .sort((a, b) => graph.edge(a).y - graph.edge(b).y)
    .map((key) => {
      const edge = graph.edge(key);
      const { d, head } = route(edge, graph.node(key.v), graph.node(key.w), columns);
      const { spelt, problem } = byIndex.get(edge.index);
      const role = { role: "img", "aria-label": spelt };
      return svg(
        "g",
        { class: problem ? "edge missing" : "edge", "data-facts": edge.index, ...role },
        svg("path", { class: "reach", d }),
        svg("path", { class: "line", d }),
        svg("path", { class: "head", d: head }),
        drawnBox(edge, 4),
      );
    });
  const nodes = graph.nodes().map((id) => {
    const node = graph.node(id);
    const arriving = graph.inEdges(id).map((key) => graph.edge(key).index);
    const traced = arriving.length ? { "data-facts": arriving.join(" ") } : {};
    const shapes = drawnBox(node, node.kind === "value" ? 3 : 13);
    return svg(
      "g",
      { class: `node ${node.kind}`, "aria-hidden": "true", ...traced },
      svg("title", {}, node.term),
      shapes,
    );
  });
  const { width, height } = graph.graph();
  const label = "The facts as a graph. The arrow keys move between them.";
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label }, edges, nodes);
  Object.assign(picture.style, {
    maxWidth: `${width}px`,
    minWidth: `${width * SMALLEST_SCALE}px`,
    fontSize: `${FONT}px`,
  });
  return picture;
}
