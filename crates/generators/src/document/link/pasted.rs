//! Finds the fragment in a link as people paste it: inside brackets, before a full stop, wrapped by a mail program
//! or percent-encoded by a chat program.

use percent_encoding::percent_decode_str;

use crate::{Error, Result};

/// Each program that forwards a link may percent-encode it once more.
const MOST_ENCODINGS: usize = 4;
/// What ends the sentence or the quotation round a link.
const PUNCTUATION: &str = ".,;:!?\"'`*>…’”»。、，！？）」";

#[derive(Debug, PartialEq)]
pub enum Fragment {
    /// Nothing but the characters of base64url.
    Packed(String),
    Seed(String),
}

pub fn fragment_of(link: &str) -> Result<Fragment> {
    let mut text = without_punctuation(link).to_owned();
    for _ in 0..=MOST_ENCODINGS {
        let fragment = text.split_once('#').map_or(&*text, |(_, after)| after);
        let fragment = fragment.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '%');
        match fragment.split_once('=') {
            Some((name, value)) if name.eq_ignore_ascii_case("doc") => return Ok(packed(value)),
            Some((name, value)) if name.eq_ignore_ascii_case("seed") => return seed(value),
            _ => text = percent_decode_str(&text).decode_utf8_lossy().into_owned(),
        }
    }
    Err(Error::invalid(
        "link",
        "holds no document; after its # there must be doc= as in a copied link, or seed=harbour",
    ))
}

fn without_punctuation(link: &str) -> &str {
    let is_unseen = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}');
    let fragment = link.split_once('#').map_or(link, |(_, after)| after);
    // A bracket opened inside the fragment is part of a seed.
    let is_stray = |c: char| matches!(c, ')' | ']');
    let keeps_brackets = fragment.trim_start_matches(['(', '[']).contains(['(', '[']);
    link.trim_end_matches(|c| is_unseen(c) || PUNCTUATION.contains(c) || (is_stray(c) && !keeps_brackets))
}

/// Whatever follows the document is harmless, since zlib stops at its own end.
fn packed(value: &str) -> Fragment {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    Fragment::Packed(percent_decode_str(value).filter(is_base64).map(char::from).collect())
}

fn seed(value: &str) -> Result<Fragment> {
    if value.contains('&') {
        return Err(Error::invalid("link", "takes a seed and nothing else after seed=; write an & in a seed as %26"));
    }
    match percent_decode_str(&value.replace('+', " ")).decode_utf8() {
        Ok(seed) if seed.is_empty() => Err(Error::invalid("link", "has nothing after seed=; try seed=harbour")),
        Ok(seed) if !seed.contains(char::REPLACEMENT_CHARACTER) => Ok(Fragment::Seed(seed.into_owned())),
        _ => Err(Error::invalid("link", "has a seed that is cut short, or not percent-encoded as UTF-8")),
    }
}
