//! Values and errors, to and from JavaScript.

use js_sys::{Array, ArrayBuffer, Date, Map, Object, Reflect, Set};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub use super::tape::plain;
use crate::{
    Error, Result,
    options::{
        MOST_VALUES, Options,
        limits::{check_count, declared},
    },
};

/// Levels of nesting, which also stops an object that holds itself.
const DEEPEST: usize = 48;
/// Items of a list whose limit is looked up before they are read.
const LONG: usize = 1000;

/// The schema of the value in hand, which is worked out only if that is a long list.
type Schema<'a> = &'a dyn Fn() -> &'static Value;

struct Reader {
    root: &'static Value,
    values_left: usize,
}

pub fn read<T: Options>(value: &JsValue) -> Result<T> {
    // Another version may have other limits, so its complaint comes first.
    let version = || Reflect::get(value, &"version".into()).ok().and_then(|version| to_json(&version).ok());
    let first = |error| T::check_first(&json!({ "version": version() })).err().unwrap_or(error);
    T::read(to_json_within(value, T::schema()).map_err(first)?)
}

/// For an argument that may be left out.
pub fn read_or_default<T: Options + Default>(value: &JsValue) -> Result<T> {
    if value.is_null_or_undefined() { Ok(T::default()) } else { read(value) }
}

/// `JSON.stringify` would turn NaN into null, which switches some options off without a word.
pub fn to_json(value: &JsValue) -> Result<Value> {
    to_json_within(value, &Value::Null)
}

fn to_json_within(value: &JsValue, root: &'static Value) -> Result<Value> {
    Reader { root, values_left: MOST_VALUES }.convert(value, &|| root, 0)
}

impl Reader {
    fn convert(&mut self, value: &JsValue, schema: Schema, depth: usize) -> Result<Value> {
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
            return self.list(value.unchecked_ref(), schema, depth);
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
            return Err(not_plain());
        }
        self.object(value.unchecked_ref(), schema, depth)
    }

    fn list(&mut self, items: &Array, schema: Schema, depth: usize) -> Result<Value> {
        let (root, count) = (self.root, items.length());
        if count as usize > LONG {
            check_count(count as usize, declared(schema(), "maxItems", root), "items")?;
        }
        self.spend(count as usize)?;
        let of_item = || declared(schema(), "items", root);
        let item = |i| self.convert(&items.get(i), &of_item, depth + 1).map_err(|it| it.within(&format!("[{i}]")));
        (0..count).map(item).collect()
    }

    fn object(&mut self, object: &Object, schema: Schema, depth: usize) -> Result<Value> {
        let (root, mut fields) = (self.root, serde_json::Map::new());
        let entries = Object::entries(object);
        // What these hold is in no field, and would be lost without a word.
        if entries.length() == 0
            && (object.is_instance_of::<Map>() || object.is_instance_of::<Set>() || object.is_instance_of::<Date>())
        {
            return Err(not_plain());
        }
        for entry in entries.iter().map(JsCast::unchecked_into::<Array>) {
            let (name, field) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
            self.spend(1)?;
            if !field.is_undefined() {
                let of_field = || &declared(schema(), "properties", root)[&name];
                let field = self.convert(&field, &of_field, depth + 1).map_err(|error| error.within(&name))?;
                fields.insert(name, field);
            }
        }
        Ok(fields.into())
    }

    fn spend(&mut self, values: usize) -> Result<()> {
        let refuse = || Error::too_large("", format!("brings the input to over {MOST_VALUES} values"));
        self.values_left = self.values_left.checked_sub(values).ok_or_else(refuse)?;
        Ok(())
    }
}

fn not_plain() -> Error {
    Error::invalid("", "must be plain data: a number, string, boolean, array or plain object")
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
