//! Takes the options that say nothing out of a document.
//!
//! What was written is compared as it was understood, so `9` matches a default of `[9, 9]`, and `null` stays where it
//! switches something off. Only declared options go: `extras` declares none, and is left alone. The work is done on
//! text, a level at a time, since a tree of the whole would take many times the memory.

use std::fmt;

use serde::{
    Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::options::Declared;

/// The fields of an object, in order: each name, with the JSON of its value.
pub type Fields = Vec<(String, String)>;

/// The fields of the object `given` that differ from their defaults. `in_full` is `given`, read and written again.
pub fn remove(given: &str, in_full: &str, declared: &Declared) -> Fields {
    let full_fields = fields_of(in_full);
    // A theme has defaults of its own, so beside one even a usual value says something.
    let has_theme = declared.option("theme").is_some() && full_fields.iter().any(|(name, _)| name == "theme");
    let needed = |(name, field): (String, &str)| {
        let Some(option) = declared.option(&name) else { return Some((name, field.to_owned())) };
        // An option that is not written again has its default.
        let Some(&(_, full)) = full_fields.iter().find(|(other, _)| *other == name) else {
            return has_theme.then(|| (name, field.to_owned()));
        };
        (has_theme || option.default.as_deref() != Some(full)).then(|| (name, shortened(field, full, option)))
    };
    fields_of(given).into_iter().filter_map(needed).collect()
}

pub fn object_of(fields: Fields) -> String {
    let field = |(name, json): (String, String)| format!("{}:{json}", serde_json::Value::from(name));
    format!("{{{}}}", fields.into_iter().map(field).collect::<Vec<_>>().join(","))
}

fn shortened(given: &str, in_full: &str, declared: &Declared) -> String {
    match [given, in_full].map(|json| json.as_bytes()[0]) {
        [b'{', b'{'] if declared.holds_options() => object_of(remove(given, in_full, declared)),
        [b'[', b'['] if declared.holds_options() => {
            let pairs = items_of(given).into_iter().zip(items_of(in_full));
            let items = pairs.map(|(item, full)| shortened(item.get(), full.get(), declared.item()));
            format!("[{}]", items.collect::<Vec<_>>().join(","))
        }
        _ => given.to_owned(),
    }
}

fn items_of(array: &str) -> Vec<&RawValue> {
    serde_json::from_str(array).expect("it has been read before")
}

fn fields_of(object: &str) -> Vec<(String, &str)> {
    serde_json::Deserializer::from_str(object).deserialize_map(InOrder).expect("it has been read before")
}

struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Vec<(String, &'de str)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = object.next_entry::<String, &RawValue>()? {
            fields.push((name, value.get()));
        }
        Ok(fields)
    }
}
