//! Esri ASCII grids: a header of keys and numbers, and then the heights from the north-west.

use std::collections::BTreeMap;

use frontage_generators::{Error, Result, geometry::Point};

use super::raster::{Raster, checked_counts, north_up};

const KEYS: [&str; 11] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
    "nodata",
];
/// What programs write for no data, besides the `nan` that Rust reads by itself.
const NOT_NUMBERS: [&str; 7] = ["na", "null", "*", "1.#qnan", "-1.#qnan", "-1.#ind", "-nan(ind)"];

type Header = BTreeMap<&'static str, f64>;

pub fn has_header(head: &[u8]) -> bool {
    words(&String::from_utf8_lossy(head), true).next().and_then(key_in).is_some()
}

pub fn read(bytes: &[u8]) -> Result<Raster> {
    let text = String::from_utf8_lossy(bytes);
    let (header, body) = header_of(&text)?;
    let given = |keys: &[&str]| keys.iter().find_map(|key| header.get(key).copied());
    let required = |keys: &[&str]| match given(keys) {
        Some(value) if value.is_finite() => Ok(value),
        _ => Err(Error::invalid("bytes", format!("is an ASCII grid whose header has no `{}`", keys[0]))),
    };
    let sides = [required(&["ncols"])?, required(&["nrows"])?];
    if sides.iter().any(|side| side.fract() != 0.0) {
        return Err(Error::invalid("bytes", "is an ASCII grid whose `ncols` and `nrows` are not whole numbers"));
    }
    let counts = checked_counts(sides[0] as u32, sides[1] as u32)?;
    let cell = Point::new(required(&["cellsize", "dx"])?, required(&["dy", "cellsize"])?);
    if cell.min_element() <= 0.0 {
        return Err(Error::invalid("bytes", "is an ASCII grid whose `cellsize` is not above 0"));
    }
    let edge =
        |corner, centre, cell: f64| given(&[centre]).map_or_else(|| required(&[corner]), |at| Ok(at - cell / 2.0));
    let south_west = Point::new(edge("xllcorner", "xllcenter", cell.x)?, edge("yllcorner", "yllcenter", cell.y)?);
    Ok(Raster {
        counts,
        values: values_of(&text, body, counts.element_product() as usize)?,
        to_file: Some(north_up(south_west + Point::Y * cell.y * sides[1], cell)),
        no_data: given(&["nodata_value", "nodata"]),
        ..Raster::default()
    })
}

/// Also gives the text after it.
fn header_of(text: &str) -> Result<(Header, &str)> {
    let mut header = Header::new();
    let mut rest = text;
    for line in text.split_inclusive(['\n', '\r']) {
        if let Some(first) = words(line, true).next() {
            let Some(key) = key_in(first) else { break };
            let after = &line[offset_of(first, line) + first.len()..];
            let value = words(after, false).map(|word| word.trim_matches(',')).find(|word| !word.is_empty());
            header.insert(key, number(value.unwrap_or(&after[..0]), text)?);
        }
        rest = &rest[line.len()..];
    }
    Ok((header, rest))
}

/// Rows may be wrapped anywhere. A comma is a decimal mark, unless the count comes right only if it parts values.
fn values_of(text: &str, body: &str, count: usize) -> Result<Vec<f32>> {
    let found = words(body, false).count();
    let commas_part = found != count && words(body, true).count() == count;
    if found != count && !commas_part {
        let cause = if found < count { "; it may be cut short" } else { "" };
        let reason = format!("is an ASCII grid with {found} values, but its `ncols` and `nrows` make {count}{cause}");
        return Err(Error::invalid("bytes", reason));
    }
    let trimmed = words(body, commas_part).map(|word| word.trim_end_matches(','));
    trimmed.map(|word| number(word, text).map(|value| value as f32)).collect()
}

fn words(text: &str, commas_part: bool) -> impl Iterator<Item = &str> {
    let parts = move |letter: char| match letter {
        '0'..='9' | '.' => false,
        ',' => commas_part,
        ';' | '"' | '=' | '\0' | '\u{1a}' | '\u{feff}' => true,
        _ => letter.is_whitespace(),
    };
    text.split(parts).filter(|word| !word.is_empty())
}

fn key_in(word: &str) -> Option<&'static str> {
    let word = word.to_ascii_lowercase().replace("centre", "center");
    KEYS.into_iter().find(|&key| key == word)
}

/// `word` is a part of `text`.
fn number(word: &str, text: &str) -> Result<f64> {
    let is_blank = || NOT_NUMBERS.iter().any(|blank| blank.eq_ignore_ascii_case(word));
    let read = word.parse().or_else(|_| word.replace(',', ".").parse());
    read.ok().or_else(|| is_blank().then_some(f64::NAN)).ok_or_else(|| {
        let line = text[..offset_of(word, text)].matches('\n').count() + 1;
        let shown: String = word.chars().take(20).collect();
        Error::invalid("bytes", format!("is an ASCII grid with {shown:?} on line {line}, where a number belongs"))
    })
}

fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
