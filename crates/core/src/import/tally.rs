//! Counts what is skipped or changed, so that a thousand alike make one warning.

use crate::Warning;

#[derive(Default)]
pub struct Tally {
    counts: Vec<(&'static str, &'static str, usize)>,
    notes: Vec<Warning>,
}

impl Tally {
    /// `what` names one of them. A `*` in it is the `s` of the plural.
    pub fn skip(&mut self, what: &'static str) {
        self.count("skipped", what);
    }

    pub fn change(&mut self, what: &'static str) {
        self.count("changed", what);
    }

    pub fn note(&mut self, code: &'static str, message: String) {
        self.notes.push(Warning::new(code, message));
    }

    /// All that was skipped, in words.
    pub fn skipped(&self) -> Vec<String> {
        self.counts.iter().filter(|it| it.0 == "skipped").map(|&(_, what, count)| in_words(what, count)).collect()
    }

    pub fn warnings(mut self) -> Vec<Warning> {
        for (code, what, count) in self.counts {
            let verb = if code == "skipped" { "Skipped" } else { "Changed" };
            self.notes.push(Warning::new(code, format!("{verb} {}.", in_words(what, count))));
        }
        self.notes
    }

    fn count(&mut self, code: &'static str, what: &'static str) {
        match self.counts.iter_mut().find(|it| it.1 == what) {
            Some(earlier) => earlier.2 += 1,
            None => self.counts.push((code, what, 1)),
        }
    }
}

fn in_words(what: &str, count: usize) -> String {
    format!("{count} {}", what.replace('*', if count == 1 { "" } else { "s" }))
}
