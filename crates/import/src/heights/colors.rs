//! The heights in a picture's colours: greys, or the 24 bits of a Terrarium or a Mapbox tile.

use std::ops::RangeInclusive;

use frontage_generators::{Error, Result};

use super::{
    HeightEncoding,
    raster::{Meaning, Raster},
};

/// Metres, from the deepest trench to the highest summit. No colour is such a height in both encodings of tiles.
const ON_EARTH: RangeInclusive<f32> = -11_500.0..=9000.0;
/// The share of a tile's pixels that may be no such height. They have no data.
const STRAYS: f64 = 0.02;

/// Turns colours into greys or heights, and says how it did. A file of plain heights has no encoding.
pub fn decode(raster: &mut Raster, asked: Option<HeightEncoding>) -> Result<Option<HeightEncoding>> {
    use HeightEncoding::{Grey, Mapbox, Terrarium};
    match (raster.meaning, asked) {
        (Meaning::Colors, _) => {}
        (Meaning::Heights, None) => return Ok(None),
        (Meaning::Greys(_), None | Some(Grey)) => return Ok(Some(Grey)),
        _ => return Err(Error::invalid("encoding", "is for a picture in colour, and this file is none")),
    }
    let colors = || raster.values.iter().copied().filter(|&color| color > 0.0);
    let fits = |&encoding: &HeightEncoding| {
        let strays = colors().filter(|&color| value_of(color, encoding).is_nan()).count();
        strays as f64 <= if encoding == Grey { 0.0 } else { STRAYS * colors().count() as f64 }
    };
    let encoding = match asked {
        // A grey picture that an editor has tinted a little is still what the caller says.
        Some(Grey) => Grey,
        Some(encoding) => Some(encoding).filter(fits).ok_or_else(|| {
            Error::invalid("encoding", "does not suit this picture, whose heights would be none on earth")
        })?,
        None => [Grey, Terrarium, Mapbox].into_iter().find(fits).ok_or_else(|| {
            let reason =
                "is a picture in colour, but no Terrarium or Mapbox tile; heights must be greys, or such a tile";
            Error::invalid("bytes", reason)
        })?,
    };
    for value in raster.values.iter_mut().filter(|color| !color.is_nan()) {
        *value =
            if encoding == Grey { (channels(*value).iter().sum::<f32>()) / 3.0 } else { value_of(*value, encoding) };
    }
    raster.meaning = if encoding == Grey { Meaning::Greys(u8::MAX.into()) } else { Meaning::Heights };
    Ok(Some(encoding))
}

fn channels(color: f32) -> [f32; 3] {
    let [_, red, green, blue] = (color as u32).to_be_bytes();
    [red, green, blue].map(f32::from)
}

/// NaN for a colour that the encoding does not use. Black is no data in a tile.
fn value_of(color: f32, encoding: HeightEncoding) -> f32 {
    let [red, green, blue] = channels(color);
    let height = match encoding {
        HeightEncoding::Grey => return if red == green && green == blue { red } else { f32::NAN },
        HeightEncoding::Terrarium => color / 256.0 - 32_768.0,
        HeightEncoding::Mapbox => (color - 100_000.0) / 10.0,
    };
    if color > 0.0 && ON_EARTH.contains(&height) { height } else { f32::NAN }
}
