//! Reading and checking options.
//!
//! An option is declared once, as a field of an input struct. Its doc comment is its help, `#[default]` its default,
//! and `#[schemars]` gives its title, limits (`range`, `length`) and, under `extend`, its `unit`, its `group` in the
//! control panel and a `slider` of `[min, max, step]`. The checks here, the TypeScript types and the panel follow.

mod choice;
mod declared;
mod json;
#[doc(hidden)]
pub mod limits;
mod range;
#[doc(hidden)]
pub mod schemas;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Error, Result};
pub(crate) use choice::declare_choice;
#[doc(hidden)]
pub use declared::Declared;
#[doc(hidden)]
pub use declared::UNDECLARED;
pub use json::Json;
pub use range::Range;

/// Numbers, strings, lists and objects in one argument or link: several times a large town.
#[doc(hidden)]
pub const MOST_VALUES: usize = 3_000_000;

/// The input of a public function.
pub trait Options: Serialize + DeserializeOwned + JsonSchema {
    /// Its JSON Schema, with each option's title, help, unit, limits and default.
    fn schema() -> &'static Value;

    /// The limits and defaults of that schema.
    #[doc(hidden)]
    fn declared() -> &'static Declared;

    /// A check of the plain data that comes before any complaint about its shape.
    #[doc(hidden)]
    fn check_first(_value: &Value) -> Result<()> {
        Ok(())
    }

    /// Reads plain data, naming the field that has the wrong shape or is unknown.
    fn read(value: Value) -> Result<Self> {
        Self::check_first(&value)?;
        Self::parse(&value.to_string())
    }

    /// As [`Self::read`], for well-formed JSON, and without the first check.
    #[doc(hidden)]
    fn parse(json: &str) -> Result<Self>;

    #[doc(hidden)]
    fn to_json(&self) -> String;

    /// Holds every option to its declared limits.
    fn check_limits(&self) -> Result<()> {
        // Only `extras` that Rust has built can fail to parse again, by their depth.
        limits::check(&self.to_json(), Self::declared()).map_err(|_| Error::too_large("", "is nested too deep"))?
    }
}

#[doc(hidden)]
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    // Serde would take an array's items for the fields, in order.
    if !json.trim_start().starts_with('{') {
        return Err(Error::invalid("", "must be an object of options"));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(misread)
}

fn misread(error: serde_path_to_error::Error<serde_json::Error>) -> Error {
    let path = error.path().to_string();
    let message = error.inner().to_string();
    let place = format!(" at line {} column {}", error.inner().line(), error.inner().column());
    let reason = match message.strip_suffix(&place).unwrap_or(&message) {
        // The text is well formed, so these mean a value of the wrong shape.
        "expected value" | "expected `}`" => "must be a string: the name of one of its choices".to_owned(),
        "trailing characters" => "has too many items".to_owned(),
        message => in_plain_words(message),
    };
    let missing = reason.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
    let error = missing.map_or(Error::invalid("", &reason), |name| Error::invalid(name, "is required"));
    error.within(if path == "." { "" } else { &path })
}

/// Makes a struct the input of a public function. Its crate must list it in `store_schemas!`.
///
/// `then` completes what was read, and is given its text again.
#[doc(hidden)]
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate stores the schemas of its own options")]
macro_rules! declare_options {
    ($name:ident $(, first = $check:path)? $(, then = $complete:path)?) => {
        impl $crate::options::Options for $name {
            fn schema() -> &'static serde_json::Value {
                static SCHEMA: std::sync::OnceLock<serde_json::Value> = std::sync::OnceLock::new();
                SCHEMA.get_or_init(|| crate::SCHEMAS.whole(stringify!($name)))
            }
            fn declared() -> &'static $crate::options::Declared {
                static DECLARED: std::sync::OnceLock<$crate::options::Declared> = std::sync::OnceLock::new();
                DECLARED.get_or_init(|| crate::SCHEMAS.declared(stringify!($name)))
            }
            // These are compiled here once. As generic code, each crate that calls them would get 400 kB of its own.
            #[inline(never)]
            fn parse(json: &str) -> $crate::Result<Self> {
                $crate::options::parse(json)$(.and_then(|read| $complete(read, json)))?
            }
            #[inline(never)]
            fn to_json(&self) -> String {
                serde_json::to_string(self).expect("options are plain data")
            }
            $(fn check_first(value: &serde_json::Value) -> $crate::Result<()> {
                $check(value)
            })?
        }
    };
}

/// Serde names Rust's types, and most callers write JavaScript.
fn in_plain_words(message: &str) -> String {
    let message =
        message.split_once("expected struct ").map_or(message.to_owned(), |(a, _)| format!("{a}expected an object"));
    [
        ("expected f64", "expected a number"),
        ("expected u32", "expected a whole number from 0 to its limit"),
        ("expected i32", "expected a whole number within its limits"),
        ("expected a sequence", "expected an array"),
        ("expected a map", "expected an object"),
        ("invalid type: sequence", "got an array"),
        ("invalid type: map", "got an object"),
        ("invalid type: ", "got "),
        ("invalid value: ", "got "),
        ("floating point", "the number"),
        ("unknown field", "unknown option"),
        ("unknown variant", "unknown value"),
    ]
    .iter()
    .fold(message, |text, (rust, plain)| text.replace(rust, plain))
}

/// For `skip_serializing_if`.
#[doc(hidden)]
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::json;

    use super::*;
    use crate::ErrorCode;

    #[derive(Debug, Serialize, Deserialize, JsonSchema)]
    #[serde(deny_unknown_fields)]
    struct Garden {
        #[schemars(length(max = 2))]
        beds: Vec<Bed>,
    }

    #[derive(Debug, Serialize, Deserialize, JsonSchema)]
    #[serde(deny_unknown_fields)]
    struct Bed {
        #[schemars(extend("minimum" = 1, "maximum" = 9, "unit" = "m"))]
        width: Option<Range>,
    }

    impl Options for Garden {
        fn parse(json: &str) -> Result<Self> {
            parse(json)
        }

        fn to_json(&self) -> String {
            serde_json::to_string(self).unwrap()
        }

        fn schema() -> &'static Value {
            Box::leak(Box::new(schemars::schema_for!(Garden).to_value()))
        }

        fn declared() -> &'static Declared {
            Box::leak(Box::new(Declared::of(Self::schema(), &Self::schema()["$defs"])))
        }
    }

    fn fault(value: Value) -> Error {
        Garden::read(value).and_then(|garden| garden.check_limits()).unwrap_err()
    }

    #[test]
    fn errors_name_the_field_and_what_is_accepted() {
        assert_eq!(fault(json!({})).to_string(), "beds: is required");
        assert_eq!(fault(json!({"beds": [{"widht": 2}]})).path, "beds[0].widht");
        assert_eq!(
            fault(json!({"beds": [{}, {"width": [0, 3]}]})).to_string(),
            "beds[1].width: must be from 1 to 9 m, got 0"
        );
        assert!(fault(json!({"beds": [{"width": [3, 2]}]})).reason.contains("[min, max]"));
    }

    #[test]
    fn too_many_items_are_too_large() {
        assert_eq!(fault(json!({"beds": [{}, {}, {}]})).code, ErrorCode::TooLarge);
    }

    #[test]
    fn one_number_is_a_range() {
        let garden = Garden::read(json!({"beds": [{"width": 4}]})).unwrap();
        assert_eq!(garden.beds[0].width, Some(Range::new(4.0, 4.0)));
    }
}
