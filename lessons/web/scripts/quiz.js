// Quizzes and planted bugs. Both are plain Markdown with a folded answer until this runs.
"use strict";

/**
 * @param {HTMLElement} chosen
 * @param {HTMLElement} verdict
 * @param {boolean} isRight
 * @param {(Node | string)[]} explanation
 */
function judge(chosen, verdict, isRight, explanation) {
  chosen.className = isRight ? "right" : "wrong";
  verdict.className = `verdict ${chosen.className}`;
  verdict.replaceChildren(...explanation);
}

/**
 * @param {Element} options The list of a), b), c).
 * @param {HTMLDetailsElement} answers Holds an explanation for each.
 */
function askQuestion(options, answers) {
  const explanations = answers.querySelectorAll(":scope > ul > li");
  const verdict = html("p", { class: "verdict", role: "status" });
  [...options.children].forEach((option, index) => {
    const explanation = explanations[index];
    const isRight = explanation.querySelector("strong")?.textContent === "Correcta.";
    const choice = button("", () =>
      judge(choice, verdict, isRight, [...explanation.cloneNode(true).childNodes]),
    );
    choice.append(...option.childNodes);
    option.append(choice);
  });
  options.className = "options";
  answers.replaceWith(verdict);
}

/** @param {HTMLElement} mark It stands before the code, and lists the faulty lines by number. */
function askForTheBug(mark) {
  const listing = mark.nextElementSibling;
  const faulty = (mark.dataset.lines ?? "").split(" ").map(Number);
  const solution = [...document.querySelectorAll("details")].find(
    (details) => mark.compareDocumentPosition(details) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  const verdict = html("p", { class: "verdict", role: "status" });
  const lines = (listing?.textContent ?? "")
    .trimEnd()
    .split("\n")
    .map((line, index) => {
      const isRight = faulty.includes(index + 1);
      const choice = button(line, () => {
        const words = isRight
          ? "Esa es. Abajo tienes la explicación."
          : "El fallo no está en esa línea. Prueba con otra.";
        judge(choice, verdict, isRight, [words]);
        if (isRight && solution) solution.open = true;
      });
      return line.trim() ? choice : html("br");
    });
  mark.append(html("p", {}, html("b", {}, "Elige la línea que falla:")));
  listing?.replaceWith(html("pre", { class: "suspects" }, ...lines), verdict);
}

for (
  let next = document.getElementById("test")?.nextElementSibling;
  next && next.tagName !== "H2";
  next = next.nextElementSibling
) {
  const answers = next.nextElementSibling;
  if (next.tagName === "UL" && answers instanceof HTMLDetailsElement) askQuestion(next, answers);
}
for (const mark of document.querySelectorAll("div")) {
  if (mark.dataset.lines) askForTheBug(mark);
}
