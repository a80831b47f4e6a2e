// The Minesweeper scene: a board of buttons, the flood's waves, and the chances.
"use strict";

/**
 * @typedef {{ symbol: string, wave: number, chance: number | null, percent: string | null, isHinted: boolean }} Square
 * @typedef {{ columns: number, mines: number, cells: Square[], status: string, isOver: boolean, hint: string | null }} MinesView
 */

/** @type {Record<string, string[]>} For each symbol: its face, its classes and its name. */
const SQUARE_LOOKS = {
  "#": ["", "", "tapada"],
  F: ["⚑", "", "bandera"],
  "*": ["✱", "mine", "mina"],
  0: ["0", "open zero", "0"],
  1: ["1", "open tone-a", "1"],
  2: ["2", "open tone-v", "2"],
  3: ["3", "open tone-r", "3"],
};

/**
 * @param {Square} square
 * @param {number | undefined} waveShown With none, the whole flood runs by itself.
 * @returns {{ face: string, classes: string, name: string }}
 */
function squareLook({ symbol, wave, percent, isHinted }, waveShown) {
  const isPending = waveShown !== undefined && wave > waveShown;
  const [face, classes, name] = SQUARE_LOOKS[isPending ? "#" : symbol] ?? [symbol, "open", symbol];
  const mark = isHinted || wave === waveShown ? "marked" : "";
  if (percent !== null && symbol === "#") {
    return {
      face: percent.replace(" %", ""),
      classes: `risk ${mark}`,
      name: `${name}, riesgo ${percent}`,
    };
  }
  return { face, classes: `${classes} ${mark}`, name };
}

class Minefield {
  element = html("div", { class: "stage minefield" });
  /** The one square that the Tab key stops at; the arrows move it. */
  cursor = 0;

  /** @param {(index: number, wantsFlag: boolean) => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /**
   * @param {MinesView} view
   * @param {number | undefined} waveShown
   * @param {boolean} isNewMove
   */
  draw({ cells, columns }, waveShown, isNewMove) {
    this.cursor = Math.min(this.cursor, cells.length - 1);
    const squares = cells.map((square, index) => {
      const { face, classes, name } = squareLook(square, waveShown);
      const floods = isNewMove && waveShown === undefined && square.wave > 0;
      const element = button(face, () => this.onMove(index, false), {
        class: floods ? `${classes} flooding` : classes,
        style: `--wave: ${square.wave - 1}; --risk: ${square.chance ?? 0}`,
        tabindex: index === this.cursor ? 0 : -1,
        "aria-label": `Fila ${Math.floor(index / columns) + 1}, columna ${(index % columns) + 1}: ${name}`,
        "data-key": index,
      });
      element.addEventListener("focus", () => {
        squares[this.cursor].tabIndex = -1;
        [this.cursor, element.tabIndex] = [index, 0];
      });
      element.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        this.onMove(index, true);
      });
      element.addEventListener("keydown", (event) => this.onKey(event, squares, columns));
      return element;
    });
    const rows = Array.from({ length: cells.length / columns }, (_, row) =>
      squares
        .slice(row * columns, (row + 1) * columns)
        .map((it) => html("div", { role: "gridcell" }, it)),
    );
    const grid = html(
      "div",
      { role: "grid", "aria-label": "Tablero" },
      ...rows.map((row) => html("div", { role: "row" }, ...row)),
    );
    const scrolled = this.element.scrollLeft;
    this.element.replaceChildren(grid);
    this.element.scrollLeft = scrolled;
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement[]} squares
   * @param {number} columns
   */
  onKey(event, squares, columns) {
    const jump = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (jump) {
      event.preventDefault();
      squares[this.cursor + jump]?.focus();
    } else if (event.key.toLowerCase() === "b" && !event.ctrlKey && !event.metaKey) {
      this.onMove(this.cursor, true);
    }
  }
}

function startMinesweeper() {
  /** @type {Scene<MinesView>} */
  const scene = new Scene("Juega al Buscaminas", {
    nivel: "principiante",
    semilla: "1",
    logica: "no",
    ver: "",
    olas: "solas",
    jugadas: "",
  });
  /** @type {MinesView | undefined} */
  let shown;
  let [wave, movesShown] = [1, ""];
  const lastWave = () => Math.max(0, ...(shown?.cells ?? []).map((square) => square.wave));
  const isStepping = () => scene.state.olas === "mano" && lastWave() > 1;

  const tool = localChoice("Al pulsar", { a: "Abrir", b: "Bandera" });
  const field = new Minefield((index, wantsFlag) => {
    const kind = wantsFlag ? "b" : tool.value;
    if (shown?.isOver || (kind === "a" && shown?.cells[index].symbol === "F")) return;
    scene.change(({ jugadas }) => ({ jugadas: `${jugadas}${jugadas ? "." : ""}${kind}${index}` }));
  });
  const [status, hint] = [html("p", { class: "caption" }), html("p", { class: "story" })];
  const showNextWave = () => {
    wave += 1;
    draw(false);
  };
  const nextWave = button("Siguiente ola", showNextWave, { class: "main" });

  function draw(/** @type {boolean} */ isNewMove) {
    if (!shown) return;
    field.draw(shown, isStepping() ? wave : undefined, isNewMove);
    const count = (/** @type {(square: Square) => boolean} */ test) =>
      shown?.cells.filter(test).length;
    const flood = isStepping()
      ? `Ola ${wave} de ${lastWave()}: abre ${count((it) => it.wave === wave)}. `
      : "";
    const tally = `${shown.status} Minas:\u00a0${shown.mines}. Banderas:\u00a0${count((it) => it.symbol === "F")}.`;
    status.textContent = flood + (isStepping() && wave < lastWave() ? "" : tally);
    hint.textContent = shown.hint;
    nextWave.hidden = scene.state.olas !== "mano";
    nextWave.setAttribute("aria-disabled", String(wave >= lastWave()));
  }

  const fresh = { jugadas: "" };
  const levels = { principiante: "Principiante", intermedio: "Intermedio", experto: "Experto" };
  const parts = [
    row(
      menu(scene, "Nivel", "nivel", levels, fresh),
      menu(scene, "Tablero", "logica", { no: "Al azar", si: "Sin adivinar" }, fresh),
    ),
    row(
      choice(scene, "Riesgo de mina", "ver", { "": "Oculto", riesgo: "Visible" }),
      choice(scene, "Inundación", "olas", { solas: "Entera", mano: "Ola a ola" }),
      tool.element,
    ),
    field.element,
    row(
      nextWave,
      button("Pista", () => scene.change({}, { pista: "si" })),
      button("Deshacer", () =>
        scene.change(({ jugadas }) => ({ jugadas: jugadas.replace(/\.?[^.]*$/, "") })),
      ),
      button("Otro tablero", () =>
        scene.change({ ...fresh, semilla: String(Math.floor(Math.random() * 1e6)) }),
      ),
    ),
    html("div", { class: "stack", role: "status" }, status, hint),
    html(
      "p",
      { class: "note" },
      "Con el teclado: las flechas mueven, Intro abre y B pone una bandera.",
    ),
  ];
  scene.start(parts, (view) => {
    const isNewMove = scene.state.jugadas !== movesShown;
    [shown, movesShown, wave] = [view, scene.state.jugadas, isNewMove ? 1 : wave];
    draw(isNewMove);
  });
}

startMinesweeper();
