//! A feature's properties, whoever named them.
//!
//! Keys and values are compared by their words, so `RD_CLASS`, `roadClass` and `road class` all hold "class".
//! A vocabulary is words with spaces between them.

use std::{cell::Cell, rc::Rc};

use serde_json::Value;

use super::values::{decoded, text_of};

pub const FOOT: f64 = 0.3048;
/// Characters kept of a value, which is ample for a name.
const LONGEST_VALUE: usize = 200;
/// Keys under which converters of OpenStreetMap keep the id of a way or a relation.
const OSM_IDS: &str = "osm_id osm_way_id osmid";
/// Keys under which a register keeps the id of a record, the most usual first.
const IDS: &str = "id _id fid gid objectid identificatie ogc_fid feature_id uuid";
/// Keys that describe the record rather than the place, so that leaving them unread loses nothing.
const BOOKKEEPING: &str = "id _id fid gid objectid osm_id osm_way_id osm_type osmid element element_type u v key \
                           _relations version timestamp changeset user uid source sources";
/// OpenStreetMap's classes of road, the greatest first.
pub const ROAD_CLASSES: &str = "motorway trunk primary secondary tertiary motorway_link trunk_link primary_link \
                                secondary_link tertiary_link unclassified residential road busway living_street \
                                pedestrian service track cycleway bridleway footway path steps";

/// Who named the tags. Those of every known source are put into OpenStreetMap's terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Unknown,
    OpenStreetMap,
    Overture,
    /// The Medieval Fantasy City Generator.
    Fantasy,
}

#[derive(Clone, Default)]
pub struct Tags {
    tags: Vec<Tag>,
    pub source: Source,
    /// What its file calls the feature.
    pub id: Option<String>,
    /// The properties as the file has them, if they are to be kept.
    pub properties: Option<Rc<Value>>,
    /// Metres in a length that names no unit. It is known once the file's grid is.
    pub unit: f64,
}

#[derive(Clone)]
struct Tag {
    /// The key as the file spells it.
    spelling: String,
    /// The key in lower case, with `_` between its words.
    key: String,
    /// Empty for a nested value, which only its own dialect can read.
    value: String,
    is_read: Cell<bool>,
}

impl Tags {
    pub fn of(feature: &Value, keeps_properties: bool) -> Self {
        let properties = &feature["properties"];
        let kept = (keeps_properties && properties.is_object()).then(|| properties.clone().into());
        let mut tags = Self { properties: kept, unit: 1.0, ..Self::default() };
        let nested = decoded(&properties["tags"]);
        for (key, value) in [properties, &nested].into_iter().filter_map(Value::as_object).flatten() {
            match (key.as_str(), &*decoded(value)) {
                ("other_tags", Value::String(pairs)) => tags.add_hstore(pairs),
                ("tags", _) | (_, Value::Null) => {}
                (_, Value::Array(items)) => tags.add(key, merged(key, items.iter().filter_map(text_of))),
                (_, Value::Object(_)) => tags.add(key, String::new()),
                (_, value) => text_of(value).into_iter().for_each(|text| tags.add(key, text)),
            }
        }
        let is_element = |id: &Value| {
            id.as_str().is_some_and(|id| ["node/", "way/", "relation/"].iter().any(|it| id.starts_with(it)))
        };
        if [&feature["id"], &properties["id"]].into_iter().any(is_element)
            || tags.get(OSM_IDS).is_some()
            || tags.has("type element element_type", "way relation")
        {
            tags.source = Source::OpenStreetMap;
        }
        tags.id = tags.id_of(feature).map(|id| id.chars().take(LONGEST_VALUE).collect());
        tags
    }

    /// An element of OpenStreetMap is named with its type, as `way/123`, if the file gives that.
    fn id_of(&self, feature: &Value) -> Option<String> {
        let sort = self
            .get("element element_type osm_type")
            .or(self.has("type", "way relation").then(|| self.get("type")).flatten());
        let typed = sort.zip(self.get("osm_id osmid id")).map(|(sort, id)| format!("{sort}/{id}"));
        let of_way = self.get("osm_way_id").map(|id| format!("way/{id}"));
        let own = text_of(&feature["id"]);
        // GeoPandas numbers its features, whatever ids they have among their properties.
        let named = own.clone().filter(|id| id.parse::<u64>().is_err());
        named.or(typed).or(of_way).or(self.get(OSM_IDS).or(self.get(IDS)).map(str::to_owned)).or(own)
    }

    /// Writes its id, and its properties if they are kept.
    pub fn identify(&self, entry: &mut Value) {
        self.id.iter().for_each(|id| entry["sourceId"] = id.as_str().into());
        self.properties.iter().for_each(|properties| entry["extras"] = Value::clone(properties));
    }

    /// `"key"=>"value","key"=>"value"`, as GDAL writes the tags that have no column.
    fn add_hstore(&mut self, pairs: &str) {
        let inner = pairs.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or_default();
        for (key, value) in inner.split("\",\"").filter_map(|pair| pair.split_once("\"=>\"")) {
            self.add(key, value.replace("\\\"", "\"").trim().to_owned());
        }
    }

    fn add(&mut self, spelling: &str, mut value: String) {
        if let Some((end, _)) = value.char_indices().nth(LONGEST_VALUE) {
            value.truncate(end);
        }
        let key = if spelling == "@id" { "osm_id".to_owned() } else { in_words(spelling) };
        self.tags.push(Tag { spelling: spelling.to_owned(), key, value, is_read: Cell::new(false) });
    }

