//! Whole numbers as people and spreadsheets write them.

/// Whether the text is meant as a number, be it a valid count or not.
pub fn looks_numeric(text: &str) -> bool {
    let text = text.trim_start_matches(['-', '+', '−', '–', '.', ',']);
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ".,eE+".contains(c))
        && !text.ends_with(['e', 'E'])
}

/// Reads a whole number within a range. An error is the cause, in Spanish.
pub fn number(text: &str, range: std::ops::RangeInclusive<u64>) -> Result<u64, String> {
    let (least, most) = range.into_inner();
    match count(text, u64::MAX) {
        Ok(number) if least <= number && number <= most => Ok(number),
        Ok(_) => Err(format!("«{text}» no está entre {least} y {most}")),
        Err(cause) => Err(format!("{cause}; debe estar entre {least} y {most}")),
    }
}

/// Reads a whole number up to `most`. An error is the Spanish cause.
///
/// `5,0`, `1 000` and `1.000.000` can mean only one thing; `1.000` can mean two.
pub fn count(text: &str, most: u64) -> Result<u64, String> {
    let refuse = |cause: &str| Err(format!("«{text}» {cause}"));
    if !looks_numeric(text) {
        return refuse("no es un número");
    }
    if text.starts_with(['-', '−', '–']) {
        return refuse("es un número negativo");
    }
    if text.contains(['e', 'E']) {
        return refuse("está en notación científica; escríbelo con todas sus cifras");
    }

    let digits = text.strip_prefix('+').unwrap_or(text);
    let groups: Vec<&str> = digits.split(|c: char| !c.is_ascii_digit()).collect();
    let marks: Vec<char> = digits.chars().filter(|c| !c.is_ascii_digit()).collect();
    let in_threes = matches!(groups[0].len(), 1..=3) && groups[1..].iter().all(|g| g.len() == 3);
    let whole = match (&groups[..], &marks[..]) {
        (_, ['.' | ',']) if in_threes && groups[0] != "0" => {
            return refuse(
                "puede llevar decimales o separador de miles; escríbelo solo con cifras",
            );
        }
        ([whole, decimals], ['.' | ',']) if decimals.bytes().all(|digit| digit == b'0') => {
            format!("0{whole}")
        }
        (_, ['.' | ',']) => return refuse("no es un número entero"),
        (_, []) => digits.into(),
        _ if in_threes && marks.iter().all(|&mark| mark == marks[0]) => groups.concat(),
        _ => return refuse("no es un número entero escrito solo con cifras"),
    };
    match whole.parse() {
        Ok(number) if number <= most => Ok(number),
        _ => refuse(&format!("es demasiado grande: el máximo es {most}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_can_mean_one_number_is_read() {
        for (text, number) in
            [("007", 7), ("+5", 5), ("5,00", 5), ("1\u{a0}000", 1000), ("2.000.000", 2_000_000)]
        {
            assert_eq!(count(text, 2_000_000), Ok(number));
        }
    }

    #[test]
    fn the_rest_is_refused_by_its_cause() {
        for (text, cause) in [
            ("1.000", "miles"),
            ("12,345", "miles"),
            ("4,5", "entero"),
            (".5", "entero"),
            ("1.000,000", "entero"),
            ("5 0", "entero"),
            ("−6", "negativo"),
            ("1E+9", "científica"),
            ("O", "no es un número"),
            ("101", "el máximo es 100"),
            ("99999999999999999999999", "el máximo es 100"),
        ] {
            assert!(count(text, 100).unwrap_err().contains(cause), "{text}");
        }
    }
}
