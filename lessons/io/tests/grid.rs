//! Grids as people type and save them.

use lesson_io::{Input, Rows};

/// The grid, then the lines below it.
fn read(text: &str) -> Result<String, String> {
    let input = Input::from_bytes(text.into()).unwrap();
    let mut rows = Rows::new(&input);
    let grid = rows.grid_above_numbers(".*").map_err(|error| error.to_string())?;
    let below =
        std::iter::from_fn(|| rows.next_line()).map(|(_, line)| lesson_io::pair(line, 9, 9));
    Ok(format!("{grid}{:?}", below.map(|pair| pair.unwrap().unwrap()).collect::<Vec<_>>()))
}

#[test]
fn every_way_of_saving_a_grid_reads_the_same() {
    for text in [
        "...\n.*.\n\n1 3",
        "...\n.*.\n1 3",
        "\t\n...\t\n \n.*.\n\t\n\n(1, 3)\n\n",
        "Tablero 1\n\n…\n.*.\n\n1;3",
        ". . .\n.\u{a0}* .\n\n1 3",
        "\".\",\".\",\".\"\n\"\",\"*\",\"\"\n\n\"1\",\"3\"",
        "Tablero;;\n;;\n;*;\n;;\n1;3;",
        "\t\t\n\t*\t\n\t\t\n1\t3\t",
        "...;\n.*.;\n\n1;3",
        "Tablero;\n;\n...;\n.*.;\n;\n1;3",
        "Tablero,,,,\n,,,,\n,.,.,.,\n,.,*,.,\n,,,,\n,,,,\n1,3,,,",
        ".;;.\n;*;\n\n1;3",
        "```text\n...\n.*.\n\n1 3\n```",
    ] {
        assert_eq!(read(text).as_deref(), Ok("...\n.*.\n[(1, 3)]"), "{text:?}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    for (text, message) in [
        ("...\n\n.*", "línea 3: la fila tiene 2 casillas y debería tener 3"),
        ("x..\n...", "línea 1: «x» no es una casilla"),
        ("...\n1*.", "línea 2: «1» no es una casilla"),
        (".;**;.", "línea 1: «**» no es una casilla"),
        (" \n", "falta el tablero"),
        (&".".repeat(4001), "línea 1: el tablero supera el límite"),
        (&".\n".repeat(4001), "línea 4001: el tablero supera el límite"),
    ] {
        let got = read(text).unwrap_err();
        assert!(got.starts_with(message), "{got}");
    }
}
