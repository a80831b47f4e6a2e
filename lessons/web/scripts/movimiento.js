// The movement scene: two maps with the same orders, one right and one wrong.
"use strict";

/**
 * @typedef {{ places: number[][], meetings: number[], caption: string }} Moment
 * @typedef {{ step: number, steps: number, title: string, routes: number[][], maps: Moment[] }} MovementView
 */

const STARS = [
  [42, 62],
  [124, 62],
  [206, 62],
  [288, 62],
  [96, 160],
  [234, 160],
];
const FLEETS = [
  ["X", "tone-a"],
  ["Y", "tone-r"],
  ["Z", "tone-v"],
];

/**
 * The fleets' markers are kept from one step to the next, so that they glide.
 * @param {string} heading
 * @param {(system: number) => void} onSystem
 * @returns {{ element: HTMLElement, draw: (moment: Moment, routes: number[][]) => void }}
 */
function starMap(heading, onSystem) {
  const systems = STARS.map(([x, y], system) => {
    const parts = [
      svg("circle", { class: "touch", r: 24 }),
      svg("circle", { class: "star", r: 17 }),
      svg("text", {}, String(system)),
    ];
    const shape = svg("g", { class: "system", transform: `translate(${x} ${y})` }, ...parts);
    return pressable(shape, `Sistema ${system}`, () => onSystem(system));
  });
  const markers = FLEETS.map(([name, tone]) =>
    svg(
      "g",
      { class: `fleet ${tone}`, "aria-hidden": true },
      svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 6 }),
      svg("text", {}, name),
    ),
  );
  const [under, caption, inWords] = [svg("g"), html("p"), html("span", { class: "unseen" })];
  const chart = svg(
    "svg",
    { viewBox: "0 0 330 195", role: "group", "aria-label": heading },
    under,
    ...systems,
    ...markers,
  );
  const told = html("div", { "aria-live": "polite" }, caption, inWords);

  /** @type {(moment: Moment, routes: number[][]) => void} */
  const draw = ({ places, meetings, caption: sentence }, routes) => {
    const burst =
      "M0-31 7-18 22-22 18-7 31 0 18 7 22 22 7 18 0 31-7 18-22 22-18 7-31 0-18-7-22-22-7-18Z";
    under.replaceChildren(
      ...routes.map(([one, other]) =>
        svg("path", { class: "route", d: `M${STARS[one]}L${STARS[other]}` }),
      ),
      ...meetings.map((system) =>
        svg("path", { class: "meeting", d: burst, transform: `translate(${STARS[system]})` }),
      ),
    );
    places.forEach(([from, to], fleet) => {
      const [x, y] = [0, 1].map((axis) => (STARS[from][axis] + STARS[to][axis]) / 2);
      const company = places.filter(
        (other) =>
          other.includes(from) && other.includes(to) && (other[0] === other[1]) === (from === to),
      );
      const aside = 23 * (company.indexOf(places[fleet]) - (company.length - 1) / 2);
      const [right, down] = from === to ? [aside, -34] : [0, aside];
      markers[fleet].style.transform = `translate(${x + right}px, ${y + down}px)`;
    });
    caption.textContent = sentence;
    const place = (/** @type {number[]} */ [from, to]) =>
      from === to ? `en el ${from}` : `entre el ${from} y el ${to}`;
    inWords.textContent = places
      .map((it, fleet) => `${FLEETS[fleet][0]} está ${place(it)}.`)
      .join(" ");
  };
  return {
    element: html(
      "div",
      { class: "stage map" },
      html("p", { class: "caption" }, heading),
      chart,
      told,
    ),
    draw,
  };
}

function startMovement() {
  /** @type {Scene<MovementView>} */
  const scene = new Scene("Las mismas órdenes, de dos maneras", {
    origen: "0.1.2",
    destino: "3.0.1",
    paso: "0",
  });
  const fleet = localChoice("Elige una flota", { 0: "X", 1: "Y", 2: "Z" });
  const part = localChoice("y pulsa en el mapa su", { destino: "Destino", origen: "Origen" });
  const giveOrder = (/** @type {number} */ system) => {
    const [key, chosen] = [part.value, Number(fleet.value)];
    const changed = (/** @type {string} */ list) =>
      list
        .split(".")
        .map((it, at) => (at === chosen ? system : it))
        .join(".");
    scene.change((state) => ({ [key]: changed(state[key]), paso: "0" }));
  };
  const maps = ["En dos fases", "Una por una (el error)"].map((heading) =>
    starMap(heading, giveOrder),
  );
  const [orders, title] = [
    html("p", { class: "orders", role: "status" }),
    html("p", { class: "caption" }),
  ];
  const parts = [
    row(fleet.element, part.element),
    orders,
    stepper(scene),
    title,
    html("div", { class: "pair" }, ...maps.map((map) => map.element)),
  ];
  scene.start(parts, (view) => {
    const [origins, goals] = [scene.state.origen.split("."), scene.state.destino.split(".")];
    orders.textContent = `Órdenes: ${FLEETS.map(([name], at) => `${name}, del ${origins[at]} al ${goals[at]}`).join("; ")}.`;
    title.textContent = view.title;
    maps.forEach((map, at) => map.draw(view.maps[at], view.routes));
  });
}

startMovement();
