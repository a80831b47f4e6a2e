// What the scripts get from files that the build writes, and the types that they share.

/** A scene's state: the words of its link. */
type State = Record<string, string>;

/** One heading of a lesson with its text. */
type Section = { link: string; page: string; title: string; text: string };

/** The exports of `lessons/web/src/exports.rs`. */
type Exports = {
  memory: WebAssembly.Memory;
  resize_buffer(length: number): void;
  buffer_address(): number;
  answer_request(): number;
};

/** From `crates.js`. */
declare const cratesAsBase64: string;

/** From `search-index.js`. */
declare const searchIndex: Section[];

/** From mdBook's `highlight.js`. */
declare const hljs: { highlightBlock(code: Element): void };