    /// Gives a key a value in OpenStreetMap's terms, in place of any that it had.
    pub fn set(&mut self, key: &str, value: impl Into<String>) {
        self.remove(key);
        self.tags.push(Tag {
            spelling: key.to_owned(),
            key: key.to_owned(),
            value: value.into(),
            is_read: true.into(),
        });
    }

    pub fn remove(&mut self, keys: &str) {
        self.tags.retain(|tag| !is_among(&tag.key, keys));
    }

    /// A copy of just these tags.
    pub fn only(&self, keys: &str) -> Self {
        let first = |key: &str| self.plain().find(|tag| tag.key == key).cloned();
        Self {
            tags: keys.split(' ').filter_map(first).collect(),
            id: self.id.clone(),
            properties: self.properties.clone(),
            ..*self
        }
    }

    fn plain(&self) -> impl Iterator<Item = &Tag> {
        self.tags.iter().filter(|tag| !tag.value.is_empty())
    }

    /// The value of the first of these keys that is there.
    pub fn get(&self, keys: &str) -> Option<&str> {
        keys.split(' ').find_map(|key| self.plain().find(|tag| tag.key == key)).map(Tag::read)
    }

    /// Whether one of these keys has one of these values.
    pub fn has(&self, keys: &str, values: &str) -> bool {
        self.plain()
            .find(|tag| is_among(&tag.key, keys) && is_among(&in_words(&tag.value), values))
            .map(Tag::read)
            .is_some()
    }

    /// Whether one of these keys is there, and does not say no.
    pub fn is_on(&self, keys: &str) -> bool {
        self.plain().any(|tag| is_among(&tag.key, keys) && !is_no(tag.read()))
    }

    /// Whether any key has one of these words.
    pub fn mention(&self, words: &str) -> bool {
        self.plain().any(|tag| mentions(&tag.key, words))
    }

    /// What the first row means that has a word of a value of the tags with one of these words in their keys.
    pub fn meaning<T: Copy>(&self, keys: &str, table: &[(&str, T)]) -> Option<T> {
        let about = self.plain().filter(|tag| mentions(&tag.key, keys));
        let values: Vec<(&Tag, String)> = about.map(|tag| (tag, in_words(&tag.value))).collect();
        table.iter().find_map(|&(vocabulary, meaning)| {
            let (tag, _) = values.iter().find(|(_, words)| mentions(words, vocabulary))?;
            tag.read();
            Some(meaning)
        })
    }

    /// The first of these tags, as `key=value` in the file's spelling.
    pub fn quote(&self, keys: &str) -> Option<String> {
        let tag = keys.split(' ').find_map(|key| self.plain().find(|tag| tag.key == key))?;
        Some(format!("{}={}", tag.spelling, tag.value))
    }

    /// The keys that nothing has read, as the file spells them.
    pub fn unread(&self) -> impl Iterator<Item = &str> {
        let unread = self.tags.iter().filter(|tag| !tag.is_read.get() && !is_among(&tag.key, BOOKKEEPING));
        unread.map(|tag| &*tag.spelling)
    }

    /// Whether these are OpenStreetMap's tags, with or without its ids.
    pub fn follow_osm(&self) -> bool {
        self.source != Source::Unknown || self.get("highway building").is_some_and(is_osm_value)
    }

    pub fn name(&self) -> Option<String> {
        let keys = "name full_name fullname street streetname street_name st_name stname roadname road_name \
                    bldg_name building_name label title nom naam nombre nome name_en names_primary";
        let letters = self.get(keys)?.chars();
        Some(letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().to_owned())
    }

    /// Metres, from the first of these keys. A bare number is in its `unit`, unless the key says feet, or the tags
    /// are OpenStreetMap's, whose lengths are metres in whatever grid.
    pub fn length(&self, keys: &str) -> Option<f64> {
        let unit = || if self.follow_osm() { 1.0 } else { self.unit };
        keys.split(' ').find_map(|key| {
            let (number, rest) = leading_number(self.get(key)?)?;
            let metres = match rest.trim_start().chars().next() {
                Some('\'') => (number + leading_number(&rest.trim_start()[1..]).map_or(0.0, |it| it.0) / 12.0) * FOOT,
                Some('f' | 'F') => number * FOOT,
                Some('c') => number / 100.0,
                Some('m' | 'M') => number,
                _ => number * if key.ends_with("_ft") { FOOT } else { unit() },
            };
            (metres > 0.0).then_some(metres)
        })
    }

    pub fn number(&self, keys: &str) -> Option<f64> {
        Some(leading_number(self.get(keys)?)?.0)
    }
}

impl Tag {
    fn read(&self) -> &str {
        self.is_read.set(true);
        &self.value
    }
}

/// One value for a list, as OSMnx gives where it has merged several ways into one line. Its order means nothing.
fn merged(key: &str, values: impl Iterator<Item = String>) -> String {
    let weight = |value: &String| match key {
        "name" => 0.0,
        "highway" => ROAD_CLASSES.split(' ').position(|class| class == value).map_or(f64::MIN, |rank| -(rank as f64)),
        // A line that is only in part a bridge or a tunnel meets the streets round it on the ground.
        "bridge" | "tunnel" => f64::from(is_no(value)),
        _ => leading_number(value).map_or(0.0, |(number, _)| number),
    };
    values.reduce(|best, next| if weight(&next) > weight(&best) { next } else { best }).unwrap_or_default()
}

fn is_no(value: &str) -> bool {
    is_among(&in_words(value), "no n false f 0 0_0 none")
}

pub fn is_osm_value(value: &str) -> bool {
    value.bytes().all(|it| it.is_ascii_lowercase() || it == b'_')
}

/// The number at the start of a text, with a point or a comma before its decimals, and the text that follows it.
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
