//! Themes: what kind of place a town, a block or a row is. Each is one JSON entry, which a caller may extend.

mod arches;
mod defaults;
mod entry;
mod furnishing;
mod garden;
mod land;
mod siting;
mod street;

use std::{
    cell::RefCell,
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use serde_json::{Map, Value};

use crate::{
    Error, Result,
    options::{Json, Options, declare_choice},
    plan::{
        Library,
        entries::{Entries, LONGEST_ENTRY, entries, fields_of},
    },
};
pub use arches::Arches;
pub(crate) use defaults::{Themed, complete, with_defaults};
pub use entry::*;
pub use furnishing::*;
pub use garden::*;
pub(crate) use land::pick_species;
pub use land::{Countryside, Crop};
pub use siting::HouseSiting;
pub use street::*;

/// The first is the default, and gives the others whatever they leave out.
const ENTRIES: Entries = entries!("theme": "oldTown" "modern" "suburb" "mediterranean");
/// The most themes that a chain of `extends` may pass through. A longer one leads round in a circle.
const LONGEST_CHAIN: usize = 16;
/// Callers' themes that stay read. Every block of a town asks for its theme, several times over.
const MOST_REMEMBERED: usize = 32;

type Fields = Map<String, Value>;

static TABLE: LazyLock<Vec<(&str, Arc<Theme>)>> = LazyLock::new(|| {
    let read = |name| read(built_in(name).expect("it is listed")).expect("a built-in theme is well formed");
    ENTRIES.names().into_iter().map(|name| (name, Arc::new(read(name)))).collect()
});

thread_local! {
    /// By the text of the choice, and the fingerprint of the library.
    static REMEMBERED: RefCell<BTreeMap<(String, u64), Arc<Theme>>> = RefCell::default();
}

/// The built-in themes, the default first.
pub fn table() -> impl Iterator<Item = (&'static str, &'static Theme)> {
    TABLE.iter().map(|(name, theme)| (*name, &**theme))
}

/// The default.
pub fn old_town() -> &'static Theme {
    &TABLE[0].1
}

/// The theme of an input that has been checked.
#[doc(hidden)]
pub fn of(choice: Option<&ThemeChoice>, library: &Library) -> Arc<Theme> {
    resolve(choice, library).unwrap_or_else(|_| TABLE[0].1.clone())
}

/// The error's path starts at `theme`, or at `library` for an entry of that.
#[doc(hidden)]
pub fn resolve(choice: Option<&ThemeChoice>, library: &Library) -> Result<Arc<Theme>> {
    let Some(choice) = choice else { return Ok(TABLE[0].1.clone()) };
    let (entry, name) = match choice {
        ThemeChoice::Custom(entry) => (entry, None),
        ThemeChoice::Named(name) => match own(library).get(name) {
            Some(entry) => (entry, Some(name)),
            None => {
                let found = TABLE.iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone());
                return found.ok_or_else(|| ENTRIES.unknown(name, own(library)).within("theme"));
            }
        },
    };
    let key = (name.map_or(entry.text(), String::as_str).to_owned(), library.fingerprint());
    if let Some(theme) = REMEMBERED.with_borrow(|known| known.get(&key).cloned()) {
        return Ok(theme);
    }
    library.check()?;
    let path = name.map_or("theme".to_owned(), |name| format!("library.themes.{name}"));
    let theme = Arc::new(custom(entry, name, library).map_err(|error| error.within(&path))?);
    REMEMBERED.with_borrow_mut(|known| {
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.insert(key, theme.clone());
    });
    Ok(theme)
}

/// Checks every theme of a library, used or not.
pub(crate) fn check_library(library: &Library) -> Result<()> {
    own(library).keys().try_for_each(|name| resolve(Some(&name.as_str().into()), library).map(drop))
}

fn own(library: &Library) -> &BTreeMap<String, Json> {
    static NONE: BTreeMap<String, Json> = BTreeMap::new();
    library.entries().map_or(&NONE, |entries| &entries.themes)
}

fn custom(entry: &Json, name: Option<&String>, library: &Library) -> Result<Theme> {
    let mut fields = extended(entry, library, LONGEST_CHAIN)?;
    if let Some(name) = name.filter(|_| !entry.fields().contains_key("name")) {
        fields.insert("name".into(), name.as_str().into());
    }
    let theme = read(fields)?;
    theme.check_limits()?;
    theme.check_sense(library)?;
    Ok(theme)
}

/// With `extends`, a caller's entry is a change to that theme, at any depth. Without, it replaces whole fields.
fn extended(entry: &Json, library: &Library, steps_left: usize) -> Result<Fields> {
    let mut fields = fields_of(entry, LONGEST_ENTRY)?;
    // The order of districts decides which wards they get, and that of a JSON object's keys must not.
    if let Some(Value::Object(districts)) = fields.get_mut("districts") {
        districts.sort_keys();
    }
    let Some(base) = fields.shift_remove("extends") else {
        fields.entry("name").or_insert_with(|| "custom".into());
        return Ok(over_default(fields));
    };
    let name = base.as_str().unwrap_or_default();
    let base = match (built_in(name), own(library).get(name)) {
        (Some(base), _) => base,
        (None, Some(_)) if steps_left == 0 => return Err(Error::invalid("extends", "leads round in a circle")),
        (None, Some(base)) => extended(base, library, steps_left - 1)?,
        (None, None) => return Err(ENTRIES.unknown(name, own(library)).within("extends")),
    };
    let mut merged = Value::Object(base);
    json_patch::merge(&mut merged, &fields.into());
    Ok(as_fields(merged))
}

fn built_in(name: &str) -> Option<Fields> {
    let (_, text) = ENTRIES.texts.iter().find(|entry| entry.0 == name)?;
    Some(over_default(serde_json::from_str(text).expect("a built-in theme is an object")))
}

/// A theme's street and names are changes to the default's, so that it can give one finish, one width or one list.
fn over_default(mut fields: Fields) -> Fields {
    let mut all: Fields = serde_json::from_str(ENTRIES.texts[0].1).expect("a built-in theme is an object");
    for field in ["street", "names"] {
        fields.shift_remove(field).into_iter().for_each(|changes| json_patch::merge(&mut all[field], &changes));
    }
    all.extend(fields);
    all
}

/// Fills in each special siting and garden from the usual one.
fn read(mut fields: Fields) -> Result<Theme> {
    let garden = fields.get("garden").cloned().unwrap_or_default();
    for own in fields.get_mut("gardens").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut) {
        let change = std::mem::replace(own, garden.clone());
        json_patch::merge(own, &change);
    }
    let usual = fields.get("siting").cloned().map(as_fields).unwrap_or_default();
    let fill = |siting: &mut Value| {
        if let Value::Object(own) = siting {
            usual.iter().for_each(|(name, value)| _ = own.entry(name).or_insert_with(|| value.clone()));
        }
    };
    fields.get_mut("grandSiting").into_iter().for_each(fill);
    fields.get_mut("sitings").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut).for_each(fill);
    Theme::read(fields.into())
}

fn as_fields(value: Value) -> Fields {
    if let Value::Object(fields) = value { fields } else { Fields::new() }
}

declare_choice! {
    /// The name of a built-in theme or one of the library, a whole entry, or a change to one that it `extends`.
    ThemeChoice, noun = "theme", custom = "CustomTheme", names = ENTRIES.names()
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const CUSTOM_THEME: &str = "
/** A theme of the caller's own. With `extends`, a change to another, in which a null district is removed. */
export type CustomTheme = Omit<Theme, \"districts\"> & { extends?: string; districts?: Record<string, District | null> };";
