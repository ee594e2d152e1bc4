//! The limits and defaults of a schema, as a tree that is quick to follow alongside a value.

use serde_json::Value;

use super::schemas::DEFINITION;

/// What is declared for one value, with references followed and alternatives merged. Alternatives differ in type, and
/// a limit applies to its own type only.
#[derive(Debug, Default)]
pub struct Declared {
    pub minimum: Option<f64>,
    pub maximum: Option<f64>,
    pub unit: Option<&'static str>,
    /// Whether only a number will do, and whether that number counts something.
    pub is_number: bool,
    pub is_count: bool,
    /// Whether it may be `[min, max]`, in which case the limits of a number apply to both ends.
    pub is_range: bool,
    pub max_length: Option<usize>,
    pub max_items: Option<usize>,
    pub max_properties: Option<usize>,
    /// As JSON.
    pub default: Option<String>,
    items: Option<Box<Declared>>,
    properties: Vec<(&'static str, Declared)>,
    other_properties: Option<Box<Declared>>,
}

/// For data whose shape is free.
pub static UNDECLARED: Declared = Declared {
    minimum: None,
    maximum: None,
    unit: None,
    is_number: false,
    is_count: false,
    is_range: false,
    max_length: None,
    max_items: None,
    max_properties: None,
    default: None,
    items: None,
    properties: Vec::new(),
    other_properties: None,
};

impl Declared {
    /// No input holds another of its own type, so the tree is finite.
    pub fn of(schema: &'static Value, definitions: &'static Value) -> Self {
        let mut declared = Self::default();
        declared.add(schema, definitions);
        declared
    }

    pub fn item(&self) -> &Self {
        if self.is_range { self } else { self.items.as_deref().unwrap_or(&UNDECLARED) }
    }

    /// The option of this name, if there is one.
    pub fn option(&self, name: &str) -> Option<&Self> {
        self.properties.iter().find(|(own, _)| *own == name).map(|(_, declared)| declared)
    }

    /// An option, or an entry of a table that the caller names.
    pub fn field(&self, name: &str) -> &Self {
        self.option(name).or(self.other_properties.as_deref()).unwrap_or(&UNDECLARED)
    }

    /// Whether it has options, or is a list of things that do.
    pub fn holds_options(&self) -> bool {
        !self.properties.is_empty() || self.items.as_deref().is_some_and(Self::holds_options)
    }

    fn add(&mut self, schema: &'static Value, definitions: &'static Value) {
        let referred = schema["$ref"].as_str().and_then(|name| definitions.get(name.strip_prefix(DEFINITION)?));
        for part in referred.into_iter().chain(schema["anyOf"].as_array().into_iter().flatten()) {
            self.add(part, definitions);
        }
        let count = |keyword: &str| schema[keyword].as_u64().map(|count| count as usize);
        self.minimum = schema["minimum"].as_f64().or(self.minimum);
        self.maximum = schema["maximum"].as_f64().or(self.maximum);
        self.unit = schema["unit"].as_str().or(self.unit);
        self.is_number |= schema["type"] == "number";
        self.is_count |= schema["format"] == "uint32";
        self.is_range |= schema["range"] == true;
        self.max_length = count("maxLength").or(self.max_length);
        self.max_items = count("maxItems").or(self.max_items).filter(|_| !self.is_range);
        self.max_properties = count("maxProperties").or(self.max_properties);
        self.default = schema.get("default").map(Value::to_string);
        if let Some(items) = schema.get("items") {
            self.items.get_or_insert_default().add(items, definitions);
        }
        if let Some(others) = schema.get("additionalProperties") {
            self.other_properties.get_or_insert_default().add(others, definitions);
        }
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            let known = self.properties.iter().position(|(own, _)| own == name);
            let index = known.unwrap_or(self.properties.len());
            self.properties.extend(known.is_none().then(|| (name.as_str(), Self::default())));
            self.properties[index].1.add(property, definitions);
        }
    }
}
