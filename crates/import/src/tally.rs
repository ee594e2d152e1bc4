//! Counts what is skipped, changed or ignored, so that a thousand alike make one warning.

use std::{cmp::Reverse, collections::BTreeMap};

use frontage_generators::Warning;

use super::tags::{in_words, mentions};

/// Tags that one warning names, and characters of each, which keeps it to a few lines.
const MOST_NAMED: usize = 16;
const LONGEST_TAG: usize = 48;
/// A key with one of these words says how a thing looks, so it is named before those that only describe it.
const SHAPING_WORDS: &str = "roof height level levels floor floors material colour color facade ele width building";

#[derive(Default)]
pub struct Tally {
    counts: Vec<Count>,
    notes: Vec<Warning>,
    ignored: Tagged,
}

struct Count {
    code: &'static str,
    what: &'static str,
    number: usize,
    tagged: Tagged,
}

/// How many features have each tag.
#[derive(Default)]
struct Tagged(BTreeMap<String, usize>);

impl Tally {
    /// `what` names one of them. A `*` in it is the `s` of the plural.
    pub fn skip(&mut self, what: &'static str) {
        self.count("skipped", what);
    }

    /// Counts a skipped feature, with the tag that it is skipped for, if there is one.
    pub fn skip_for(&mut self, what: &'static str, tag: Option<String>) {
        let count = self.count("skipped", what);
        tag.into_iter().for_each(|tag| count.tagged.add(&tag));
    }

    pub fn change(&mut self, what: &'static str) {
        self.count("changed", what);
    }

    /// A tag that has no effect on what its feature becomes.
    pub fn ignore(&mut self, tag: &str) {
        self.ignored.add(tag);
    }

    pub fn note(&mut self, code: &'static str, message: String) {
        self.notes.push(Warning::new(code, message));
    }

    /// All that was skipped, in words.
    pub fn skipped(&self) -> Vec<String> {
        self.counts.iter().filter(|count| count.code == "skipped").map(Count::in_words).collect()
    }

    pub fn warnings(mut self) -> Vec<Warning> {
        for count in &self.counts {
            let verb = if count.code == "skipped" { "Skipped" } else { "Changed" };
            self.notes.push(Warning::new(count.code, format!("{verb} {}.", count.in_words())));
        }
        if !self.ignored.0.is_empty() {
            let tags = counted("tag*", self.ignored.0.values().sum());
            self.notes.push(Warning::new("tagsIgnored", format!("Ignored {tags}: {}.", self.ignored.in_words())));
        }
        self.notes
    }

    fn count(&mut self, code: &'static str, what: &'static str) -> &mut Count {
        let index = self.counts.iter().position(|count| count.what == what).unwrap_or_else(|| {
            self.counts.push(Count { code, what, number: 0, tagged: Tagged::default() });
            self.counts.len() - 1
        });
        self.counts[index].number += 1;
        &mut self.counts[index]
    }
}

impl Count {
    fn in_words(&self) -> String {
        let things = counted(self.what, self.number);
        if self.tagged.0.is_empty() { things } else { format!("{things}: {}", self.tagged.in_words()) }
    }
}

impl Tagged {
    fn add(&mut self, tag: &str) {
        let letters =
            tag.chars().take(LONGEST_TAG).map(|letter| if letter.is_control() || letter == '"' { ' ' } else { letter });
        *self.0.entry(letters.collect()).or_default() += 1;
    }

    fn in_words(&self) -> String {
        let mut tags: Vec<(&String, &usize)> = self.0.iter().collect();
        tags.sort_by_cached_key(|&(tag, &number)| Reverse((mentions(&in_words(tag), SHAPING_WORDS), number)));
        let (named, rest) = tags.split_at(tags.len().min(MOST_NAMED));
        let mut words: Vec<String> = named.iter().map(|(tag, number)| format!("\"{tag}\" ({number})")).collect();
        if !rest.is_empty() {
            let number: usize = rest.iter().map(|&(_, number)| number).sum();
            words.push(format!("and {} ({number})", counted("other*", rest.len())));
        }
        words.join(", ")
    }
}

fn counted(what: &str, number: usize) -> String {
    format!("{number} {}", what.replace('*', if number == 1 { "" } else { "s" }))
}
