//! Other programs' text, made safe and short enough to show.

const MOST_WIDTH: usize = 200;

/// The text with no control character that could steer a terminal, and not too long.
pub fn one_line(text: &str) -> String {
    let harmless = |letter: char| match letter {
        '\t' | '\n' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    let mut line: String = text.chars().take(MOST_WIDTH).map(harmless).collect();
    if text.chars().nth(MOST_WIDTH).is_some() {
        line.push('…');
    }
    line
}

/// The first lines of a text, indented.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.trim_end().lines();
    let mut shown = String::new();
    for line in lines.by_ref().take(most_lines) {
        shown += format!("    {}", one_line(line)).trim_end();
        shown.push('\n');
    }
    if lines.next().is_some() { shown + "    …\n" } else { shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_and_disarmed() {
        assert_eq!(excerpt("a\u{1b}[2J\n\nb\nc\n", 3), "    a\u{fffd}[2J\n\n    b\n    …\n");
        assert_eq!(one_line(&"é".repeat(201)), "é".repeat(200) + "…");
    }
}
