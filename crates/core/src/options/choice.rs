//! An option that names an entry of a table, or gives one of the caller's own.

/// Declares the type of such an option. `names` are those of the built-in entries.
macro_rules! declare_choice {
    ($(#[$doc:meta])* $choice:ident, noun = $noun:literal, custom = $custom:tt, names = $names:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
        #[serde(untagged)]
        pub enum $choice {
            Named(String),
            // Shared, since thousands of lots may have it.
            #[serde(serialize_with = "crate::options::write_shared")]
            Custom(#[tsify(type = $custom)] std::sync::Arc<serde_json::Map<String, serde_json::Value>>),
        }

        impl From<&str> for $choice {
            fn from(name: &str) -> Self {
                Self::Named(name.to_owned())
            }
        }

        impl<'de> serde::Deserialize<'de> for $choice {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                match serde_json::Value::deserialize(deserializer)? {
                    serde_json::Value::String(name) => Ok(Self::Named(name)),
                    serde_json::Value::Object(fields) => Ok(Self::Custom(fields.into())),
                    _ => Err(serde::de::Error::custom(concat!("must be the name of a ", $noun, ", or an object"))),
                }
            }
        }

        impl schemars::JsonSchema for $choice {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($choice).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let names = $names;
                schemars::json_schema!({ "anyOf": [{ "type": "string", "enum": names }, { "type": "object" }] })
            }
        }
    };
}
pub(crate) use declare_choice;
