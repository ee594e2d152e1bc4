//! Seeds, and the random streams drawn from them.
//!
//! Each thing and purpose has a stream of its own, so that one more draw for furniture moves no wall.
//! The samplers are ours because a library's may change between versions, and links must not.

use std::{borrow::Cow, fmt};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};
use tsify::Tsify;

use crate::options::Range;

/// An integer or any string; `42` and `"42"` are the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Seed(#[tsify(type = "string | number")] String);

impl Seed {
    #[doc(hidden)]
    pub fn key(&self) -> Key {
        Key(0).with(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Seed {
    fn default() -> Self {
        0.into()
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl de::Visitor<'_> for Visitor {
            type Value = Seed;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an integer or a string")
            }
            fn visit_str<E>(self, text: &str) -> Result<Seed, E> {
                Ok(text.into())
            }
            fn visit_u64<E>(self, number: u64) -> Result<Seed, E> {
                Ok(number.into())
            }
            fn visit_i64<E>(self, number: i64) -> Result<Seed, E> {
                Ok(Seed(number.to_string()))
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }
    fn inline_schema() -> bool {
        true
    }
    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "integer"], "maxLength": 1000 })
    }
}

/// The name of a stream: a seed, narrowed by labels and indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u64);

impl Key {
    pub fn with(self, label: &str) -> Self {
        label.bytes().fold(self.nth(label.len() as u64), |key, byte| key.nth(byte.into()))
    }

    /// SplitMix64's finaliser, so that neighbouring indices give unrelated keys.
    pub fn nth(self, index: u64) -> Self {
        let mut z = (self.0.rotate_left(23) ^ index).wrapping_add(0x9e37_79b9_7f4a_7c15);
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(z ^ (z >> 31))
    }

    /// For what stands at a place, to the metre.
    pub fn at(self, place: glam::DVec2) -> Self {
        self.nth(place.x.round() as i64 as u64).nth(place.y.round() as i64 as u64)
    }

    /// From 0 up to, but not including, 1. For a single draw it is much quicker than a stream.
    pub fn unit(self) -> f64 {
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn stream(self) -> Random {
        Random(ChaCha8Rng::seed_from_u64(self.0))
    }
}

pub struct Random(ChaCha8Rng);

impl Random {
    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1u64 << 32) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    pub fn within(&mut self, range: Range) -> f64 {
        self.between(range.min, range.max)
    }

    /// A whole number of the range, both ends included.
    pub fn count(&mut self, range: Range) -> usize {
        let (low, high) = (range.min.round() as usize, range.max.round() as usize);
        low + self.below(high - low + 1)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.unit() * limit as f64) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// An item, as likely as its weight; none when no weight is positive.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f64) -> Option<&'a T> {
        let mut left = self.unit() * items.iter().map(&weight).sum::<f64>();
        let mut chosen = None;
        for item in items.iter().filter(|item| weight(item) > 0.0) {
            chosen = Some(item);
            left -= weight(item);
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_and_its_text_are_one_seed() {
        let read = |json| serde_json::from_str::<Seed>(json).unwrap().key();
        assert_eq!(read("42"), read("\"42\""));
        assert_eq!(read("-7"), read("\"-7\""));
        assert_ne!(read("42"), read("43"));
    }

    #[test]
    fn labels_part_streams_wherever_they_are_split() {
        assert_ne!(Key(1).with("ab").with("c"), Key(1).with("a").with("bc"));
    }

    #[test]
    fn weights_are_shares_and_zero_is_never() {
        let mut random = Key(5).stream();
        let mut counts = [0; 3];
        for _ in 0..3000 {
            counts[*random.weighted(&[0, 1, 2], |&i| i as f64).unwrap()] += 1;
        }
        assert_eq!(counts[0], 0);
        assert!((900..1100).contains(&counts[1]), "{counts:?}");
        assert!(random.weighted(&[0.0], |&w| w).is_none());
    }
}
