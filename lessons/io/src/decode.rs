//! From the bytes of a file, whatever saved it, to text with line feeds.

/// What Windows-1252 puts at 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, &'static str> {
    let text = match bytes[..] {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
            return Err("es un libro de hoja de cálculo, un documento o un zip, y no texto; \
                        guárdalo como CSV o como texto sin formato");
        }
        [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err("es texto con formato (RTF); guárdalo como texto sin formato");
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).unwrap_or_else(|error| mixed(error.as_bytes())),
    };
    if text.contains('\0') {
        return Err("no parece texto; guárdalo como texto en UTF-8");
    }
    Ok(with_line_feeds(text))
}

/// Takes the bytes, so that a large board is not held three times over.
fn utf16(bytes: Vec<u8>, unit: fn([u8; 2]) -> u16) -> Result<String, &'static str> {
    let broken = "es texto UTF-16 cortado o dañado; guárdalo otra vez, en UTF-8";
    let (pairs, []) = bytes.as_chunks() else { return Err(broken) };
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.or(Err(broken))?);
    }
    Ok(text)
}

/// Windows-1252, keeping whatever is valid UTF-8: a file may have been through two editors.
fn mixed(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            text.push(match byte {
                0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
                _ => char::from(byte),
            });
        }
    }
    text
}

/// Line feeds for every line end, and no byte-order mark.
fn with_line_feeds(text: String) -> String {
    if !text.starts_with('\u{feff}') && !text.contains('\r') {
        return text;
    }
    let mut fed = String::with_capacity(text.len());
    for (index, piece) in text.trim_start_matches('\u{feff}').split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            fed.push('\n');
        }
        fed.push_str(piece);
    }
    fed
}

/// Drops what pasting and joining files leave unseen: marks, zero-width spaces and Ctrl-Z.
pub(crate) fn without_invisibles(mut text: String) -> String {
    if !text.is_ascii() || text.contains('\u{1a}') {
        text.retain(|c| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}'));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let saved = "Orión –\r\n1\r2\n";
        let marked = format!("\u{feff}{saved}");
        for bytes in [
            saved.into(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            b"Ori\xf3n \x96\r\n1\r\n2\r\n\x1a".to_vec(),
        ] {
            assert_eq!(decode(bytes).map(without_invisibles).as_deref(), Ok("Orión –\n1\n2\n"));
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        for (bytes, cause) in [
            (&b"PK\x03\x04\x14\0"[..], "CSV"),
            (b"{\\rtf1", "RTF"),
            (b"\xff\xfe1\x002", "UTF-16"),
            (b"\x7fELF\0\0", "no parece texto"),
        ] {
            assert!(decode(bytes.to_vec()).unwrap_err().contains(cause), "{cause}");
        }
    }
}
