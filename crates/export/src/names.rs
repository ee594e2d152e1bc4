//! File names made from the names that users give.

use std::collections::BTreeSet;

/// Characters. At four bytes each, they leave room for a suffix in the 255 that file systems allow.
const LONGEST: usize = 50;

#[derive(Default)]
pub struct Stems(BTreeSet<String>);

impl Stems {
    /// Lower-case letters and digits of any script, joined by hyphens; numbered if it has been given before.
    pub fn fresh(&mut self, name: &str) -> String {
        let name: String = name.to_lowercase().chars().take(LONGEST).collect();
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let plain = if words.is_empty() { "building".to_owned() } else { words.join("-") };
        let (mut stem, mut number) = (plain.clone(), 1);
        while !self.0.insert(stem.clone()) {
            number += 1;
            stem = format!("{plain}-{number}");
        }
        stem
    }
}

#[test]
fn stems_are_safe_and_unique() {
    let mut stems = Stems::default();
    let given = ["../Zum Löwen", "zum: löwen?", "blocks[0] b3", "***"].map(|name| stems.fresh(name));
    assert_eq!(given, ["zum-löwen", "zum-löwen-2", "blocks-0-b3", "building"]);
}
