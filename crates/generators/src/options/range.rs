use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// `[min, max]`, or one number for both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "/** `[min, max]`, or one number for both. */\nexport type Range = number | readonly number[];";

impl Range {
    pub const fn new(min: f64, max: f64) -> Self {
        Self { min, max }
    }

    pub const fn exactly(value: f64) -> Self {
        Self::new(value, value)
    }

    pub fn middle(self) -> f64 {
        (self.min + self.max) / 2.0
    }
}

impl Serialize for Range {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.min, self.max].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Range {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Range;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number or [min, max]")
    }

    fn visit_f64<E>(self, value: f64) -> Result<Range, E> {
        Ok(Range::exactly(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Range, E> {
        Ok(Range::exactly(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Range, E> {
        Ok(Range::exactly(value as f64))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Range, A::Error> {
        match Vec::<f64>::deserialize(de::value::SeqAccessDeserializer::new(items))?[..] {
            [min, max] if min <= max => Ok(Range { min, max }),
            [min, max] => Err(de::Error::custom(format!("must be [min, max], but {min} is more than {max}"))),
            ref other => Err(de::Error::invalid_length(other.len(), &self)),
        }
    }
}

impl JsonSchema for Range {
    fn schema_name() -> Cow<'static, str> {
        "Range".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["array", "number"], "items": { "type": "number" }, "minItems": 2, "maxItems": 2, "range": true })
    }
}
