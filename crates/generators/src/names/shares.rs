//! Names the buildings of a block so that no other block of its town has the same, though each is built by itself.
//!
//! All the names that a kind can have are shuffled by the town's key and dealt into shares. A town gives each block the
//! number of one share, and the block draws from that alone until it runs out.

use std::collections::BTreeSet;

use super::{NameLists, Vocabulary};
use crate::{Warning, random::Key};

/// Shares are laid over a town as a square grid of so many cells each way, which repeats.
pub const SHARES_ACROSS: u32 = 16;
const SHARES: u32 = SHARES_ACROSS * SHARES_ACROSS;
/// The names that are tried for one building in its share, and then outside it, before one is repeated.
const TRIES: u64 = 64;

/// One number that holds both the shuffle and the share.
pub fn share_of(shuffle: Key, share: u32) -> u32 {
    (shuffle.with("names").0 >> 40) as u32 * SHARES + share
}

pub struct BuildingNamer<'a> {
    vocabulary: Vocabulary<'a>,
    shuffle: Key,
    /// A block that belongs to no town has all names to itself.
    share: Option<u64>,
    used: BTreeSet<String>,
}

impl<'a> BuildingNamer<'a> {
    /// `share` is a number from [`share_of`].
    pub fn new(lists: &'a NameLists, share: Option<u32>) -> Self {
        Self {
            vocabulary: Vocabulary::new(lists),
            shuffle: Key((share.unwrap_or_default() / SHARES).into()),
            share: share.map(|number| (number % SHARES).into()),
            used: BTreeSet::new(),
        }
    }

    /// A name for the building that has this key. A kind without patterns has none.
    pub fn name(&mut self, patterns: &[String], key: Key) -> Result<Option<String>, Box<Warning>> {
        if let Some(missing) = self.vocabulary.missing_list(patterns) {
            let message = format!("Its kind takes a name from the list {missing:?}, which the theme does not have.");
            return Err(Warning::new("namesMissing", message).into());
        }
        let count = self.vocabulary.count(patterns);
        if count == 0 {
            return Ok(None);
        }
        let key = key.with("name");
        let shares = u64::from(SHARES);
        let in_share = self.share.into_iter().flat_map(|share| {
            let size = count.saturating_sub(share).div_ceil(shares);
            (0..size.min(TRIES)).map(move |step| share + shares * ((key.0 % size + step) % size))
        });
        let anywhere = (0..TRIES).map(|step| (key.nth(0).0 % count + step) % count);
        let mut name = String::new();
        for place in in_share.chain(anywhere) {
            name = self.vocabulary.nth(patterns, shuffled(place, count, self.shuffle));
            if self.used.insert(name.clone()) {
                break;
            }
        }
        Ok(Some(name))
    }
}

/// Where a shuffle of the numbers below `count` puts one of them. A Feistel network shuffles the next power of four
/// without a table, and is applied again to a result that is too large.
fn shuffled(mut number: u64, count: u64, key: Key) -> u64 {
    let half = count.next_power_of_two().trailing_zeros().div_ceil(2);
    let mask = (1 << half) - 1;
    loop {
        for round in 0..4 {
            let low = number & mask;
            number = (low << half) | ((number >> half) ^ (key.nth(round).nth(low).0 & mask));
        }
        if number < count {
            return number;
        }
    }
}

#[test]
fn a_shuffle_gives_every_number_once() {
    for count in [1, 2, 7, 256, 1000] {
        let numbers: BTreeSet<u64> = (0..count).map(|number| shuffled(number, count, Key(count))).collect();
        assert!(numbers.into_iter().eq(0..count), "{count}");
    }
}
