//! Plain data of any shape, kept as text.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use serde_json::{Value, value::RawValue};
use serde_transcode::transcode;

/// Data whose shape is the caller's to choose, such as `extras`. The default is null.
///
/// A [`Value`] takes up to sixty times the memory of its text, and a short link can hold millions of them. The text is
/// shared between copies, since thousands of lots may have the same custom style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Json(Option<Arc<str>>);

impl Json {
    /// Without white space.
    pub fn text(&self) -> &str {
        self.0.as_deref().unwrap_or("null")
    }

    pub fn to_value(&self) -> Value {
        serde_json::from_str(self.text()).expect("it was written as JSON")
    }

    pub(crate) fn of(data: &impl Serialize) -> Self {
        Self::of_text(&serde_json::to_string(data).expect("options are plain data"))
    }

    /// Those of an object, unparsed. Anything else has none.
    pub(crate) fn fields(&self) -> BTreeMap<String, &RawValue> {
        serde_json::from_str(self.text()).unwrap_or_default()
    }

    pub(crate) fn is_object(&self) -> bool {
        self.text().starts_with('{')
    }

    /// For `deserialize_with`. An object without fields becomes the default.
    pub(crate) fn read_object<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Self::deserialize(from)? {
            json if json.text() == "{}" => Ok(Self::default()),
            json if json.is_object() => Ok(json),
            _ => Err(D::Error::custom("must be an object")),
        }
    }

    fn of_text(text: &str) -> Self {
        Self((text != "null").then(|| text.into()))
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        Self::of(&value)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        transcode(&mut serde_json::Deserializer::from_str(self.text()), to)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut text = Vec::new();
        transcode(from, &mut serde_json::Serializer::new(&mut text)).map_err(D::Error::custom)?;
        Ok(Self::of_text(std::str::from_utf8(&text).expect("JSON is UTF-8")))
    }
}

impl JsonSchema for Json {
    fn schema_name() -> Cow<'static, str> {
        Value::schema_name()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Value::json_schema(generator)
    }
}
