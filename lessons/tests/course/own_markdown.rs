//! `verificar` on an instructor's own Markdown.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, lecciones, run};

const EMPTY_SIDE: &str =
    "```console\n$ cargo run --example batalla -- f.txt\nVictoria de b. Quedan: 2D.\n```\n";

/// A folder with `notas.md`, and the `f.txt` that it names.
struct Notes(TempDir);

impl Notes {
    fn new(markdown: impl AsRef<[u8]>) -> Notes {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("notas.md"), markdown).unwrap();
        fs::write(folder.path().join("f.txt"), "-\n2D\n").unwrap();
        Notes(folder)
    }

    fn verify(&self, options: &[&str]) -> Run {
        run(lecciones(&["verificar"]).arg(self.0.path().join("notas.md")).args(options), "")
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }
}

#[test]
fn notes_pass_however_they_were_saved_and_may_hold_other_code() {
    let text =
        format!("\u{feff}# Día 1\n\n[Arriba](#día-1)\n\n```rust\nlet x;\n```\n\n{EMPTY_SIDE}");
    let utf16: Vec<u8> =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert!(Notes::new(bytes).verify(&[]).output().contains("correctas: 2. Fallidas: 0."));
    }
}

#[test]
fn a_word_or_a_drawing_of_the_same_name_does_not_hide_the_courses_data() {
    let game = "hackenbush -- --figura bambu --jugadas lessons/data/partida-bambu.txt";
    let drawing = "valor -- lessons/data/flores.txt --svg f.svg";
    for command in [game, drawing] {
        let notes = Notes::new(format!("```console\n$ cargo run --example {command}\n...\n```\n"));
        for name in ["bambu", "f.svg"] {
            fs::write(notes.0.path().join(name), "").unwrap();
        }
        assert!(notes.verify(&[]).output().contains("correctas: 1. Fallidas: 0."));
    }
}

#[test]
fn each_fault_is_reported_with_its_line() {
    for (old, new, line, complaint) in [
        ("2D.", "2D. ", 3, "- Victoria de b. Quedan: 2D.·"),
        ("de b", "de\u{a0}b", 3, "de⟨U+00A0⟩b"),
        ("de b", "de \u{200b}b", 3, "⟨U+200B⟩"),
        ("2D.\n", "2D.\n\n", 4, "no escribe lo que dice el texto"),
        ("batalla", "batala", 2, "¿Querías decir «batalla»?"),
        ("cargo run --example", "./", 2, "no nombra ningún ejemplo"),
        ("--", "< --", 2, "redirección"),
        ("f.txt", "g.txt", 2, "el programa falla"),
        ("console", "console rechazo", 2, "acepta la entrada"),
        ("$ ", "", 1, "debe empezar por"),
        ("```console", "[a](#nada)\n```console", 1, "ningún apartado"),
        ("```console", "[a][nada]\n```console", 1, "ningún fichero"),
        ("```console", "<!-- extracto: f.txt -->\n\nHola\n```console", 1, "falta su bloque"),
        ("```console", "<!-- extracto: f.txt#x -->\n```\n```\n```console", 2, "faltan las marcas"),
    ] {
        let notes = Notes::new(EMPTY_SIDE.replacen(old, new, 1));
        notes.verify(&[]).assert_failed(&[&format!("notas.md, línea {line} "), complaint]);
    }
}

#[test]
fn updating_keeps_margins_line_ends_and_all_else() {
    let whole =
        format!("\u{feff}Uno  \n\n{}\nDos\n\n{EMPTY_SIDE}Fin", textwrap::indent(EMPTY_SIDE, "> "));
    let whole = whole.replace('\n', "\r\n");
    let notes = Notes::new(
        whole.replacen("> Victoria de b. Quedan: 2D.\r\n", "", 1).replace("2D.", "x\r\ny"),
    );
    assert!(notes.verify(&["--actualizar"]).stderr.contains("actualizados: 2."));
    assert_eq!(notes.read("notas.md"), whole);
}

#[test]
fn a_transcript_passes_as_it_was_pasted_and_still_fails_when_wrong() {
    let cargo = "   Compiling battle v0.1.0 (C:\\curso\\battle)\nwarning: unused import\n\n    \
                 Finished `dev` profile in 0.5s\n     Running `target\\debug\\batalla.exe f.txt`\n";
    for (fence, typed, after) in [
        ("console", "$ cargo run -q -p battle --example batalla -- f.txt\n".into(), ""),
        (
            "console",
            format!("$ cargo run --package=battle --example batalla f.txt\n{cargo}"),
            "$\n",
        ),
        (
            "powershell",
            format!("PS C:\\Mi curso> cargo run --example batalla -- .\\f.txt\n{cargo}"),
            "PS C:\\Mi curso>\n",
        ),
        ("console", "C:\\curso>cargo run --example batalla -- f.txt\n".into(), ""),
        ("console", "PS> cargo run `\n>> --example batalla -- f.txt\n...\n".into(), "...\n"),
        ("sh", "ana@aula:~/curso$ cargo run --example batalla -- f.txt\n".into(), ""),
        ("console", "ana@mac curso % cargo run --example batalla -- f.txt\n".into(), ""),
    ] {
        let right = format!("```{fence}\n{typed}Victoria de b. Quedan: 2D.\n{after}```\n");
        assert!(Notes::new(&right).verify(&[]).output().contains("correctas: 1. Fallidas: 0."));
        let wrong = Notes::new(right.replace("2D", "3D"));
        wrong.verify(&[]).assert_failed(&["- Victoria de b. Quedan: 3D."]);
        wrong.verify(&["--actualizar"]).output();
        assert_eq!(wrong.read("notas.md"), right);
    }
    Notes::new(EMPTY_SIDE.replace("run", "run -p fleets")).verify(&[]).assert_failed(&["«battle»"]);
}

