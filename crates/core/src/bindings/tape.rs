//! Plain data for JavaScript: what `JSON.parse` would make of a value's JSON, at a fraction of the cost.
//!
//! Results are mostly floats, which are slow to print and to parse, and a call into JavaScript for each value is
//! slower still. So a value is recorded as steps and numbers in flat arrays, and `tape.js` replays them in one call.
//! Every string, key or not, is listed once.
//!
//! ```text
//! {"at": [1.5, 2.0], "id": "at"}    steps     OBJECT, string 0, PAIR, string 1, string 0, END
//!                                   numbers   1.5, 2.0
//!                                   strings   ["at", "id"]
//! ```

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub const END: u32 = 0;
pub const ARRAY: u32 = 1;
pub const OBJECT: u32 = 2;
const NUMBER: u32 = 3;
/// A whole array of two numbers, which JavaScript then allocates at its exact size.
const PAIR: u32 = 4;
const TRIPLE: u32 = 5;
const MATRIX: u32 = 6;
pub const NULL: u32 = 7;
pub const FALSE: u32 = 8;
pub const TRUE: u32 = 9;
const FIRST_STRING: u32 = 10;

/// How many names of fields are remembered by their address, to save hashing them.
const NAMES: usize = 251;

#[wasm_bindgen(module = "/src/bindings/tape.js")]
extern "C" {
    fn replay(steps: &[u32], numbers: &[f64], strings: &str) -> JsValue;
}

pub fn plain<T: Serialize>(value: &T) -> JsValue {
    let mut tape = Tape::new();
    value.serialize(&mut tape).expect("results are plain data");
    tape.play()
}

pub(super) struct Tape {
    steps: Vec<u32>,
    numbers: Vec<f64>,
    strings: IndexSet<String, FxBuildHasher>,
    names: [Option<(&'static str, u32)>; NAMES],
}

impl Tape {
    fn new() -> Self {
        let strings = IndexSet::with_capacity_and_hasher(128, FxBuildHasher);
        Self { steps: Vec::with_capacity(8192), numbers: Vec::with_capacity(4096), strings, names: [None; NAMES] }
    }

    fn play(self) -> JsValue {
        let strings = serde_json::to_string(&Vec::from_iter(self.strings)).expect("strings are JSON");
        replay(&self.steps, &self.numbers, &strings)
    }

    pub fn step(&mut self, step: u32) {
        self.steps.push(step);
    }

    pub fn number(&mut self, number: f64) {
        if number.is_finite() {
            self.steps.push(NUMBER);
            self.numbers.push(number);
        } else {
            self.steps.push(NULL);
        }
    }

    pub fn string(&mut self, text: &str) {
        let index = self.strings.get_index_of(text).unwrap_or_else(|| self.strings.insert_full(text.to_owned()).0);
        self.steps.push(FIRST_STRING + index as u32);
    }

    pub fn name(&mut self, name: &'static str) {
        let slot = name.as_ptr().addr() % NAMES;
        match self.names[slot] {
            Some((known, step)) if std::ptr::eq(known, name) => self.steps.push(step),
            _ => {
                self.string(name);
                self.names[slot] = self.steps.last().map(|&step| (name, step));
            }
        }
    }

    pub fn end_array(&mut self) {
        let (replaced, step) = match self.steps[..] {
            [.., ARRAY, NUMBER, NUMBER] => (3, PAIR),
            [.., ARRAY, NUMBER, NUMBER, NUMBER] => (4, TRIPLE),
            [.., NUMBER] if self.steps.rchunks(17).next().is_some_and(is_matrix) => (17, MATRIX),
            _ => (0, END),
        };
        self.steps.truncate(self.steps.len() - replaced);
        self.steps.push(step);
    }
}

fn is_matrix(steps: &[u32]) -> bool {
    steps.len() == 17 && steps[0] == ARRAY && steps[1..].iter().all(|&step| step == NUMBER)
}
