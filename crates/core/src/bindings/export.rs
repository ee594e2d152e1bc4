use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use super::{
    assets::take_assets,
    convert::{Thrown, plain, read},
    detail::at_most_usual,
    progress::read_listener,
};
use crate::{
    export::{self, Export},
    options::Options,
};

/// A model also takes `assets`, which are no option of its schema, since no control or flag can give them.
macro_rules! run {
    (glb::$function:ident, $document:expr, $options:expr) => {
        take_assets($options).and_then(|(options, assets)| {
            at_most_usual(&options, |options| export::glb::export_glb_with($document, options, &assets))
        })
    };
    ($format:ident::$function:ident, $document:expr, $options:expr) => {
        at_most_usual($options, |options| export::$format::$function($document, options))
    };
}

/// The command and the planner learn of a format from its schema.
macro_rules! bind {
    ($($format:ident::$function:ident($options:ident) => $js_function:tt($js_options:tt), $doc:tt;)*) => {
        $(
            #[doc = $doc]
            #[wasm_bindgen(js_name = $js_function, unchecked_return_type = "Export")]
            pub fn $function(
                #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
                #[wasm_bindgen(unchecked_optional_param_type = $js_options)] options: JsValue,
                #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(share: number) => void")]
                on_progress: JsValue,
            ) -> Result<JsValue, Thrown> {
                let document = read(&document)?;
                let run = || run!($format::$function, &document, &options);
                let (mut export, fallback) = export::with_progress(read_listener(on_progress)?, run)?;
                export.warnings.splice(..0, fallback);
                Ok(files(export))
            }
        )*

        #[wasm_bindgen(typescript_custom_section)]
        const EXPORT_FORMAT: &str = concat!("export type ExportFormat =", $(" | \"", stringify!($format), "\"",)* ";");

        fn schemas() -> impl Iterator<Item = (&'static str, &'static str, &'static Value)> {
            [$((stringify!($format), $js_function, export::$format::$options::schema())),*].into_iter()
        }
    };
}

export::formats!(bind);

/// The JSON Schema of each export's options, with their titles, help, units, limits and defaults. It also names the
/// export's `function` and the `extensions` of its files.
#[wasm_bindgen(js_name = exportSchemas, unchecked_return_type = "Record<ExportFormat, Record<string, unknown>>")]
pub fn export_schemas() -> JsValue {
    let described = schemas().map(|(format, function, schema)| {
        let mut schema = schema.clone();
        schema["function"] = function.into();
        (format.to_owned(), schema)
    });
    plain::<Value>(&described.collect::<Map<_, _>>().into())
}

fn files(export: Export) -> JsValue {
    serde_wasm_bindgen::to_value(&export).expect("an export is plain data and bytes")
}