#[test]
fn what_is_left_out_stays_out_and_what_is_shown_keeps_its_order() {
    let block = |lines: &str| format!("```console\n$ cargo run --example flota\n{lines}```\n");
    Notes::new(block("...\nNaves: 7\n…\n")).verify(&[]).output();
    for wrong in ["...\nPoder: 73\n...\nNaves: 7\n...\n", "Naves: 7\n...\n", "...\nNaves: 7\n"] {
        Notes::new(block(wrong)).verify(&[]).assert_failed(&["no escribe"]);
    }
    let notes = Notes::new(block("...\nPoder: 37\n...\n"));
    notes.verify(&["--actualizar"]).output();
    assert_eq!(notes.read("notas.md"), block("...\nPoder: 73\n...\n"));
}

#[test]
fn figures_are_checked_only_in_notes_that_ask_for_it() {
    let prose = format!("{EMPTY_SIDE}\nTiene 324 de poder, y 2 × 90 = 180 de casco.\n");
    Notes::new(prose.replace("180", "181")).verify(&[]).output();
    let prose = prose + "\n<!-- cifras: poder 2D -->\n";
    Notes::new(&prose).verify(&[]).output();
    for (old, new, complaint) in [
        ("324", "325", "línea 6 (cifra: 325)"),
        ("180", "181", "la cuenta no sale"),
        ("poder 2D", "podr 2D", "no se puede calcular"),
    ] {
        Notes::new(prose.replace(old, new)).verify(&[]).assert_failed(&[complaint]);
    }
}

#[test]
fn a_change_must_name_something_in_the_course() {
    let notes = |change| Notes::new(format!("<!-- cambio: {change} -->\n{EMPTY_SIDE}"));
    notes("fleets/src/role.rs: Bomber => 16 → Bomber => 17").verify(&[]).output();
    notes("fleets/src/role.rs: Bomber → Bombardero").verify(&[]).assert_failed(&["solo una"]);
    notes("../fuera.rs: → x").verify(&[]).assert_failed(&["dentro del curso"]);
}

#[test]
fn json_and_junit_carry_the_failure_as_text() {
    let notes = Notes::new(EMPTY_SIDE.replace("2D.", "<b>&\u{1}"));
    let junit = notes.0.path().join("informe.xml");
    let verified = notes.verify(&["--json", "--junit", junit.to_str().unwrap()]);
    verified.assert_failed(&[]);

    let report: Value = serde_json::from_str(&verified.stdout).unwrap();
    let check = &report["comprobaciones"][0];
    assert_eq!((&report["correcto"], &check["linea"]), (&false.into(), &3.into()));
    assert_eq!(check["obtenido"], "Victoria de b. Quedan: 2D.\n");
    let xml = notes.read("informe.xml");
    assert!(
        xml.contains(r#"tests="1" failures="1""#) && xml.contains("&lt;b&gt;&amp;⟨U+0001⟩"),
        "{xml}"
    );
}

#[test]
fn a_block_that_is_not_plainly_whole_is_never_rewritten() {
    let stale = EMPTY_SIDE.replace("2D", "9D");
    let open = stale.strip_suffix("```\n").unwrap();
    for (text, line) in [
        (format!("{open}\nMis notas.\n"), 1),
        (format!("{open}``\n\nMis notas.\n\n{stale}"), 1),
        (format!("{open}\nMis notas.\n\n```\nun bloque\n```\n"), 9),
        (format!("{open}~~~\n\nMis notas.\n\n```\n"), 4),
        (format!("{open}\n## Mis notas\n\n```\n"), 5),
        (format!("> {}\n> Mis notas.\n\nMás.\n", open.trim_end().replace('\n', "\n> ")), 1),
    ] {
        let notes = Notes::new(&text);
        notes.verify(&["--actualizar"]).assert_refused(&format!("línea {line}:"));
        assert_eq!(notes.read("notas.md"), text);
    }
}

#[test]
fn what_is_not_checked_is_listed_and_written_anchors_are_found() {
    let rest = "```sh\n$ python3 div.py\n9\n```\n\n<a name='Uno'></a>\n\n## Dos {#dos}\n\n\
                [a](#Uno) [b](#dos) [c](#top) [d](https://example.org)\n";
    let mixed = EMPTY_SIDE.replace("console\n", "sh\n$ cd curso\n");
    let report = Notes::new(format!("{mixed}\n{rest}")).verify(&[]).output();
    for words in
        ["línea 2: «cd curso»", "línea 8: «python3 div.py»", "example.org", "correctas: 4."]
    {
        assert!(report.contains(words), "{report}");
    }
}
