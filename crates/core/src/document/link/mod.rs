//! Links: a document as the part of a URL after `#`.
//!
//! `doc=` is followed by base64url of zlib of JSON. Zlib's checksum is what tells a damaged link from a good one.
//! Whatever has once been written here must be read for ever.

mod defaults;
mod pasted;

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use serde_json::{Value, json};

use super::Document;
use crate::{
    Error, Result,
    options::{MOST_VALUES, Options, limits},
};
use pasted::Fragment;

/// Bytes of JSON in one link, and of the link itself. Deflate can swell a thousandfold.
const MOST_BYTES: usize = 16 << 20;
const BEST_COMPRESSION: u8 = 10;
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The part of a URL after `#` that holds this document, less its defaults and stamped with this release.
///
/// Documents pass as JSON so that they come back as they were written: a seed of `42` is still a number.
pub fn encode_link(mut document: Value) -> Result<String> {
    let read = checked(&document)?;
    let in_full = serde_json::to_value(Document { version: None, ..read }).expect("a document is plain data");
    defaults::remove(&mut document, &in_full, Document::schema());
    document["release"] = env!("CARGO_PKG_VERSION").into();

    let text = document.to_string();
    check_size(text.as_bytes())?;
    let mut bytes = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    // Chat programs drop a last `-` or `_`. A part-filled last character is neither, and zlib knows its own end.
    if bytes.len().is_multiple_of(3) {
        bytes.push(0);
    }
    Ok(format!("doc={}", BASE64.encode(bytes)))
}

/// The document in a URL or in its part after `#`, checked. `seed=` and any text is one default block.
pub fn decode_link(link: &str) -> Result<Value> {
    if link.len() > MOST_BYTES {
        return Err(too_large());
    }
    let document = match pasted::fragment_of(link)? {
        Fragment::Packed(text) => unpack(&text)?,
        Fragment::Seed(seed) => {
            json!({ "blocks": [{ "outline": [[0, 0], [90, 0], [90, 56], [0, 56]], "seed": seed }] })
        }
    };
    checked(&document)
        .map_err(|error| Error { reason: format!("{} (in this link{})", error.reason, maker(&document)), ..error })?;
    Ok(document)
}

/// An entry takes a hundred times the memory of its `{}`, so lists are counted before they are read.
fn checked(document: &Value) -> Result<Document> {
    Document::check_first(document)?;
    limits::check(document, Document::schema(), Document::schema())?;
    let read = Document::read(document.clone())?;
    read.check().map(|()| read)
}

/// A value follows each of these signs. Those in strings are counted too, which spares a parser.
fn check_size(json: &[u8]) -> Result<()> {
    let values = json.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
    if json.len() > MOST_BYTES || values > MOST_VALUES { Err(too_large()) } else { Ok(()) }
}

fn unpack(text: &str) -> Result<Value> {
    // One character on its own holds no whole byte.
    let text = &text[..text.len() - usize::from(text.len() % 4 == 1)];
    let bytes = BASE64.decode(text).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large(),
        _ => damaged(),
    })?;
    check_size(&json)?;
    serde_json::from_slice(&json).ok().filter(Value::is_object).ok_or_else(damaged)
}

fn maker(document: &Value) -> String {
    document["release"].as_str().map(|release| format!(", made by Frontage {release:.64}")).unwrap_or_default()
}

fn damaged() -> Error {
    Error::invalid("link", "is cut short or damaged; copy the whole of it again")
}

fn too_large() -> Error {
    Error::too_large(
        "link",
        format!("can hold at most {} MB of JSON, in {MOST_VALUES} values; use a file", MOST_BYTES >> 20),
    )
}

#[cfg(test)]
mod tests;
