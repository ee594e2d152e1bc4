//! An option that names an entry of a table, or gives one of the caller's own.

/// Declares the type of such an option. `names` are those of the built-in entries.
macro_rules! declare_choice {
    ($(#[$doc:meta])* $choice:ident, noun = $noun:literal, custom = $custom:tt, names = $names:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, tsify::Tsify)]
        #[serde(untagged)]
        pub enum $choice {
            Named(String),
            Custom(#[tsify(type = $custom)] $crate::options::Json),
        }

        impl From<&str> for $choice {
            fn from(name: &str) -> Self {
                Self::Named(name.to_owned())
            }
        }

        impl<'de> serde::Deserialize<'de> for $choice {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                let given = $crate::options::Json::deserialize(deserializer)?;
                if given.is_object() {
                    return Ok(Self::Custom(given));
                }
                let reason = concat!("must be the name of a ", $noun, ", or an object");
                serde_json::from_str(given.text()).map(Self::Named).map_err(|_| serde::de::Error::custom(reason))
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
