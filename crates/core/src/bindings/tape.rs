//! Plain data for JavaScript: what `JSON.parse` would make of a value's JSON, at a fraction of the cost.
//!
//! Results are mostly floats, which are slow to print and to parse, and a call into JavaScript for each value is
//! slower still. So `serde_json` drives a formatter that records steps and floats in flat arrays, and `tape.js`
//! replays them in one call. Every other scalar and every key is a literal: it stays JSON text, listed once.
//!
//! ```text
//! {"at": [1.5, 2.0], "id": "at"}    steps     OBJECT, literal 0, PAIR, literal 1, literal 0, END
//!                                   numbers   1.5, 2.0
//!                                   literals  ["at", "id"]
//! ```

use std::{cell::RefCell, io};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};
use wasm_bindgen::prelude::*;

const END: u32 = 0;
const ARRAY: u32 = 1;
const OBJECT: u32 = 2;
const NUMBER: u32 = 3;
/// A whole array of two numbers, which JavaScript then allocates at its exact size.
const PAIR: u32 = 4;
const TRIPLE: u32 = 5;
const FIRST_LITERAL: u32 = 6;

#[wasm_bindgen(module = "/src/bindings/tape.js")]
extern "C" {
    fn replay(steps: &[u32], numbers: &[f64], literals: &str) -> JsValue;
}

pub fn plain<T: Serialize>(value: &T) -> JsValue {
    let tape = RefCell::new(Tape::default());
    let mut serializer = Serializer::with_formatter(Recorder(&tape), Recorder(&tape));
    value.serialize(&mut serializer).expect("results are plain data");
    let mut tape = tape.into_inner();
    tape.end_literal();
    let literals = Vec::from_iter(tape.literals).join(&b',');
    replay(&tape.steps, &tape.numbers, &format!("[{}]", str::from_utf8(&literals).expect("JSON is UTF-8")))
}

#[derive(Default)]
struct Tape {
    steps: Vec<u32>,
    numbers: Vec<f64>,
    literals: IndexSet<Vec<u8>, FxBuildHasher>,
    /// The text of the literal being written, if any.
    pending: Vec<u8>,
}

impl Tape {
    fn number(&mut self, number: f64) {
        self.steps.push(NUMBER);
        self.numbers.push(number);
    }

    fn end_array(&mut self) {
        let (replaced, step) = match self.steps[..] {
            [.., ARRAY, NUMBER, NUMBER] => (3, PAIR),
            [.., ARRAY, NUMBER, NUMBER, NUMBER] => (4, TRIPLE),
            _ => (0, END),
        };
        self.steps.truncate(self.steps.len() - replaced);
        self.steps.push(step);
    }

    fn end_literal(&mut self) {
        if !self.pending.is_empty() {
            let known = self.literals.get_index_of(&self.pending);
            let index = known.unwrap_or_else(|| self.literals.insert_full(self.pending.clone()).0);
            self.steps.push(FIRST_LITERAL + index as u32);
            self.pending.clear();
        }
    }
}

/// Both the formatter and the writer: whatever the first leaves to `serde_json` reaches the second as a literal.
struct Recorder<'a>(&'a RefCell<Tape>);

impl Recorder<'_> {
    fn record(&self, change: impl FnOnce(&mut Tape)) -> io::Result<()> {
        change(&mut self.0.borrow_mut());
        Ok(())
    }
}

impl io::Write for Recorder<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.write_all(text).map(|()| text.len())
    }

    #[inline]
    fn write_all(&mut self, text: &[u8]) -> io::Result<()> {
        self.record(|tape| tape.pending.extend_from_slice(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Formatter for Recorder<'_> {
    fn write_f64<W: ?Sized>(&mut self, _: &mut W, number: f64) -> io::Result<()> {
        self.record(|tape| tape.number(number))
    }

    fn begin_array<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(|tape| tape.steps.push(ARRAY))
    }

    fn begin_array_value<W: ?Sized>(&mut self, _: &mut W, _first: bool) -> io::Result<()> {
        Ok(())
    }

    fn end_array_value<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(Tape::end_literal)
    }

    fn end_array<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(Tape::end_array)
    }

    fn begin_object<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(|tape| tape.steps.push(OBJECT))
    }

    fn begin_object_key<W: ?Sized>(&mut self, _: &mut W, _first: bool) -> io::Result<()> {
        Ok(())
    }

    fn begin_object_value<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(Tape::end_literal)
    }

    fn end_object_value<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(Tape::end_literal)
    }

    fn end_object<W: ?Sized>(&mut self, _: &mut W) -> io::Result<()> {
        self.record(|tape| tape.steps.push(END))
    }
}
