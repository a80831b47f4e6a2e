// The arena in the page, against what `lecciones arena` says of the same bots; and its saved games.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ON_DISK, PHONE, ROOT, visit } from "./browser.mjs";
import { paste } from "./editor.mjs";

const LECCIONES = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/lecciones");
const [LESSON, ARENA] = ["15-rival.html", "#arena-del-libro"];
const MARKUP = "</script><!--<img src=x>";
/** It stays at home, and has a line refused in its third turn. */
const CHATTY = `const buffer = Buffer.alloc(1 << 16);
for (let turn = 1; require("fs").readSync(0, buffer); turn++) {
  console.error("pienso", turn, "${MARKUP}");
  console.log(turn === 3 ? "${MARKUP}\\nfin" : "fin");
}`;

const folder = mkdtempSync(join(tmpdir(), "arena-"));
after(() => rmSync(folder, { recursive: true }));

function inTheTerminal(text, ...options) {
  writeFileSync(join(folder, "bot.js"), text);
  const words = ["arena", "--json", ...options, "--", "node", "bot.js"];
  return JSON.parse(spawnSync(LECCIONES, words, { cwd: folder, encoding: "utf8" }).stdout).rivales;
}

async function begin(page, language, text, games = "2") {
  await page.getByLabel("Lenguaje").selectOption(language);
  if (text) await paste(page, ARENA, text);
  await page.getByLabel("Partidas por rival").selectOption(games);
  await page.press("Jugar");
}

async function ending(page) {
  await page.locator(`${ARENA}[aria-busy="false"]`).waitFor({ timeout: 600_000 });
  return page.textOf(`${ARENA} .verdict`);
}

const play = (page, ...bot) => begin(page, ...bot).then(() => ending(page));
const feedback = (page) => page.textOf(`${ARENA} .feedback`);
/** A running counter, at any later number: Playwright looks twice a second, and may miss one. */
const pastThe = (last, noun) => new RegExp(`^${noun} (?![1-${last}] )\\d+ de`);

async function wins(page) {
  const scores = await page.locator(".rungs .score").allTextContents();
  return scores.filter(Boolean).map((it) => Number(it.match(/\d+/)[0]));
}

