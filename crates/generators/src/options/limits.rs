//! Holds JSON to the limits that its schema declares, as it is parsed and without keeping any of it.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, MapAccess, SeqAccess, Visitor},
};

use super::declared::{Declared, UNDECLARED};
use crate::{Error, Result};

/// The outer error is for text that is not JSON. A value of the wrong type is left for its reader to refuse.
pub fn check(json: &str, declared: &Declared) -> serde_json::Result<Result<()>> {
    let mut parser = serde_json::Deserializer::from_str(json);
    let verdict = declared.deserialize(&mut parser)?;
    parser.end().map(|()| verdict)
}

pub fn check_count(count: usize, limit: Option<usize>, noun: &str) -> Result<()> {
    match limit {
        Some(limit) if count > limit => Err(Error::too_large("", format!("has {count} {noun}; the limit is {limit}"))),
        _ => Ok(()),
    }
}

/// The first limit that a value breaks, or else the parser's own error.
type Verdict<E> = std::result::Result<Result<()>, E>;

/// The name of a field, which is copied only if it has escapes.
#[derive(Deserialize)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for &Declared {
    type Value = Result<()>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Verdict<D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &Declared {
    type Value = Result<()>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("plain data")
    }

    fn visit_bool<E>(self, _: bool) -> Verdict<E> {
        Ok(Ok(()))
    }

    fn visit_i64<E>(self, number: i64) -> Verdict<E> {
        Ok(check_number(number as f64, self))
    }

    fn visit_u64<E>(self, number: u64) -> Verdict<E> {
        Ok(check_number(number as f64, self))
    }

    fn visit_f64<E>(self, number: f64) -> Verdict<E> {
        Ok(check_number(number, self))
    }

    fn visit_str<E>(self, text: &str) -> Verdict<E> {
        Ok(check_count(text.chars().count(), self.max_length, "characters"))
    }

    /// NaN and the infinities become null on their way into JSON.
    fn visit_unit<E>(self) -> Verdict<E> {
        Ok(if self.is_number { Err(Error::invalid("", "must be a finite number")) } else { Ok(()) })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Verdict<A::Error> {
        let mut count = 0;
        let mut first_fault = None;
        while let Some(verdict) =
            items.next_element_seed(if first_fault.is_none() { self.item() } else { &UNDECLARED })?
        {
            if let Err(error) = verdict {
                first_fault = Some(if self.is_range { error } else { error.within(&format!("[{count}]")) });
            }
            count += 1;
        }
        Ok(check_count(count, self.max_items, "items").and(first_fault.map_or(Ok(()), Err)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Verdict<A::Error> {
        let mut count = 0;
        let mut first_fault = None;
        while let Some(Name(name)) = fields.next_key()? {
            let declared = if first_fault.is_none() { self.field(&name) } else { &UNDECLARED };
            if let Err(error) = fields.next_value_seed(declared)? {
                first_fault = Some(error.within(&name));
            }
            count += 1;
        }
        Ok(check_count(count, self.max_properties, "entries").and(first_fault.map_or(Ok(()), Err)))
    }
}

fn check_number(number: f64, declared: &Declared) -> Result<()> {
    let (low, high) = (declared.minimum, declared.maximum);
    if low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high) {
        return Ok(());
    }
    let accepted = match (low, high) {
        (Some(low), Some(high)) => format!("from {low} to {high}"),
        (Some(low), None) => format!("at least {low}"),
        (None, _) => format!("at most {}", high.unwrap_or_default()),
    };
    let unit = declared.unit.map(|unit| format!(" {unit}")).unwrap_or_default();
    let reason = format!("must be {accepted}{unit}, got {number}");
    Err(if declared.is_count && high.is_some_and(|high| number > high) {
        Error::too_large("", reason)
    } else {
        Error::invalid("", reason)
    })
}
