//! A built-in table: one JSON file to an entry, which a caller may use, extend or replace with their own.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    Error, Result,
    options::{Json, limits::check_count},
};

/// Characters of JSON in a caller's own entry, which is read again for each building or block that has it.
pub const LONGEST_ENTRY: usize = 32_000;

pub struct Entries {
    /// What an entry is, for messages.
    pub noun: &'static str,
    /// Each name, with its JSON.
    pub texts: &'static [(&'static str, &'static str)],
}

/// Every file of a folder that `build.rs` lists; or, where their order counts, the named files beside the caller.
macro_rules! entries {
    ($noun:literal in $folder:literal) => {
        $crate::plan::entries::Entries { noun: $noun, texts: include!(concat!(env!("OUT_DIR"), "/", $folder, ".rs")) }
    };
    ($noun:literal: $($name:literal)*) => {
        $crate::plan::entries::Entries { noun: $noun, texts: &[$(($name, include_str!(concat!($name, ".json")))),*] }
    };
}
pub(crate) use entries;

impl Entries {
    pub fn names(&self) -> Vec<&'static str> {
        self.texts.iter().map(|entry| entry.0).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.texts.iter().map(|&(name, text)| (name, parsed(text)))
    }

    /// `own` are the entries of a library.
    pub fn unknown<T>(&self, name: &str, own: &BTreeMap<String, T>) -> Error {
        let noun = self.noun;
        let own = own.keys().map(String::as_str).filter(|name| !self.names().contains(name));
        let names = own.chain(self.texts.iter().map(|entry| entry.0)).collect::<Vec<_>>().join(", ");
        Error::invalid("", format!("there is no {noun} {name:?}; use one of {names}, or give a custom {noun}"))
    }

    /// Takes `extends` out of a custom entry, and returns the entry that it names: an empty one if it has none.
    ///
    /// `own` are the entries of a library. A built-in name always means the built-in entry here, so that an entry can
    /// extend the one that it replaces.
    pub fn take_base<T: Serialize>(&self, fields: &mut Map<String, Value>, own: &BTreeMap<String, T>) -> Result<Value> {
        check_length(fields, LONGEST_ENTRY)?;
        let Some(base) = fields.shift_remove("extends") else { return Ok(Value::Object(Map::new())) };
        let base = base.as_str().unwrap_or_default();
        let built_in = self.texts.iter().find(|(name, _)| base == *name).map(|entry| parsed(entry.1));
        let of_library = || Some(serde_json::to_value(own.get(base)?).expect("an entry is plain data"));
        built_in.or_else(of_library).ok_or_else(|| self.unknown(base, own).within("extends"))
    }
}

/// The fields of a caller's own entry. One that is too long is refused before it is parsed.
pub fn fields_of(entry: &Json, most: usize) -> Result<Map<String, Value>> {
    check_count(entry.text().len(), Some(most), "characters of JSON")?;
    Ok(serde_json::from_str::<Option<_>>(entry.text())
        .map_err(|_| Error::invalid("", "must be an object"))?
        .unwrap_or_default())
}

pub fn check_length(data: &impl Serialize, most: usize) -> Result<()> {
    let length = serde_json::to_string(data).expect("an entry is plain data").len();
    check_count(length, Some(most), "characters of JSON")
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).expect("a built-in entry is JSON")
}
