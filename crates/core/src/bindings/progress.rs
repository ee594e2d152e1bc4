//! Reads the argument `onProgress`.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::{Error, Result};

/// What passes the share of the work that is done on to the caller's function, if there is one.
pub fn read_listener(on_progress: JsValue) -> Result<impl Fn(f64)> {
    let listener = match on_progress.dyn_into::<Function>() {
        Ok(listener) => Some(listener),
        Err(other) if other.is_null_or_undefined() => None,
        Err(_) => return Err(Error::invalid("onProgress", "must be a function")),
    };
    // What a listener throws cannot stop the work, which would leave the module in the middle of a call.
    Ok(move |share: f64| drop(listener.as_ref().map(|listener| listener.call1(&JsValue::NULL, &share.into()))))
}
