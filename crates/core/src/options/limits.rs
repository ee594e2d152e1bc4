//! Holds a value of the right shape to the limits that its schema declares.

use serde_json::Value;

use crate::{Error, Result};

pub fn check(value: &Value, schema: &Value, root: &Value) -> Result<()> {
    if schema.is_null() {
        return Ok(());
    }
    check(value, referred(schema, root), root)?;
    // Alternatives differ in type, and a limit applies to its own type only.
    for alternative in entry(schema, "anyOf").as_array().into_iter().flatten() {
        check(value, alternative, root)?;
    }
    match value {
        Value::Number(number) => check_number(number.as_f64().unwrap_or_default(), schema),
        Value::String(text) => check_count(text.chars().count(), entry(schema, "maxLength"), "characters"),
        Value::Array(items) if *entry(schema, "range") == true => {
            items.iter().try_for_each(|end| check(end, schema, root))
        }
        Value::Array(items) => {
            check_count(items.len(), entry(schema, "maxItems"), "items")?;
            let (each, mut items) = (entry(schema, "items"), items.iter().enumerate());
            items.try_for_each(|(i, item)| check(item, each, root).map_err(|error| error.within(&format!("[{i}]"))))
        }
        Value::Object(fields) => {
            check_count(fields.len(), entry(schema, "maxProperties"), "entries")?;
            fields.iter().try_for_each(|(name, field)| {
                match entry(schema, "properties").get(name).or(schema.get("additionalProperties")) {
                    Some(declared) => check(field, declared, root).map_err(|error| error.within(name)),
                    None => Ok(()),
                }
            })
        }
        // NaN and the infinities become null on their way into a `Value`.
        Value::Null if entry(schema, "type") == "number" => Err(Error::invalid("", "must be a finite number")),
        Value::Null | Value::Bool(_) => Ok(()),
    }
}

/// What a schema says under a keyword: itself, by reference or in one of its alternatives. Null if it says nothing.
#[cfg(target_arch = "wasm32")]
pub fn declared<'a>(schema: &'a Value, keyword: &str, root: &'a Value) -> &'a Value {
    if schema.is_null() || !entry(schema, keyword).is_null() {
        return entry(schema, keyword);
    }
    let others = entry(schema, "anyOf").as_array().into_iter().flatten().chain([referred(schema, root)]);
    others.map(|other| declared(other, keyword, root)).find(|found| !found.is_null()).unwrap_or(&Value::Null)
}

fn referred<'a>(schema: &Value, root: &'a Value) -> &'a Value {
    let Some(name) = entry(schema, "$ref").as_str() else { return &Value::Null };
    name.strip_prefix("#/$defs/").map_or(root, |name| entry(entry(root, "$defs"), name))
}

/// A schema has few keys, and looking along them is several times quicker than hashing one.
fn entry<'a>(schema: &'a Value, name: &str) -> &'a Value {
    let found = schema.as_object().and_then(|entries| entries.iter().find(|(key, _)| *key == name));
    found.map_or(&Value::Null, |(_, value)| value)
}

fn check_number(number: f64, schema: &Value) -> Result<()> {
    let (low, high) = (entry(schema, "minimum").as_f64(), entry(schema, "maximum").as_f64());
    if low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high) {
        return Ok(());
    }
    let accepted = match (low, high) {
        (Some(low), Some(high)) => format!("from {low} to {high}"),
        (Some(low), None) => format!("at least {low}"),
        (None, _) => format!("at most {}", high.unwrap_or_default()),
    };
    let unit = entry(schema, "unit").as_str().map(|unit| format!(" {unit}")).unwrap_or_default();
    let reason = format!("must be {accepted}{unit}, got {number}");
    let is_count = schema.get("format").is_some_and(|format| format == "uint32");
    Err(if is_count && high.is_some_and(|high| number > high) {
        Error::too_large("", reason)
    } else {
        Error::invalid("", reason)
    })
}

pub fn check_count(count: usize, limit: &Value, noun: &str) -> Result<()> {
    match limit.as_u64() {
        Some(limit) if count as u64 > limit => {
            Err(Error::too_large("", format!("has {count} {noun}; the limit is {limit}")))
        }
        _ => Ok(()),
    }
}
