//! Any text as a link, and packed into one. What opens must make a link that opens, and then changes no more.
#![no_main]

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use frontage::document::{decode_link, encode_link};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use miniz_oxide::deflate::compress_to_vec_zlib;

fuzz_target!(|data: &[u8]| {
    // No mutation of a link itself gets past its checksum.
    let packed = format!("#doc={}", BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(data, 0)));
    for document in [&*String::from_utf8_lossy(data), &packed].into_iter().flat_map(decode_link) {
        let link = encode_link(document).expect("what a link holds fits a link");
        assert_eq!(decode_link(&link).and_then(encode_link), Ok(link));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { frontage_fuzz::mutate(data, size, most, seed) });
