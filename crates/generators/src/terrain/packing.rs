//! Heights as text, at about a byte for each.
//!
//! Each height is rounded to centimetres, and told as its difference from the plane through its west, south and
//! south-west neighbours. Those differences are written as zigzag varints, deflated, and put into URL-safe base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::input::HIGHEST;
use crate::{Error, Result};

/// The samples of the largest grid: 4,097 on each side, as the heightmaps of game engines have.
pub const MOST_SAMPLES: usize = 4097 * 4097;
pub(super) const STEPS_PER_METRE: f64 = 100.0;
/// A difference of heights within the limit needs no more bytes than this.
const LONGEST_VARINT: usize = 4;
/// A middling effort. More takes several times as long on a large grid, and saves a few percent.
const EFFORT: u8 = 3;

/// The heights must be finite.
pub fn pack(heights: impl Iterator<Item = f64>, columns: usize) -> String {
    let steps: Vec<i32> = heights.map(|height| to_steps(height.clamp(-2.0 * HIGHEST, 2.0 * HIGHEST))).collect();
    let mut bytes = Vec::with_capacity(steps.len());
    for (index, step) in steps.iter().enumerate() {
        let difference = step - expected(&steps[..index], columns);
        let mut rest = ((difference << 1) ^ (difference >> 31)) as u32;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    URL_SAFE_NO_PAD.encode(compress_to_vec(&bytes, EFFORT))
}

/// In whole steps.
pub fn unpack(text: &str, columns: usize) -> Result<Vec<i32>> {
    let damaged = || Error::invalid("", "are damaged, or were packed for another number of columns");
    let too_many = || Error::too_large("", format!("has over {MOST_SAMPLES} samples"));
    let deflated = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
    let bytes = decompress_to_vec_with_limit(&deflated, MOST_SAMPLES * LONGEST_VARINT).map_err(|_| damaged())?;
    let count = bytes.iter().filter(|&&byte| byte < 0x80).count();
    if count > MOST_SAMPLES {
        return Err(too_many());
    }
    let mut steps = Vec::with_capacity(count);
    for varint in bytes.split_inclusive(|&byte| byte < 0x80) {
        if varint.len() > LONGEST_VARINT {
            return Err(damaged());
        }
        let zigzag = varint.iter().rev().fold(0, |high, byte| high << 7 | i32::from(byte & 0x7f));
        let step = expected(&steps, columns) + ((zigzag >> 1) ^ -(zigzag & 1));
        if step.abs() > to_steps(HIGHEST) {
            return Err(Error::invalid("", format!("must be from -{HIGHEST} to {HIGHEST} m, or else are damaged")));
        }
        steps.push(step);
    }
    Ok(steps)
}

pub(super) fn to_steps(height: f64) -> i32 {
    (height * STEPS_PER_METRE).round() as i32
}

/// What the sample after these is likely to be.
fn expected(before: &[i32], columns: usize) -> i32 {
    let next = before.len();
    match (next % columns, next / columns) {
        (0, 0) => 0,
        (_, 0) => before[next - 1],
        (0, _) => before[next - columns],
        _ => before[next - 1] + before[next - columns] - before[next - columns - 1],
    }
}
