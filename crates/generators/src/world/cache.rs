//! Remembers results by the text of their whole input, so that a hit can never differ from a miss.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Holds up to a number of bytes, and drops what was used longest ago to stay within them.
pub struct Cache<T> {
    most_bytes: usize,
    bytes_of: fn(&T) -> usize,
    contents: RefCell<Contents<T>>,
}

struct Contents<T> {
    items: BTreeMap<String, Item<T>>,
    bytes: usize,
    uses: u64,
}

struct Item<T> {
    value: Rc<T>,
    bytes: usize,
    last_use: u64,
}

impl<T> Cache<T> {
    pub const fn new(most_bytes: usize, bytes_of: fn(&T) -> usize) -> Self {
        Self { most_bytes, bytes_of, contents: RefCell::new(Contents { items: BTreeMap::new(), bytes: 0, uses: 0 }) }
    }

    pub fn get(&self, key: &str) -> Option<Rc<T>> {
        let contents = &mut *self.contents.borrow_mut();
        let item = contents.items.get_mut(key)?;
        contents.uses += 1;
        item.last_use = contents.uses;
        Some(item.value.clone())
    }

    /// For a key that it does not hold. A value that is larger than the whole cache is only handed back.
    pub fn insert(&self, key: String, value: T) -> Rc<T> {
        let bytes = key.len() + (self.bytes_of)(&value);
        let value = Rc::new(value);
        if bytes > self.most_bytes {
            return value;
        }
        let contents = &mut *self.contents.borrow_mut();
        contents.bytes += bytes;
        while contents.bytes > self.most_bytes {
            let oldest = contents.items.iter().min_by_key(|(_, item)| item.last_use).map(|(key, _)| key.clone());
            contents.bytes -= oldest.and_then(|key| contents.items.remove(&key)).expect("its bytes are in items").bytes;
        }
        contents.uses += 1;
        contents.items.insert(key, Item { value: value.clone(), bytes, last_use: contents.uses });
        value
    }
}

#[test]
fn the_item_used_longest_ago_makes_room() {
    let cache = Cache::new(100, |bytes: &usize| *bytes);
    for key in ["a", "b", "c"] {
        cache.insert(key.into(), 30);
    }
    cache.get("a");
    cache.insert("d".into(), 30);
    cache.insert("too large".into(), 100);
    assert_eq!(["a", "b", "c", "d", "too large"].map(|key| cache.get(key).is_some()), [true, false, true, true, false]);
}
