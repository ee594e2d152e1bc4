//! Lengths that follow the size of a slot.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _};
use serde_json::Value;

/// Metres, and hundreds of a percent. Nothing larger belongs on a wall.
const LONGEST: f64 = 200.0;
const LARGEST_SHARE: f64 = 10.0;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Metres, or a share of the slot with or without metres: `0.3`, `"50%"`, `"100%+0.12"`. */
export type SlotLength = number | string;
/** `[from, to]` stretches a part between two places, and one place puts its pivot there. */
export type SlotExtent = SlotLength | readonly SlotLength[];"#;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SlotLength {
    percent: f64,
    metres: f64,
}

impl SlotLength {
    /// In a slot of this size, whose contents are drawn at this scale.
    pub(crate) fn of(self, size: f64, scale: f64) -> f64 {
        self.percent / 100.0 * size + self.metres * scale
    }

    pub(crate) fn is_metres(self) -> bool {
        self.percent == 0.0
    }

    fn read(value: &Value) -> Result<Self, String> {
        let parsed = |text: &str| {
            let text = text.replace(' ', "");
            let (percent, metres) = text.split_once('%').unwrap_or(("0", &text));
            Some(Self {
                percent: percent.parse().ok()?,
                metres: if metres.is_empty() { 0.0 } else { metres.parse().ok()? },
            })
        };
        let length = value.as_f64().map(|metres| Self { percent: 0.0, metres }).or_else(|| parsed(value.as_str()?));
        let is_sound = |it: &Self| it.metres.abs() <= LONGEST && it.percent.abs() <= 100.0 * LARGEST_SHARE;
        length.filter(is_sound).ok_or_else(|| {
            format!("got {:.40}, expected up to {LONGEST} metres, or a share such as \"100%+0.12\"", value.to_string())
        })
    }
}

impl Serialize for SlotLength {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self { percent: 0.0, metres } => to.serialize_f64(metres),
            Self { percent, metres: 0.0 } => to.serialize_str(&format!("{percent}%")),
            Self { percent, metres } => to.serialize_str(&format!("{percent}%{metres:+}")),
        }
    }
}

impl<'de> Deserialize<'de> for SlotLength {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&Value::deserialize(from)?).map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum SlotExtent {
    At(SlotLength),
    Between([SlotLength; 2]),
}

impl<'de> Deserialize<'de> for SlotExtent {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(from)?;
        let read = |value| SlotLength::read(value).map_err(D::Error::custom);
        match value.as_array().map(Vec::as_slice) {
            Some([from, to]) => Ok(Self::Between([read(from)?, read(to)?])),
            Some(_) => Err(D::Error::custom("must be one place, or [from, to]")),
            None => read(&value).map(Self::At),
        }
    }
}

impl JsonSchema for SlotLength {
    fn schema_name() -> Cow<'static, str> {
        "SlotLength".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["number", "string"] })
    }
}

impl JsonSchema for SlotExtent {
    fn schema_name() -> Cow<'static, str> {
        "SlotExtent".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["number", "string", "array"], "items": { "type": ["number", "string"] } })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_length_is_a_share_and_metres_and_reads_what_it_wrote() {
        for (given, expected) in
            [(json!(0.3), 0.3), (json!("50%"), 1.0), (json!("100% - 0.5"), 1.5), (json!("-10%+1"), 0.8)]
        {
            let length = SlotLength::read(&given).unwrap();
            assert!((length.of(2.0, 1.0) - expected).abs() < 1e-12, "{given}");
            assert_eq!(SlotLength::read(&serde_json::to_value(length).unwrap()), Ok(length));
        }
        for bad in [json!("wide"), json!("NaN"), json!("1e9%"), json!(null)] {
            assert!(SlotLength::read(&bad).is_err(), "{bad}");
        }
    }
}
