//! The styles of building, one JSON entry each, and callers' changes to them.

mod entry;
mod interior;

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use serde_json::{Map, Value};

use super::{
    entries::{Entries, LONGEST_ENTRY, entries, fields_of},
    library::Tables,
};
use crate::{
    Error, Result,
    options::{Options, declare_choice},
};
pub use entry::*;
pub use interior::Interior;

pub(super) const ENTRIES: Entries = entries!("style" in "styles");

static TABLE: LazyLock<BTreeMap<&str, Style>> = LazyLock::new(|| {
    ENTRIES.all().map(|(name, entry)| (name, Style::read(entry).expect("a built-in style is well formed"))).collect()
});

declare_choice! {
    /// The name of a built-in style or one of the library, a whole entry, or a change to one that it `extends`.
    StyleChoice, noun = "style", custom = "CustomStyle", names = ENTRIES.names()
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const CUSTOM_STYLE: &str = "
/** A style of the caller's own. With `extends`, a change to another, in which a list replaces a list. */
export type CustomStyle = Style & { extends?: string };";

/// The built-in styles, by name.
pub fn table() -> &'static BTreeMap<&'static str, Style> {
    &TABLE
}

/// The error's path starts at `style`.
pub(crate) fn check(choice: &StyleChoice, library: &Tables) -> Result<()> {
    resolve(choice, library).map(drop).map_err(|error| error.within("style"))
}

pub(crate) fn resolve(choice: &StyleChoice, library: &Tables) -> Result<Cow<'static, Style>> {
    match choice {
        StyleChoice::Named(name) => {
            let own = library.styles.get(name).cloned().map(Cow::Owned);
            own.or(TABLE.get(name.as_str()).map(Cow::Borrowed)).ok_or_else(|| ENTRIES.unknown(name, &library.styles))
        }
        StyleChoice::Custom(fields) => custom(fields_of(fields, LONGEST_ENTRY)?, library).map(Cow::Owned),
    }
}

pub(super) fn custom(mut fields: Map<String, Value>, library: &Tables) -> Result<Style> {
    let mut entry = ENTRIES.take_base(&mut fields, &library.styles)?;
    json_patch::merge(&mut entry, &Value::Object(fields));
    let style = Style::read(entry)?;
    style.check_limits()?;
    check_sense(&style, library)?;
    Ok(style)
}

fn check_sense(style: &Style, library: &Tables) -> Result<()> {
    let Palette { trims, frames, doors, shutters } = &style.palette;
    let lengths = [
        ("walls", style.walls.len()),
        ("roofs", style.roofs.len()),
        ("palette.trims", trims.len()),
        ("palette.frames", frames.len()),
        ("palette.doors", doors.len()),
        ("palette.shutters", shutters.len()),
        ("gables", style.gables.len()),
    ];
    if let Some((path, _)) = lengths.into_iter().find(|&(_, length)| length == 0) {
        return Err(Error::invalid(path, "needs at least one entry"));
    }
    for (list, surfaces) in [
        ("walls", &style.walls),
        ("bases", &style.bases),
        ("roofs", &style.roofs),
        ("chimneys", &style.chimneys),
        ("partyWalls", &style.party_walls),
        ("flatRoofs", &style.flat_roofs),
    ] {
        for (index, surface) in surfaces.iter().enumerate() {
            surface.check(library).map_err(|error| error.within(&format!("{list}[{index}]")))?;
        }
    }
    style.interior.check(library).map_err(|error| error.within("interior"))?;
    library.check_rules(&style.rules)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn resolved(style: Value) -> Result<Style> {
        resolve(&serde_json::from_value(style).unwrap(), &Tables::default()).map(Cow::into_owned)
    }

    #[test]
    fn each_built_in_style_is_also_a_valid_custom_one() {
        for style in table().values() {
            assert_eq!(&resolved(serde_json::to_value(style).unwrap()).unwrap(), style);
        }
    }

    #[test]
    fn a_change_keeps_the_rest_of_its_base() {
        let style = resolved(json!({ "extends": "timber", "chances": { "jetty": 0 } })).unwrap();
        let base = &table()["timber"];
        assert_eq!(style, Style { chances: Chances { jetty: 0.0, ..base.chances }, ..base.clone() });
    }

    #[test]
    fn a_fault_is_named_by_its_path() {
        for (style, path) in [
            (json!({ "extends": "gothic" }), "extends"),
            (json!({ "walls": [] }), "walls"),
            (json!({ "roofs": [{ "material": "tin", "colors": ["#808080"] }] }), "roofs[0].material"),
            (json!({ "palette": { "doors": ["red"] } }), "palette.doors[0]"),
            (json!({ "chances": { "shutters": 2 } }), "chances.shutters"),
        ] {
            assert_eq!(resolved(style).unwrap_err().path, path);
        }
    }
}
