//! The command that opens an output block: `cargo run --example NAME -- ARGS`.

use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub example: String,
    pub args: Vec<String>,
    pub release: bool,
}

impl FromStr for Invocation {
    type Err = String;

    fn from_str(command: &str) -> Result<Invocation, String> {
        let shape = "la orden no nombra ningún ejemplo; se espera «cargo run --example NOMBRE», \
                     con sus argumentos, si los hay, tras «--»";
        let words = shlex::split(command).ok_or("la orden tiene unas comillas sin cerrar")?;
        if words.iter().any(|word| word.starts_with(['|', '<', '>']) || word == "&&") {
            return Err("la orden usa una tubería o una redirección, que no funcionan igual en \
                        todos los sistemas; pasa la entrada como un fichero tras «--»"
                .into());
        }
        let mut words = words.into_iter();
        if words.by_ref().take(2).collect::<Vec<_>>() != ["cargo", "run"] {
            return Err(shape.into());
        }

        let (mut example, mut args, mut release) = (None, Vec::new(), false);
        while let Some(word) = words.next() {
            match word.as_str() {
                "--" => break,
                "--release" | "-r" => release = true,
                "--quiet" | "-q" => {}
                "--example" => example = words.next(),
                _ if word.starts_with("--example=") => example = Some(word[10..].into()),
                _ if word.starts_with('-') => return Err(shape.into()),
                _ => {
                    args.push(word);
                    break;
                }
            }
        }
        args.extend(words);
        Ok(Invocation { example: example.ok_or(shape)?, args, release })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_that_cargo_takes_is_read() {
        for command in [
            "cargo run --example batalla -- \"mi flota.txt\" --pasos",
            "cargo run -q --example=batalla 'mi flota.txt' --pasos",
        ] {
            let Invocation { example, args, .. } = command.parse().unwrap();
            assert_eq!(
                (example.as_str(), args.join("/").as_str()),
                ("batalla", "mi flota.txt/--pasos")
            );
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for command in [
            "ls",
            "cargo run",
            "cargo run --example a --pasos",
            "cargo run --example a < f",
            "cargo \"",
        ] {
            assert!(command.parse::<Invocation>().is_err(), "{command}");
        }
    }
}
