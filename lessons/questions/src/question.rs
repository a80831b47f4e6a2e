//! A question as it is shown. All its texts are plain, and in Spanish.

/// It has one right option.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// The lesson that teaches it.
    pub lesson: u32,
    /// The name of its kind.
    pub title: &'static str,
    /// What is asked.
    pub text: String,
    /// What the text refers to.
    pub figure: Option<Figure>,
    /// Whether the answer is typed. The right one is then a whole number, never negative, and
    /// `options` are not shown: they are the right answer and the known wrong ones.
    pub is_typed: bool,
    /// No two are equal.
    pub options: Vec<Choice>,
    /// The place of the right one.
    pub right: usize,
    /// How to get there, in lines for a fixed-width font.
    pub solution: String,
}

impl Question {
    /// The option that a typed answer means. `None` for any other number, and for what is none.
    pub fn option_typed(&self, answer: &str) -> Option<usize> {
        // A misconception may give decimals, or less than zero.
        let as_written = || answer.trim().replace(',', ".").replace('−', "-");
        let number = typed_number(answer).map_or_else(as_written, |it| it.to_string());
        self.options.iter().position(|option| option.text == number)
    }
}

/// A whole number as people and spreadsheets write it: `1200`, `1 200`, `1.200`, `1200,0`, `=1200.`
pub fn typed_number(answer: &str) -> Option<u64> {
    let bare = answer.trim().trim_start_matches(['=', '+', '\'']).trim_end_matches('.').trim();
    let whole = [",0", ".0", ",00", ".00"].iter().find_map(|it| bare.strip_suffix(it));
    let groups = Vec::from_iter(
        whole.unwrap_or(bare).split(|it: char| it.is_whitespace() || it == '.' || it == ','),
    );
    let are_thousands =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|it| it.len() == 3);
    let is_number = groups.len() == 1 || (are_thousands && !groups[0].starts_with('0'));
    groups.concat().parse().ok().filter(|_| is_number)
}

/// An option.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The answer that it gives.
    pub text: String,
    /// The id of the misconception that leads to it. The right option has none.
    pub mistake: Option<&'static str>,
    /// For whoever chooses it.
    pub feedback: String,
}

/// A table, a map, a board, a drawing or a listing of code.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// For a fixed-width font.
    pub text: String,
    /// The same as an SVG document, where there is one.
    pub svg: Option<String>,
}
