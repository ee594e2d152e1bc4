//! Values and errors, to and from JavaScript.

use js_sys::{Array, ArrayBuffer, Object, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

pub use super::tape::plain;
use crate::{Error, Result, options::Options};

/// Levels of nesting, which also stops an object that holds itself.
const DEEPEST: usize = 48;
/// Values in one argument: several times a large town, and read in about a second.
const MOST_VALUES: usize = 4_000_000;

pub fn read<T: Options>(value: &JsValue) -> Result<T> {
    T::read(to_json(value)?)
}

/// For an argument that may be left out.
pub fn read_or_default<T: Options + Default>(value: &JsValue) -> Result<T> {
    if value.is_null_or_undefined() { Ok(T::default()) } else { read(value) }
}

/// `JSON.stringify` would turn NaN into null, which switches some options off without a word.
pub fn to_json(value: &JsValue) -> Result<Value> {
    convert(value, 0, &mut { MOST_VALUES })
}

fn convert(value: &JsValue, depth: usize, budget: &mut usize) -> Result<Value> {
    *budget = budget.checked_sub(1).ok_or_else(|| Error::too_large("", format!("holds over {MOST_VALUES} values")))?;
    if let Some(number) = value.as_f64() {
        return match number {
            _ if !number.is_finite() => Err(Error::invalid("", format!("must be a finite number, got {number}"))),
            _ if number.fract() == 0.0 && number.abs() < i64::MAX as f64 => Ok((number as i64).into()),
            _ => Ok(number.into()),
        };
    }
    if depth > DEEPEST {
        return Err(Error::too_large("", format!("is nested more than {DEEPEST} deep, or holds itself")));
    }
    if Array::is_array(value) || ArrayBuffer::is_view(value) {
        let items: &Array = value.unchecked_ref();
        let item = |i| convert(&items.get(i), depth + 1, budget).map_err(|error| error.within(&format!("[{i}]")));
        return (0..items.length()).map(item).collect();
    }
    if let Some(text) = value.as_string() {
        return Ok(text.into());
    }
    if let Some(flag) = value.as_bool() {
        return Ok(flag.into());
    }
    if value.is_null_or_undefined() {
        return Ok(Value::Null);
    }
    if !value.is_object() {
        return Err(Error::invalid("", "must be plain data: a number, string, boolean, array or object"));
    }
    let mut fields = serde_json::Map::new();
    for entry in Object::entries(value.unchecked_ref::<Object>()).iter().map(JsCast::unchecked_into::<Array>) {
        let (name, field) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        if !field.is_undefined() {
            let field = convert(&field, depth + 1, budget).map_err(|error| error.within(&name))?;
            fields.insert(name, field);
        }
    }
    Ok(fields.into())
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("FrontageError");
        for (name, value) in [("code", plain(&error.code)), ("path", error.path.into())] {
            Reflect::set(&thrown, &name.into(), &value).expect("a new Error takes fields");
        }
        thrown.into()
    }
}
