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
use serde::Deserialize;
use serde_json::{Value, json};

use super::Document;
use crate::{
    Error, Result,
    options::{Json, MOST_VALUES, Options, limits},
};
use pasted::Fragment;

/// Bytes of JSON in one link, and of the link itself. Deflate can swell a thousandfold.
const MOST_BYTES: usize = 16 << 20;
const BEST_COMPRESSION: u8 = 10;
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The part of a URL after `#` that holds this document, less its defaults and stamped with this release.
///
/// Documents pass as JSON so that they come back as they were written: a seed of `42` is still a number.
pub fn encode_link(document: Value) -> Result<String> {
    encode_link_of_json(&document.to_string())
}

/// The document in a URL or in its part after `#`, checked. `seed=` and any text is one default block.
pub fn decode_link(link: &str) -> Result<Value> {
    Ok(serde_json::from_str(&decode_link_to_json(link)?).expect("a link that is checked holds JSON"))
}

/// As [`encode_link`], for text without white space. Text takes a fraction of the memory of a `Value`.
#[doc(hidden)]
pub fn encode_link_of_json(document: &str) -> Result<String> {
    let in_full = Document { version: None, ..checked(document)? }.to_json();
    let mut fields = defaults::remove(document, &in_full, Document::declared());
    let release = json!(env!("CARGO_PKG_VERSION")).to_string();
    match fields.iter_mut().find(|(name, _)| name == "release") {
        Some((_, earlier)) => *earlier = release,
        None => fields.push(("release".into(), release)),
    }

    let text = defaults::object_of(fields);
    check_size(text.as_bytes())?;
    let mut bytes = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    // Chat programs drop a last `-` or `_`. A part-filled last character is neither, and zlib knows its own end.
    if bytes.len().is_multiple_of(3) {
        bytes.push(0);
    }
    Ok(format!("doc={}", BASE64.encode(bytes)))
}

/// As [`decode_link`], but left as text.
#[doc(hidden)]
pub fn decode_link_to_json(link: &str) -> Result<String> {
    if link.len() > MOST_BYTES {
        return Err(too_large());
    }
    let document = match pasted::fragment_of(link)? {
        Fragment::Packed(text) => unpack(&text)?,
        Fragment::Seed(seed) => {
            json!({ "blocks": [{ "outline": [[0, 0], [90, 0], [90, 56], [0, 56]], "seed": seed }] }).to_string()
        }
    };
    checked(&document).map_err(|error| match error {
        _ if error == damaged() => error,
        _ => Error { reason: format!("{} (in this link{})", error.reason, Stamp::of(&document).maker()), ..error },
    })?;
    Ok(document)
}

/// An entry takes a hundred times the memory of its `{}`, so lists are counted before they are read.
fn checked(document: &str) -> Result<Document> {
    let within_limits = limits::check(document, Document::declared()).map_err(|_| damaged())?;
    let read = within_limits.and_then(|()| Document::parse(document));
    let read = read.map_err(|error| super::require_known(&Stamp::of(document).version).err().unwrap_or(error))?;
    read.check().map(|()| read)
}

/// What a document of any version says of where it came from.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stamp {
    version: Json,
    release: Json,
}

impl Stamp {
    fn of(document: &str) -> Self {
        serde_json::from_str(document).ok().filter(|_| document.trim_start().starts_with('{')).unwrap_or_default()
    }

    fn maker(&self) -> String {
        let release = serde_json::from_str::<String>(self.release.text());
        release.map(|release| format!(", made by Frontage {release:.64}")).unwrap_or_default()
    }
}

/// A value follows each of these signs. Those in strings are counted too, which spares a parser.
fn check_size(json: &[u8]) -> Result<()> {
    let values = json.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
    if json.len() > MOST_BYTES || values > MOST_VALUES { Err(too_large()) } else { Ok(()) }
}

fn unpack(text: &str) -> Result<String> {
    // One character on its own holds no whole byte.
    let text = &text[..text.len() - usize::from(text.len() % 4 == 1)];
    let bytes = BASE64.decode(text).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large(),
        _ => damaged(),
    })?;
    check_size(&json)?;
    String::from_utf8(json).ok().filter(|json| json.trim_start().starts_with('{')).ok_or_else(damaged)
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
