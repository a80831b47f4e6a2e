//! A fleet as text, `3I 2B 2F`, in both directions.

use std::fmt;
use std::str::FromStr;

use crate::{Fleet, Role};

// ANCHOR: display
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return write!(f, "-");
        }
        let mut separator = "";
        for role in Role::ALL {
            if self[role] > 0 {
                write!(f, "{separator}{}{}", self[role], role.letter())?;
                separator = " ";
            }
        }
        Ok(())
    }
}
// ANCHOR_END: display

/// Reads groups in any order and either case, or `-` for the empty fleet.
impl FromStr for Fleet {
    type Err = ParseFleetError;

    fn from_str(text: &str) -> Result<Fleet, ParseFleetError> {
        let mut fleet = Fleet::EMPTY;
        match text.trim() {
            "-" => return Ok(fleet),
            "" => return Err(ParseFleetError("no hay ninguna flota; la vacía es «-»".into())),
            _ => {}
        }
        for group in text.split_whitespace() {
            let (count, role) = read_group(group)
                .map_err(|cause| ParseFleetError(format!("en «{group}», {cause}")))?;
            if fleet[role] > 0 {
                return Err(ParseFleetError(format!("la letra {} se repite", role.letter())));
            }
            fleet[role] = count;
        }
        Ok(fleet)
    }
}

/// Reads `3I` as three interceptors.
fn read_group(group: &str) -> Result<(u32, Role), &'static str> {
    for role in Role::ALL {
        let letters = [role.letter(), role.letter().to_ascii_lowercase()];
        if let Some(count) = group.strip_suffix(letters) {
            return match count.parse() {
                Ok(count) => Ok((count, role)),
                Err(_) => Err("la cantidad debe ser un entero de 0 a 4294967295, solo con cifras"),
            };
        }
    }
    Err("falta una de las letras I, B, F, D o # tras la cantidad")
}

/// Why a text is not a fleet. It displays as a Spanish message.
#[derive(Debug, PartialEq, Eq)]
pub struct ParseFleetError(String);

impl fmt::Display for ParseFleetError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseFleetError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_and_case_do_not_matter() {
        assert_eq!(" 1# 4f  5I ".parse(), Ok(Fleet::new([5, 0, 4, 0, 1])));
        assert_eq!("-".parse(), Ok(Fleet::EMPTY));
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in [
            ("5I 6X", "en «6X», falta una de las letras"),
            ("5", "en «5», falta una de las letras"),
            ("F", "en «F», la cantidad"),
            ("-6B", "en «-6B», la cantidad"),
            ("4294967296I", "de 0 a 4294967295"),
            ("2I 3i", "la letra I se repite"),
            (" ", "no hay ninguna flota"),
        ] {
            let message = text.parse::<Fleet>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    #[test]
    fn only_the_roles_with_ships_are_written() {
        assert_eq!(Fleet::new([5, 0, 4, 0, 1]).to_string(), "5I 4F 1#");
        assert_eq!(Fleet::EMPTY.to_string(), "-");
    }
}
