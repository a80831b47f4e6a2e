//! The scene that plays a script of whole turns, as `turno` does.

use movement::script::Script;
use serde_json::json;

use crate::{Answer, State};

const MOST_SCRIPT_BYTES: usize = 10_000;
const MOST_LINES: usize = 500;

pub fn view(state: State) -> Answer {
    let text = state.text("guion");
    if text.len() > MOST_SCRIPT_BYTES {
        return Err(
            format!("aquí el guion no puede pasar de {MOST_SCRIPT_BYTES} caracteres").into()
        );
    }
    let report = text.parse::<Script>()?.run()?;
    let mut lines: Vec<&str> = report.lines().take(MOST_LINES + 1).collect();
    if let Some(last) = lines.get_mut(MOST_LINES) {
        *last = "… (el resto es demasiado largo para esta página)";
    }
    Ok(json!({ "lines": lines }))
}
