// The scene of whole turns: a script, and what `turno` prints for it.
"use strict";

function startTurns() {
  const guion =
    "rutas 0-1 1-2\nflota Terra 0 4 0 0 0\nflota Orión 2 0 1 0 0\nfortalezas Orión 2 1\ngo Terra 0 2 4 0 0 0\nturno 3";
  /** @type {Scene<{ lines: string[] }>} */
  const scene = new Scene("Escribe tu propio guion", { guion });
  const report = html("pre", { class: "stage", "aria-live": "polite" });
  const script = textField(scene, "Guion", "guion", {}, { rows: 8, wrap: "off" });
  scene.start([script, report], (view) => report.replaceChildren(view.lines.join("\n")));
}

startTurns();
