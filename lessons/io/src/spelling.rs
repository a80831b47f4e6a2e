//! Names as people type them: in any case, without accents, with slips.

/// The text in lower case and without Spanish accents.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for letter in text.to_lowercase().chars() {
        match letter {
            'á' => folded.push('a'),
            'é' => folded.push('e'),
            'í' => folded.push('i'),
            'ó' => folded.push('o'),
            'ú' | 'ü' => folded.push('u'),
            'ñ' => folded.push('n'),
            '\u{300}'..='\u{36f}' => {}
            _ => folded.push(letter),
        }
    }
    folded
}

/// `¿Querías decir «…»?` with the nearest of the names, or nothing if none is near.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    let typed = fold(typed.trim_start_matches('-'));
    let (mut best, mut least) = (None, (typed.len() / 3).clamp(1, 4) + 1);
    for name in names {
        let folded = fold(name.trim_start_matches('-'));
        let begins = typed.len() >= 3 && folded.starts_with(&typed);
        let slips = slips(typed.as_bytes(), folded.as_bytes()).min(if begins { 1 } else { 99 });
        if slips < least {
            (best, least) = (Some(name), slips);
        }
    }
    best.map_or(String::new(), |name| format!("¿Querías decir «{name}»?"))
}

/// The letters to add, drop, change or swap to turn one word into the other.
///
/// The crates that do this would take a fifth of an example's cold build budget.
fn slips(one: &[u8], other: &[u8]) -> usize {
    if one.len().abs_diff(other.len()) > 4 {
        return usize::MAX;
    }
    let width = other.len() + 1;
    let mut table = vec![0; (one.len() + 1) * width];
    for at in 1..table.len() {
        let (i, j) = (at / width, at % width);
        if i == 0 || j == 0 {
            table[at] = i + j;
            continue;
        }
        let changed = table[at - width - 1] + usize::from(one[i - 1] != other[j - 1]);
        table[at] = changed.min(table[at - 1] + 1).min(table[at - width] + 1);
        if i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1] {
            table[at] = table[at].min(table[at - 2 * width - 2] + 1);
        }
    }
    table[table.len() - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_finds_its_name_and_a_stranger_finds_none() {
        let names = ["ismar", "flota", "flota_vacia", "--pasos"];
        for (typed, meant) in [
            ("imsar", "ismar"),
            ("FLOTA_VACÍA", "flota_vacia"),
            ("flo", "flota"),
            ("-paso", "--pasos"),
        ] {
            assert_eq!(suggestion(typed, &names), format!("¿Querías decir «{meant}»?"));
        }
        assert_eq!(suggestion("zanahoria", &names), "");
    }
}