async function stepThroughChatty(page) {
  const place = () => page.textOf(".replay .stepper .note");
  assert.equal(await page.textOf(".replay .stderr pre"), `pienso 1 ${MARKUP}\n`);
  await page.keyboard.press("ArrowRight");
  assert.match(await place(), /^Turno 2 de/);
  await page.press("Próxima orden rechazada");
  assert.ok((await page.textOf(".replay .refused")).startsWith(`${MARKUP} ✗ Rechazada: no es`));
  assert.match(await page.textOf(".replay .stderr pre"), /^pienso 3 /);
  await page.press("Próxima batalla");
  assert.match(await page.textOf(".replay .battle"), /^Batalla en /);
  await page.press("Inicio");
  await page.press("Reproducir");
  await page.getByText(pastThe(2, "Turno")).waitFor();
  await page.getByRole("slider", { name: "Turno" }).press("End");
  assert.equal(await place(), "Posición final");
  assert.match(await page.textOf(".replay .account"), /^Gana /);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

test("both starters win the games that they win in the terminal", () =>
  visit({}, async (page) => {
    await page.open(LESSON);
    assert.ok(!page.requests.some((it) => /referee|pyodide/.test(it)));
    const starter = await page.evaluate("starterBots.javascript");
    const expected = inTheTerminal(starter, "--partidas", "10").map((it) => it.ganadas);
    assert.ok(expected[0] > 0);
    for (const language of ["python", "javascript"]) {
      assert.match(await play(page, language, "", "10"), /^Peldaño \d de/);
      assert.deepEqual(await wins(page), expected);
      assert.doesNotMatch(await feedback(page), /fallo/);
    }
  }));

test("a bot is told why it loses by default, and only a stall ends the run", () =>
  visit({}, async (page) => {
    await page.open(LESSON);
    const answers = 'while True:\n    if input() == "fin":\n';
    const lines = 'require("readline").createInterface(process.stdin).on("line", (line) => {\n';
    for (const [language, text, cause, marked] of [
      ["python", `${answers}        print(1 / 0)`, /turno 1[^]*ZeroDivision/, /1 \/ 0/],
      ["javascript", `${lines}  line.a.b;\n});`, /turno 1[^]*TypeError/, /line\.a\.b/],
      ["python", `${answers}        print("anular")`, /vuelve a leer sin haber escrito/],
      ["javascript", `${lines}});`, /vuelve a leer sin haber escrito/],
      ["javascript", 'require("fs").readFileSync(0)', /vuelve a leer sin haber escrito/],
      ["python", 'while True: print("anular")', /escribe demasiado/],
      ["javascript", 'for (;;) console.log("anular")', /escribe demasiado/],
      ["python", 'print("fin")', /turno 2, el bot termina antes/],
    ]) {
      assert.match(await play(page, language, text), /^Peldaño 0/, text);
      const games = 2 * (await page.locator(".rungs li").count());
      assert.match(await feedback(page), new RegExp(`por un fallo: ${games}\\.`));
      assert.match(await feedback(page), cause);
      assert.match((await page.locator(".marked").allTextContents()).join(), marked ?? /^$/);
    }
    assert.match(await play(page, "python", "x = 1\nif x\n"), /error de sintaxis/);
    assert.equal(await page.textOf(".marked"), "if x");
    for (const [language, text] of [
      ["python", "while True: pass"],
      ["javascript", "for (;;);"],
    ]) {
      assert.match(await play(page, language, text), /no responde en 5 s.*No se juegan las demás/);
      assert.deepEqual(await wins(page), [0]);
    }
  }));

test("a bot may wait before it answers, a run can be stopped, and the starter comes back", () =>
  visit({ base: ON_DISK }, async (page) => {
    await page.open(LESSON);
    const patient = `for await (const line of require("readline").createInterface(process.stdin)) {
      if (line === "fin") setTimeout(() => console.log("fin"), 2);
    }`;
    await begin(
      page,
      "javascript",
      `import { createRequire } from "module";
      const require = createRequire(import.meta.url);\n${patient}`,
      "40",
    );
    await page.getByText(pastThe(1, "Partida")).waitFor();
    await page.press("Detener");
    assert.equal(await ending(page), "Has detenido las partidas.");
    assert.equal(await feedback(page), "");
    const draft = () => page.evaluate("store.get('borrador').text");
    await page.press("Empezar de nuevo");
    assert.equal(await draft(), await page.evaluate("starterBots.javascript"));
    await page.press("Borrador anterior");
    assert.match(await draft(), /setTimeout/);
  }));

test("any game is watched in the page, on a phone and from disk", () =>
  visit({ ...PHONE, base: ON_DISK }, async (page) => {
    await page.open(LESSON);
    await play(page, "javascript", CHATTY);
    assert.match(await feedback(page), /^Órdenes rechazadas: \d+\. La primera, en la partida 1/);
    await page.locator(".rungs select").last().selectOption({ index: 1 });
    await page.use(page.locator(".rungs button").last());
    assert.match(await page.textOf(".replay h3"), /^Partida 2: tu bot contra/);
    await stepThroughChatty(page);
  }));

test("a saved game opens from disk with no request, and can be stepped", () =>
  visit({ base: `${pathToFileURL(folder)}/` }, async (page) => {
    const { fichero } = inTheTerminal(CHATTY, "--partidas", "1").at(-1);
    const address = pathToFileURL(resolve(folder, fichero)).href;
    await page.goto(address);
    assert.match(await page.title(), /^Partida 1: tu bot contra/);
    await stepThroughChatty(page);
    assert.deepEqual(page.requests, [address]);
  }));
