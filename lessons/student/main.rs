//! `lecciones` without its feature `whole`. It has another name so that each keeps its own file.

fn main() {
    lessons::main();
}
