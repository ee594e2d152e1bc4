//! Gives a document's entries the defaults of their themes.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Document;
use crate::{
    Result,
    plan::Library,
    theme::{self, Themed},
};

/// The text of each entry that takes a theme.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Texts<'a> {
    #[serde(borrow)]
    blocks: Vec<&'a RawValue>,
    rows: Vec<&'a RawValue>,
    towns: Vec<&'a RawValue>,
}

/// `given` is the text that the document was read from. A library that is at fault is left for its check to name.
pub fn complete(mut document: Document, given: &str) -> Result<Document> {
    let library = document.pooled_library().unwrap_or_default();
    let Document { blocks, rows, towns, .. } = &mut document;
    let names_theme = blocks.iter().any(has_theme) || rows.iter().any(has_theme) || towns.iter().any(has_theme);
    if names_theme {
        let texts: Texts = serde_json::from_str(given).unwrap_or_default();
        complete_all("blocks", blocks, &texts.blocks, &library)?;
        complete_all("rows", rows, &texts.rows, &library)?;
        complete_all("towns", towns, &texts.towns, &library)?;
    }
    Ok(document)
}

fn has_theme(input: &impl Themed) -> bool {
    input.theme_choice().is_some()
}

fn complete_all<T: Themed>(list: &str, inputs: &mut [T], texts: &[&RawValue], library: &Library) -> Result<()> {
    for (index, (input, text)) in inputs.iter_mut().zip(texts).enumerate() {
        let completed = theme::complete(input, text.get(), library);
        if let Some(completed) = completed.map_err(|error| error.within(&format!("{list}[{index}]")))? {
            *input = completed;
        }
    }
    Ok(())
}
