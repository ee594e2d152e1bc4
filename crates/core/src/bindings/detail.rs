//! The detail of a scene or an export whose caller names none.

use serde_json::json;
use wasm_bindgen::JsValue;

use super::convert::{read_or_default, to_json};
use crate::{ErrorCode, Result, Warning, options::Options};

/// Runs `build` with the options. If they name no `detail` and the usual one is too much for the document, it is built
/// as massing instead, and the warning says so.
pub fn at_most_usual<O: Options + Default, T>(
    options: &JsValue,
    build: impl Fn(&O) -> Result<T>,
) -> Result<(T, Option<Warning>)> {
    let refusal = match build(&read_or_default(options)?) {
        Err(error) if error.code == ErrorCode::TooLarge && error.path == "detail" => error,
        outcome => return outcome.map(|built| (built, None)),
    };
    let mut plainer = to_json(options)?;
    if !plainer["detail"].is_null() {
        return Err(refusal);
    }
    plainer["detail"] = json!("massing");
    let message = "There is too much for the usual detail, so buildings are walls and roofs only; \
                   a part of the document, or tiles, can have more.";
    Ok((build(&O::read(plainer)?)?, Some(Warning::new("lessDetail", message))))
}
