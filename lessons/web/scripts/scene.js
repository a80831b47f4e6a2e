// What all scenes share: a state that lives in the link, and asking the crates what it shows.
/* exported Scene */
"use strict";

/** @template View What the crates answer for this scene. */
class Scene {
  static LINK = "#escena&";
  engine = new Engine();
  /** Requests wait their turn, so that each starts from the state that the last one left. */
  queue = Promise.resolve();
  /** @type {((view: View | undefined) => void)[]} The view is missing after an error. */
  observers = [];
  trouble = html("p", { class: "trouble", role: "alert" });
  body = html("div", { class: "stack" });

  /**
   * @param {string} title
   * @param {State} usual What the lesson's own settings are laid over.
   */
  constructor(title, usual) {
    this.root = /** @type {HTMLElement} */ (document.getElementById("escena"));
    this.initial = {
      ...usual,
      ...Object.fromEntries(new URLSearchParams(this.root.dataset.state)),
    };
    /** @type {State} */
    this.state = this.initial;
    const shared = html("p", { class: "note", role: "status" });
    const share = async () => {
      this.saveLink();
      const isCopied = await copyText(location.href);
      shared.textContent = isCopied
        ? "Enlace copiado."
        : "Copia el enlace de la barra de direcciones.";
    };
    const footer = [
      button("Copiar el enlace", share),
      button("Restablecer", () => this.replace(this.initial)),
    ];
    const heading = html("h3", {}, html("small", {}, "Pruébalo"), " ", title);
    this.root.replaceChildren(heading, this.trouble, this.body, row(...footer), shared);
    this.observers.push(() => shared.replaceChildren());
  }

  /**
   * @param {Node[]} parts
   * @param {(view: View) => void} draw
   */
  start(parts, draw) {
    this.body.append(...parts);
    this.observers.push((view) => view && draw(view));
    addEventListener("hashchange", () => this.followLink());
    if (!this.followLink()) this.enqueue(() => this.show(this.initial, {}));
  }

  /** @returns {boolean} Whether the link holds a state. */
  followLink() {
    if (!location.hash.startsWith(Scene.LINK)) return false;
    const linked = Object.fromEntries(new URLSearchParams(location.hash.slice(Scene.LINK.length)));
    this.enqueue(async () => {
      await this.show({ ...this.initial, ...linked }, {});
      if (!this.trouble.textContent && linked.fin === undefined) {
        this.trouble.textContent = "El enlace parece cortado, y puede que le falte algo.";
      }
      this.root.scrollIntoView();
    });
    return true;
  }

  /** The last word tells a whole link from one that a messaging app has cut short. */
  saveLink() {
    const words = Object.entries(this.state).filter(([key]) => key !== "fin");
    try {
      history.replaceState(null, "", `${Scene.LINK}${new URLSearchParams(words)}&fin=1`);
    } catch {
      // Safari limits how often the address may change. The next change will catch up.
    }
  }

  /**
   * @param {State | ((state: State) => State)} changes
   * @param {State} once Words for this request alone, which stay out of the link.
   */
  change(changes, once = {}) {
    this.enqueue(async () => {
      await this.show(
        { ...this.state, ...(typeof changes === "function" ? changes(this.state) : changes) },
        once,
      );
      this.saveLink();
    });
  }

  /** @param {State} state */
  replace(state) {
    this.enqueue(async () => {
      await this.show(state, {});
      this.saveLink();
    });
  }

  /** @param {() => Promise<void>} job */
  enqueue(job) {
    this.root.setAttribute("aria-busy", "true");
    const done = this.queue
      .then(job)
      .catch(console.error)
      .then(() => {
        if (this.queue === done) this.root.setAttribute("aria-busy", "false");
      });
    this.queue = done;
  }

  /**
   * @param {State} state
   * @param {State} once
   */
  async show(state, once) {
    const answer = /** @type {View & { error?: string }} */ (
      await this.engine.ask(this.root.dataset.scene ?? "", { ...state, ...once })
    );
    this.state = { ...state };
    const cause = answer.error?.replace(/^./, (it) => it.toUpperCase()).replace(/\.?$/, ".");
    this.trouble.textContent = cause ?? "";
    this.root.classList.toggle("stale", Boolean(answer.error));

    // Parts are drawn anew, so the keyboard's place is found again by name.
    const focused = document.activeElement?.getAttribute("data-key");
    this.observers.forEach((observer) => observer(answer.error ? undefined : answer));
    if (focused && document.activeElement === document.body) {
      const places = [...this.root.querySelectorAll("[data-key]")];
      const place = places.find((it) => it.getAttribute("data-key") === focused) ?? places[0];
      /** @type {HTMLElement | undefined} */ (place)?.focus({ preventScroll: true });
    }
  }
}
