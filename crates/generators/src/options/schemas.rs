//! The schemas of a crate's options, which the build derives from their structs and stores in `schemas.json`.
//!
//! The code that derives them is ten times as large as they are, so no program that only reads them links it.

use std::sync::OnceLock;

use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value};

use super::Declared;

/// What a reference to a definition starts with.
pub const DEFINITION: &str = "#/$defs/";

/// One object, with a definition for each type by its name.
pub struct StoredSchemas {
    text: &'static str,
    definitions: OnceLock<Value>,
}

impl StoredSchemas {
    pub const fn new(text: &'static str) -> Self {
        Self { text, definitions: OnceLock::new() }
    }

    pub fn declared(&'static self, name: &str) -> Declared {
        Declared::of(self.definition(name), self.definitions())
    }

    /// A schema that stands alone: a type's definition, with all those that it refers to.
    pub fn whole(&self, name: &str) -> Value {
        let mut schema = Map::new();
        schema.insert("$schema".into(), "https://json-schema.org/draft/2020-12/schema".into());
        schema.insert("title".into(), name.into());
        schema.extend(self.definition(name).as_object().cloned().unwrap_or_default());
        let mut used = Map::new();
        self.gather(self.definition(name), &mut used);
        schema.extend((!used.is_empty()).then(|| ("$defs".into(), used.into())));
        schema.into()
    }

    fn definitions(&self) -> &Value {
        self.definitions.get_or_init(|| serde_json::from_str(self.text).expect("schemas.json is JSON"))
    }

    fn definition(&self, name: &str) -> &Value {
        self.definitions().get(name).expect("the type is in `store_schemas!`, and `npm run schemas` has run")
    }

    fn gather(&self, schema: &Value, used: &mut Map<String, Value>) {
        if let Some(name) = schema["$ref"].as_str().and_then(|reference| reference.strip_prefix(DEFINITION))
            && used.insert(name.into(), self.definition(name).clone()).is_none()
        {
            self.gather(self.definition(name), used);
        }
        let fields = schema.as_object().into_iter().flat_map(Map::values);
        fields.chain(schema.as_array().into_iter().flatten()).for_each(|part| self.gather(part, used));
    }
}

/// The text of a `schemas.json`, with one definition to a line. `define` names its types to the generator.
pub fn derive(define: impl FnOnce(&mut SchemaGenerator)) -> String {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    define(&mut generator);
    let definitions = generator.take_definitions(true);
    let lines: Vec<String> = definitions.iter().map(|(name, schema)| format!("{name:?}:{schema}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}

/// Gives a crate the schemas of these options, a test that they are current, and the way to write them anew.
#[doc(hidden)]
#[macro_export]
macro_rules! store_schemas {
    ($($options:ty),* $(,)?) => {
        static SCHEMAS: $crate::options::schemas::StoredSchemas =
            $crate::options::schemas::StoredSchemas::new(include_str!("../schemas.json"));

        #[test]
        fn stored_schemas_are_current() {
            let derived = $crate::options::schemas::derive(|generator| { $(generator.subschema_for::<$options>();)* });
            if std::env::var_os("FRONTAGE_WRITE_SCHEMAS").is_some() {
                return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/schemas.json"), derived).unwrap();
            }
            assert!(derived.lines().eq(include_str!("../schemas.json").lines()), "an option changed: `npm run schemas`");
        }
    };
}
