//! Any text as a map. What is imported must be a document.
#![no_main]

use frontage::{document::Document, import::import_geo_json, options::Options};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::json;

fuzz_target!(|data: &[u8]| {
    let choices =
        json!([{}, {}, {}, { "polygons": "blocks" }, { "polygons": "lots" }, { "unit": 1 }, { "survey": true }]);
    let options = Options::read(choices[data.len() % 7].clone()).expect("these are options");
    if let Ok(import) = import_geo_json(&String::from_utf8_lossy(data), &options) {
        Document::read(import.document).and_then(|document| document.check()).expect("an import is a document");
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { frontage_fuzz::mutate(data, size, most, seed) });
