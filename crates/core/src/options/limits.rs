//! Holds a value of the right shape to the limits that its schema declares.

use serde_json::Value;

use crate::{Error, Result};

pub fn check(value: &Value, schema: &Value, root: &Value) -> Result<()> {
    if let Some(target) = schema["$ref"].as_str().and_then(|name| root.pointer(&name[1..])) {
        check(value, target, root)?;
    }
    // Alternatives differ in type, and a limit applies to its own type only.
    for alternative in schema["anyOf"].as_array().into_iter().flatten() {
        check(value, alternative, root)?;
    }
    match value {
        Value::Number(number) => check_number(number.as_f64().unwrap_or_default(), schema),
        Value::String(text) => check_count(text.chars().count(), &schema["maxLength"], "characters"),
        Value::Array(items) if schema["range"] == true => items.iter().try_for_each(|end| check(end, schema, root)),
        Value::Array(items) => {
            check_count(items.len(), &schema["maxItems"], "items")?;
            let Some(each) = schema.get("items") else { return Ok(()) };
            let mut items = items.iter().enumerate();
            items.try_for_each(|(i, item)| check(item, each, root).map_err(|error| error.within(&format!("[{i}]"))))
        }
        Value::Object(fields) => {
            check_count(fields.len(), &schema["maxProperties"], "entries")?;
            fields.iter().try_for_each(|(name, field)| {
                match schema["properties"].get(name).or(schema.get("additionalProperties")) {
                    Some(declared) => check(field, declared, root).map_err(|error| error.within(name)),
                    None => Ok(()),
                }
            })
        }
        // NaN and the infinities become null on their way into a `Value`.
        Value::Null if schema["type"] == "number" => Err(Error::invalid("", "must be a finite number")),
        Value::Null | Value::Bool(_) => Ok(()),
    }
}

fn check_number(number: f64, schema: &Value) -> Result<()> {
    let (low, high) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
    if low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high) {
        return Ok(());
    }
    let accepted = match (low, high) {
        (Some(low), Some(high)) => format!("from {low} to {high}"),
        (Some(low), None) => format!("at least {low}"),
        (None, _) => format!("at most {}", high.unwrap_or_default()),
    };
    let unit = schema["unit"].as_str().map(|unit| format!(" {unit}")).unwrap_or_default();
    let reason = format!("must be {accepted}{unit}, got {number}");
    let is_count = schema.get("format").is_some_and(|format| format == "uint32");
    Err(if is_count && high.is_some_and(|high| number > high) {
        Error::too_large("", reason)
    } else {
        Error::invalid("", reason)
    })
}

fn check_count(count: usize, limit: &Value, noun: &str) -> Result<()> {
    match limit.as_u64() {
        Some(limit) if count as u64 > limit => {
            Err(Error::too_large("", format!("has {count} {noun}; the limit is {limit}")))
        }
        _ => Ok(()),
    }
}
