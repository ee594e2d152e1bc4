//! A feature's properties, whoever named them.
//!
//! Keys and values are compared by their words, so `RD_CLASS`, `roadClass` and `road class` all hold "class".
//! A vocabulary is words with spaces between them.

use serde_json::Value;

pub const FOOT: f64 = 0.3048;
/// Characters kept of a name.
const LONGEST_NAME: usize = 200;

/// Keys in lower case with `_` between their words, and values that are not empty.
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn of(feature: &Value) -> Self {
        let (mut tags, properties) = (Self(Vec::new()), &feature["properties"]);
        for (key, value) in [properties, &properties["tags"]].into_iter().filter_map(Value::as_object).flatten() {
            match value {
                Value::String(pairs) if key == "other_tags" => tags.add_hstore(pairs),
                Value::String(text) => tags.add(key, text),
                Value::Number(_) | Value::Bool(_) => tags.add(key, &value.to_string()),
                _ => {}
            }
        }
        if ["way/", "relation/"].iter().any(|it| feature["id"].as_str().is_some_and(|id| id.starts_with(it))) {
            tags.add("osm_id", "yes");
        }
        tags
    }

    /// `"key"=>"value","key"=>"value"`, as GDAL writes the tags that have no column.
    fn add_hstore(&mut self, pairs: &str) {
        let inner = pairs.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or_default();
        for (key, value) in inner.split("\",\"").filter_map(|pair| pair.split_once("\"=>\"")) {
            self.add(key, &value.replace("\\\"", "\""));
        }
    }

    fn add(&mut self, key: &str, value: &str) {
        if !value.trim().is_empty() {
            self.0.push((if key == "@id" { "osm_id".to_owned() } else { in_words(key) }, value.trim().to_owned()));
        }
    }

    /// The value of the first of these keys that is there.
    pub fn get(&self, keys: &str) -> Option<&str> {
        keys.split(' ').find_map(|key| self.0.iter().find(|tag| tag.0 == key)).map(|tag| &*tag.1)
    }

    /// Whether one of these keys is there, and does not say no.
    pub fn is_on(&self, keys: &str) -> bool {
        self.0.iter().any(|(key, value)| is_among(key, keys) && !is_among(&in_words(value), "no n false f 0 0_0 none"))
    }

    /// The tags with one of these words in their keys.
    pub fn about(&self, words: &'static str) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(move |tag| mentions(&tag.0, words)).map(|(key, value)| (&**key, &**value))
    }

    /// What the first row means that has a word of a value of these tags.
    pub fn meaning<T: Copy>(&self, keys: &'static str, table: &[(&str, T)]) -> Option<T> {
        let values: Vec<String> = self.about(keys).map(|tag| in_words(tag.1)).collect();
        table.iter().find(|row| values.iter().any(|value| mentions(value, row.0))).map(|row| row.1)
    }

    pub fn name(&self) -> Option<String> {
        let keys = "name full_name fullname street streetname street_name st_name stname roadname road_name \
                    bldg_name building_name label title nom naam nombre nome name_en";
        let letters = self.get(keys)?.chars().take(LONGEST_NAME);
        Some(letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().to_owned())
    }

    /// Metres, from the first of these keys. A bare number is in `unit` metres, unless the key says feet.
    pub fn length(&self, keys: &str, unit: f64) -> Option<f64> {
        keys.split(' ').find_map(|key| {
            let (number, rest) = leading_number(self.get(key)?)?;
            let metres = match rest.trim_start().chars().next() {
                Some('\'') => (number + leading_number(&rest.trim_start()[1..]).map_or(0.0, |it| it.0) / 12.0) * FOOT,
                Some('f' | 'F') => number * FOOT,
                Some('c') => number / 100.0,
                Some('m' | 'M') => number,
                _ => number * if key.ends_with("_ft") { FOOT } else { unit },
            };
            (metres > 0.0).then_some(metres)
        })
    }

    pub fn number(&self, keys: &str) -> Option<f64> {
        Some(leading_number(self.get(keys)?)?.0)
    }
}

/// With a point or a comma before its decimals, and what follows it.
fn leading_number(text: &str) -> Option<(f64, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit() || ".,+-".contains(it));
    let number: f64 = text[..text.len() - rest.len()].replace(',', ".").parse().ok()?;
    number.is_finite().then_some((number, rest))
}

pub fn in_words(text: &str) -> String {
    let (mut words, mut after_small) = (String::new(), false);
    for letter in text.chars() {
        if after_small && letter.is_ascii_uppercase() {
            words.push('_');
        }
        words.push(if letter.is_ascii_alphanumeric() || !letter.is_ascii() {
            letter.to_ascii_lowercase()
        } else {
            '_'
        });
        after_small = letter.is_ascii_lowercase();
    }
    words
}

pub fn is_among(word: &str, vocabulary: &str) -> bool {
    vocabulary.split(' ').any(|known| known == word)
}

/// Whether text from [`in_words`] is in the vocabulary, or has a word that is.
pub fn mentions(words: &str, vocabulary: &str) -> bool {
    is_among(words, vocabulary) || words.split('_').any(|word| is_among(word, vocabulary))
}
