// The Hackenbush scene: draw a figure, reduce it, or play on it.
"use strict";

/**
 * @typedef {{ number: number, colour: string, ends: number[], curve: number[][], middle: number[] }} BushEdge
 * @typedef {object} BushView
 * @property {string} figure
 * @property {BushEdge[]} edges
 * @property {string} value
 * @property {string[]} story
 * @property {number} [step] When reducing.
 * @property {number} [steps]
 * @property {number[]} [playable] When playing: the edges that the reader may cut.
 * @property {BushEdge[]} [whole] When playing: the figure before any cut.
 * @typedef {object} BushActions Each is there only if that part can be pressed.
 * @property {(number: number) => (() => void) | undefined} [edge]
 * @property {(vertex: number) => void} [vertex]
 * @property {number} [chosen] The first of two vertices to join.
 */

const UNIT = 76;
const COLOUR_NAMES = { v: "Verde", a: "Azul", r: "Roja" };

/**
 * @param {number[]} point
 * @returns {number[]}
 */
function inPixels([x, y]) {
  return [Math.round(x * UNIT), Math.round(-y * UNIT)];
}

/**
 * @param {BushEdge} edge
 * @returns {string}
 */
function edgeInWords({ number, colour, ends }) {
  const [from, to] = ends.map((vertex) => (vertex === 0 ? "suelo" : `punto ${vertex}`));
  return `Arista ${number}, ${COLOUR_NAMES[/** @type {"v"} */ (colour)].toLowerCase()}, del ${from} al ${to}`;
}

/**
 * @param {BushEdge} edge
 * @returns {SVGElement}
 */
function branch(edge) {
  const [start, ...rest] = edge.curve.map(inPixels);
  return svg(
    "g",
    { class: `tone-${edge.colour}` },
    svg("path", { class: "branch", d: `M${start}C${rest.join(" ")}` }),
  );
}

/**
 * @param {BushEdge} edge
 * @param {(() => void) | undefined} act
 * @returns {SVGElement}
 */
function edgeTag(edge, act) {
  const parts = [
    svg("circle", { class: "touch", r: 20 }),
    svg("circle", { class: "tag", r: 13 }),
    svg("text", {}, `${edge.number}${edge.colour}`),
  ];
  const tag = svg(
    "g",
    { class: `tone-${edge.colour}`, transform: `translate(${inPixels(edge.middle)})` },
    ...parts,
  );
  return act
    ? pressable(tag, edgeInWords(edge), act)
    : filled(tag, { role: "img", "aria-label": edgeInWords(edge) }, []);
}

/**
 * @param {BushView} view
 * @param {BushActions} actions
 * @returns {SVGElement}
 */
function bushDrawing({ edges, whole = edges }, actions) {
  const points = [
    [0, -UNIT],
    ...whole.flatMap((edge) => [edge.curve[0], edge.curve[3], edge.middle].map(inPixels)),
  ];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const width = Math.max(320, Math.max(...xs) - Math.min(...xs) + 80);
  const [left, top] = [(Math.min(...xs) + Math.max(...xs) - width) / 2, Math.min(...ys) - 34];
  const vertexAct = (
    /** @type {SVGElement} */ shape,
    /** @type {number} */ vertex,
    /** @type {string} */ label,
  ) => {
    if (!actions.vertex) return shape;
    shape.setAttribute("aria-pressed", String(vertex === actions.chosen));
    return pressable(shape, label, () => actions.vertex?.(vertex));
  };

  const soil = { x: left + 2, y: 0, width: width - 4, height: 38, rx: 6 };
  const groundLabel = svg("text", { x: left + width / 2, y: 22, "aria-hidden": true }, "suelo");
  const ground = svg(
    "g",
    {},
    svg("rect", { class: "ground", ...soil }),
    svg("rect", { class: "touch", ...soil }),
    groundLabel,
  );
  const places = new Map(
    edges.flatMap(({ ends, curve }) => [
      [ends[0], curve[0]],
      [ends[1], curve[3]],
    ]),
  );
  places.delete(0);
  const dots = [...places].map(([vertex, place]) => {
    const parts = [
      svg("circle", { class: "touch", r: 20 }),
      svg("circle", { class: "dot", r: actions.vertex ? 8 : 5 }),
    ];
    return vertexAct(
      svg("g", { transform: `translate(${inPixels(place)})` }, ...parts),
      vertex,
      `Punto ${vertex}`,
    );
  });
  const fallen = whole.filter(({ number }) => !edges.some((edge) => edge.number === number));
  // A wide figure scrolls rather than shrink below what a finger can press.
  const size = `min-width: ${Math.round(width * 0.7)}px; max-width: ${width * 1.1}px`;
  return svg(
    "svg",
    {
      viewBox: `${left} ${top} ${width} ${40 - top}`,
      style: size,
      role: "group",
      "aria-label": "La figura",
    },
    vertexAct(ground, 0, "Suelo"),
    svg("g", { class: "fallen" }, ...fallen.map(branch)),
    ...edges.map(branch),
    ...(actions.vertex ? [] : dots),
    ...edges.map((edge) => edgeTag(edge, actions.edge?.(edge.number))),
    ...(actions.vertex ? dots : []),
  );
}

