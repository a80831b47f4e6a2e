//! What the book's scenes compute. The scripts only draw the answers.
//!
//! A scene has no memory here. Its whole state is the few words of its link, and each request
//! gets all that there is to show for them.

mod battles;
mod cuts;
mod exports;
mod mines;
mod moves;
mod state;
mod turns;

use serde_json::{Value, json};

use crate::state::State;

/// A scene's view, or the cause in Spanish of why there is none.
type Answer<T = Value> = Result<T, Box<dyn std::error::Error>>;

/// From `{"scene": NAME, "state": {KEY: TEXT}}` to the scene's view, or to `{"error": TEXT}`.
fn answer(request: &Value) -> Value {
    let state = State(&request["state"]);
    let view = match request["scene"].as_str() {
        Some("batalla") => battles::view(state),
        Some("movimiento") => moves::view(state),
        Some("turno") => turns::view(state),
        Some("buscaminas") => mines::view(state),
        Some("hackenbush") => cuts::view(state),
        _ => Err("esa escena no existe".into()),
    };
    view.unwrap_or_else(|cause| json!({ "error": lesson_io::Error::new(cause).to_string() }))
}

#[cfg(test)]
mod tests {
    use lesson_io::Random;

    use super::*;

    #[test]
    fn any_link_gets_a_view_or_a_message() {
        let keys = "a b orden paso origen destino guion nivel semilla jugadas logica ver figura \
                    modo bando empieza cortes nueva quitar";
        let texts = "|0|1|2|99|-1|1.2|0.1.v|7.7.a|0.1.2|a0|a0.b3.a80|a81|4I|2B 2F|é|v(a;r)|((|a|b|\
                     jugar|reducir|rojo|rival|experto|riesgo|pista|turno 1|4294967295D";
        let (texts, mut random) = (texts.split('|').collect::<Vec<_>>(), Random::new(1));
        for scene in ["batalla", "movimiento", "turno", "buscaminas", "hackenbush"] {
            let mut views = 0;
            for _ in 0..400 {
                let mut state = json!({ "a": "1I", "b": "1F", "origen": "0.1.2", "destino": "3.0.1", "guion": "rutas 0-1\nturno" });
                for key in keys.split_whitespace() {
                    if random.below(5) == 0 {
                        state[key] = texts[random.below(texts.len())].into();
                    }
                }
                let view = answer(&json!({ "scene": scene, "state": state }));
                assert_ne!(view["error"], "");
                views += usize::from(view["error"].is_null());
            }
            assert!((1..400).contains(&views), "{scene}: {views}");
        }
    }
}
