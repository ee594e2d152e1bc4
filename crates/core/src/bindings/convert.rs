//! Values and errors, to and from JavaScript.

use std::collections::BTreeMap;

use js_sys::{Array, ArrayBuffer, Date, Float64Array, Map, Object, Reflect, Set};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

pub use super::tape::plain;
use crate::{
    Error, Result,
    options::{Declared, MOST_VALUES, Options, UNDECLARED, limits::check_count},
    terrain::{MOST_SAMPLES, pack},
};

/// Levels of nesting, which also stops an object that holds itself.
const DEEPEST: usize = 48;
/// Items. A longer list is held to its limit before any of it is read. A shorter one may have a plainer fault to report.
const LONG: usize = 1000;
/// The heights of a grid that are written as numbers. More are packed on their way in.
const MOST_LISTED: usize = 100_000;

/// Writes a value of JavaScript as JSON. `JSON.stringify` would turn NaN into null, which switches some options off
/// without a word.
struct Writer {
    json: Vec<u8>,
    values_left: usize,
}

pub fn read<T: Options>(value: &JsValue) -> Result<T> {
    // Another version may have other limits, so its complaint comes first.
    let version = || Reflect::get(value, &"version".into()).ok().and_then(|version| to_json(&version).ok());
    let first = |error| T::check_first(&json!({ "version": version() })).err().unwrap_or(error);
    Writer::json_of(value, T::declared()).and_then(|json| T::parse(&json)).map_err(first)
}

/// For an argument that may be left out.
pub fn read_or_default<T: Options + Default>(value: &JsValue) -> Result<T> {
    if value.is_null_or_undefined() { Ok(T::default()) } else { read(value) }
}

/// For an argument that is a list. Errors call it `name`.
pub fn read_list<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<Vec<T>> {
    let list = to_json_text(value).map_err(|error| error.within(name))?;
    let mut fields: BTreeMap<String, Vec<T>> = crate::options::parse(&format!("{{{name:?}:{list}}}"))?;
    Ok(fields.remove(name).unwrap_or_default())
}

pub fn to_json(value: &JsValue) -> Result<Value> {
    Ok(serde_json::from_str(&to_json_text(value)?).expect("it was written as JSON"))
}

pub fn to_json_text(value: &JsValue) -> Result<String> {
    Writer::json_of(value, &UNDECLARED)
}

impl Writer {
    fn json_of(value: &JsValue, declared: &Declared) -> Result<String> {
        let mut writer = Self { json: Vec::new(), values_left: MOST_VALUES };
        writer.value(value, declared, 0)?;
        Ok(String::from_utf8(writer.json).expect("JSON is UTF-8"))
    }

    fn value(&mut self, value: &JsValue, declared: &Declared, depth: usize) -> Result<()> {
        if let Some(number) = value.as_f64() {
            return self.number(number);
        }
        if depth > DEEPEST {
            return Err(Error::too_large("", format!("is nested more than {DEEPEST} deep, or holds itself")));
        }
        if Array::is_array(value) || ArrayBuffer::is_view(value) {
            self.list(value.unchecked_ref(), declared, depth)?;
        } else if let Some(text) = value.as_string() {
            self.scalar(text);
        } else if let Some(flag) = value.as_bool() {
            self.scalar(flag);
        } else if value.is_null_or_undefined() {
            self.scalar(());
        } else if value.is_object() {
            self.object(value.unchecked_ref(), declared, depth)?;
        } else {
            return Err(not_plain());
        }
        Ok(())
    }

    fn number(&mut self, number: f64) -> Result<()> {
        if !number.is_finite() {
            return Err(Error::invalid("", format!("must be a finite number, got {number}")));
        }
        let is_whole = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        if is_whole {
            self.scalar(number as i64)
        } else {
            self.scalar(number)
        }
        Ok(())
    }

    fn scalar(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.json, &value).expect("a scalar is plain data");
    }

    fn list(&mut self, items: &Array, declared: &Declared, depth: usize) -> Result<()> {
        let count = items.length();
        if count as usize > LONG {
            check_count(count as usize, declared.max_items, "items")?;
        }
        self.spend(count as usize)?;
        self.json.push(b'[');
        for i in 0..count {
            self.json.extend((i > 0).then_some(b','));
            self.value(&items.get(i), declared.item(), depth + 1).map_err(|error| error.within(&format!("[{i}]")))?;
        }
        self.json.push(b']');
        Ok(())
    }

    fn object(&mut self, object: &Object, declared: &Declared, depth: usize) -> Result<()> {
        let entries = Object::entries(object);
        // What these hold is in no field, and would be lost without a word.
        if entries.length() == 0
            && (object.is_instance_of::<Map>() || object.is_instance_of::<Set>() || object.is_instance_of::<Date>())
        {
            return Err(not_plain());
        }
        self.json.push(b'{');
        let start = self.json.len();
        for entry in entries.iter().map(JsCast::unchecked_into::<Array>) {
            let (name, field) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
            self.spend(1)?;
            if !field.is_undefined() {
                self.json.extend((self.json.len() > start).then_some(b','));
                self.scalar(&name);
                self.json.push(b':');
                let packed =
                    (name == "heights" && declared.option("columns").is_some()).then(|| packed(object, &field));
                match packed.flatten() {
                    Some(text) => self.scalar(text.map_err(|error| error.within(&name))?),
                    None => {
                        self.value(&field, declared.field(&name), depth + 1).map_err(|error| error.within(&name))?
                    }
                }
            }
        }
        self.json.push(b'}');
        Ok(())
    }

    fn spend(&mut self, values: usize) -> Result<()> {
        let refuse = || Error::too_large("", format!("brings the input to over {MOST_VALUES} values"));
        self.values_left = self.values_left.checked_sub(values).ok_or_else(refuse)?;
        Ok(())
    }
}

/// The heights of a large grid, which are too many to write out one by one. Any others are left to be read as usual.
fn packed(grid: &Object, heights: &JsValue) -> Option<Result<String>> {
    let columns = Reflect::get(grid, &"columns".into()).ok()?.as_f64().filter(|&columns| columns >= 1.0)?;
    let is_list = Array::is_array(heights) || ArrayBuffer::is_view(heights);
    let count =
        is_list.then(|| heights.unchecked_ref::<Array>().length() as usize).filter(|&count| count > MOST_LISTED)?;
    Some(check_count(count, Some(MOST_SAMPLES), "items").and_then(|()| {
        let samples = Float64Array::new(heights).to_vec();
        // A typed array reads null as 0.
        let holes = Array::is_array(heights).then(|| heights.unchecked_ref::<Array>().index_of(&JsValue::NULL, 0));
        match samples.iter().position(|height| !height.is_finite()).or_else(|| usize::try_from(holes?).ok()) {
            Some(index) => Err(Error::invalid(format!("[{index}]"), "must be a finite number")),
            None => Ok(pack(samples.into_iter(), columns as usize)),
        }
    }))
}

fn not_plain() -> Error {
    Error::invalid("", "must be plain data: a number, string, boolean, array or plain object")
}

/// An error on its way to JavaScript.
pub struct Thrown(Error);

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("FrontageError");
        for (name, value) in [("code", plain(&error.code)), ("path", error.path.into())] {
            Reflect::set(&thrown, &name.into(), &value).expect("a new Error takes fields");
        }
        thrown.into()
    }
}
