//! Lists of patterns, and the names that they spell.

use std::collections::BTreeMap;

use crate::{Error, Result, random::Random};

/// Patterns, by the name of their list.
pub type NameLists = BTreeMap<String, Vec<String>>;

/// Lists within lists. It also ends one that names itself.
const DEEPEST: usize = 4;
/// The lists that one pattern may name, and its characters. With `DEEPEST` they bound the work of spelling a name.
const MOST_BLANKS: usize = 4;
const LONGEST_PATTERN: usize = 100;
/// Characters of a name. It must stay short enough to be given back as an option.
const LONGEST_NAME: usize = 200;
/// Names past this many are never reached, so that counting them cannot overflow.
const MOST_NAMES: u64 = 1 << 32;

/// A theme's lists, with the number of names that each one spells.
pub struct Vocabulary<'a> {
    lists: &'a NameLists,
    counts: BTreeMap<&'a str, u64>,
}

impl<'a> Vocabulary<'a> {
    /// Counts nothing until it is asked to, since most blocks need few lists or none.
    pub fn new(lists: &'a NameLists) -> Self {
        Self { lists, counts: BTreeMap::new() }
    }

    /// An error's path starts at the name of a list.
    pub fn check(lists: &NameLists) -> Result<()> {
        for (name, patterns) in lists {
            check_patterns(patterns, name)?;
            if let Some(missing) = Vocabulary::new(lists).missing_list(patterns) {
                return Err(Error::invalid(name, format!("names the list {missing:?}, which is missing or empty")));
            }
        }
        // Each round takes away the lists that name none of those that are left.
        let mut left: Vec<&str> = lists.keys().map(String::as_str).collect();
        for _ in 0..DEEPEST {
            let before = left.clone();
            left.retain(|&name| lists[name].iter().flat_map(|it| blanks(it)).any(|blank| before.contains(&blank)));
        }
        let reason = format!("leads round in a circle, or through more than {DEEPEST} lists");
        left.first().map_or(Ok(()), |&name| Err(Error::invalid(name, reason)))
    }

    /// The first list that some patterns name, and that has nothing to give.
    pub fn missing_list<'p>(&self, patterns: &'p [String]) -> Option<&'p str> {
        patterns.iter().flat_map(|pattern| blanks(pattern)).find(|&name| self.list(name).is_empty())
    }

    /// It is empty if there is no such list.
    pub fn list(&self, name: &str) -> &'a [String] {
        self.lists.get(name).map_or(&[], Vec::as_slice)
    }

    /// A name of a list, whose patterns are equally likely. An empty list gives none.
    pub fn draw(&self, list: &str, random: &mut Random) -> Option<String> {
        let pattern = random.pick(self.list(list))?;
        Some(filled(pattern, |blank| self.draw(blank, random).unwrap_or_default()))
    }

    /// How many names some patterns spell.
    pub fn count(&mut self, patterns: &[String]) -> u64 {
        patterns.iter().map(|pattern| self.count_of_pattern(pattern)).sum::<u64>().min(MOST_NAMES)
    }

    /// One of those names, by its number below their count.
    pub fn nth(&mut self, patterns: &[String], mut number: u64) -> String {
        for pattern in patterns {
            let count = self.count_of_pattern(pattern);
            if number < count {
                return filled(pattern, |blank| {
                    let count = self.count_of_list(blank);
                    let digit = number % count;
                    number /= count;
                    self.nth(self.list(blank), digit)
                });
            }
            number -= count;
        }
        unreachable!("the number is below the count")
    }

    fn count_of_pattern(&mut self, pattern: &str) -> u64 {
        blanks(pattern).fold(1, |count: u64, blank| count.saturating_mul(self.count_of_list(blank)).min(MOST_NAMES))
    }

    fn count_of_list(&mut self, name: &str) -> u64 {
        let Some((name, patterns)) = self.lists.get_key_value(name) else { return 0 };
        if let Some(&count) = self.counts.get(name.as_str()) {
            return count;
        }
        let count = self.count(patterns);
        self.counts.insert(name, count);
        count
    }
}

/// Checks the form of the patterns at a path, but not the lists that they name.
pub fn check_patterns(patterns: &[String], path: &str) -> Result<()> {
    for (index, pattern) in patterns.iter().enumerate() {
        let braces: Vec<char> = pattern.chars().filter(|letter| matches!(letter, '{' | '}')).collect();
        let reason = if pattern.chars().count() > LONGEST_PATTERN {
            format!("is longer than {LONGEST_PATTERN} characters")
        } else if braces.chunks(2).any(|pair| pair != ['{', '}']) {
            "has a brace without its partner; name a list as in \"{surname} Street\"".to_owned()
        } else if braces.len() > 2 * MOST_BLANKS {
            format!("names more than {MOST_BLANKS} lists")
        } else {
            continue;
        };
        return Err(Error::invalid(format!("{path}[{index}]"), reason));
    }
    Ok(())
}

/// The names of the lists that a pattern has in braces.
fn blanks(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split(['{', '}']).skip(1).step_by(2)
}

fn filled(pattern: &str, mut word_for: impl FnMut(&str) -> String) -> String {
    let mut name = String::new();
    for (index, part) in pattern.split(['{', '}']).enumerate() {
        if index % 2 == 0 { name += part } else { name += &word_for(part) }
    }
    name.chars().take(LONGEST_NAME).collect()
}
