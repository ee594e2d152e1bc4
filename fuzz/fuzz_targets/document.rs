//! Any JSON as a document. What is read must be written back the same, and is drawn as massing.
#![no_main]

use frontage::{
    document::Document,
    options::Options,
    scene::{SceneOptions, build_scene},
};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::json;

fuzz_target!(|data: &[u8]| {
    let Some(Ok(mut document)) = serde_json::from_slice(data).ok().map(Document::read) else { return };
    if document.check().is_ok() {
        assert_eq!(Document::read(json!(document)).as_ref(), Ok(&document));
        // A large town takes seconds, in which thousands of other inputs could be tried.
        document.towns.retain(|town| town.radius.is_some_and(|radius| radius < 100.0));
        let _ = build_scene(&document, &SceneOptions::read(json!({ "detail": "massing" })).expect("these are options"));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { frontage_fuzz::mutate(data, size, most, seed) });