function startHackenbush() {
  const usual = {
    figura: "v(v;vv)",
    modo: "dibujar",
    color: "v",
    bando: "azul",
    empieza: "yo",
    paso: "0",
    cortes: "",
  };
  /** @type {Scene<BushView>} */
  const scene = new Scene("Dibuja, reduce y juega", usual);
  const fresh = { paso: "0", cortes: "" };
  /** @type {number | undefined} */
  let chosen;
  const choose = (/** @type {number | undefined} */ vertex) => {
    chosen = vertex;
    scene.change({});
  };
  const tool = localChoice("Herramienta", { rama: "Rama", unir: "Unir", borrar: "Borrar" }, () =>
    choose(undefined),
  );
  /** A second press, before the rival has answered, makes the same cut and not another. */
  const cut = (/** @type {string} */ earlier, /** @type {number} */ edge) => () =>
    scene.change({ cortes: `${earlier}.${edge}` });
  const advice = html("p", { class: "note" });

  /** @type {Record<string, (view: BushView) => [string, BushActions]>} What to do, and what can be pressed. */
  const uses = {
    rama: () => [
      "Pulsa el suelo o un punto para que salga de él una arista.",
      { vertex: (it) => scene.change(fresh, { nueva: String(it) }) },
    ],
    unir: () => [
      "Pulsa dos puntos, o uno y el suelo, para unirlos. Si repites el punto, sale un lazo.",
      {
        chosen,
        vertex(vertex) {
          if (chosen === undefined) return choose(vertex);
          scene.change(fresh, { nueva: `${chosen}.${vertex}` });
          chosen = undefined;
        },
      },
    ],
    borrar: () => [
      "Pulsa la etiqueta de una arista para borrarla.",
      { edge: (it) => () => scene.change(fresh, { quitar: String(it) }) },
    ],
    reducir: () => ["", {}],
    jugar: ({ playable }) => [
      "Pulsa la etiqueta de una arista verde o de tu color para cortarla.",
      {
        edge: (it) => (playable?.includes(it) ? cut(scene.state.cortes, it) : undefined),
      },
    ],
  };

  const panels = {
    dibujar: row(
      tool.element,
      choice(scene, "Arista", "color", COLOUR_NAMES),
      button("Vaciar", () => scene.change({ ...fresh, figura: "" })),
    ),
    reducir: stepper(scene),
    jugar: row(
      choice(scene, "Juegas con", "bando", { azul: "Azul", rojo: "Rojo" }, fresh),
      choice(scene, "Empieza", "empieza", { yo: "Tú", rival: "El rival" }, fresh),
      button("Deshacer", () =>
        scene.change(({ cortes }) => ({ cortes: cortes.replace(/\.?[^.]*$/, "") })),
      ),
    ),
  };
  const [stage, value, story] = [
    html("div", { class: "stage bush" }),
    html("p", { class: "caption value" }),
    html("p", { class: "story" }),
  ];
  scene.observers.push((view) => {
    // The crates write an edited figure's text.
    if (view) scene.state.figura = view.figure;
    Object.entries(panels).forEach(([mode, panel]) => (panel.hidden = mode !== scene.state.modo));
  });
  const parts = [
    choice(
      scene,
      "Qué quieres hacer",
      "modo",
      { dibujar: "Dibujar", reducir: "Reducir", jugar: "Jugar" },
      fresh,
    ),
    ...Object.values(panels),
    advice,
    stage,
    html("div", { class: "stack", role: "status" }, story, value),
    textField(scene, "La figura, como texto", "figura", fresh, { class: "code" }),
  ];
  scene.start(parts, (view) => {
    const [words, actions] =
      uses[["reducir", "jugar"].includes(scene.state.modo) ? scene.state.modo : tool.value](view);
    advice.textContent = words;
    stage.replaceChildren(bushDrawing(view, actions));
    [value.textContent, story.textContent] = [view.value, view.story.join(" ")];
  });
}

startHackenbush();
