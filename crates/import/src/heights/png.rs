//! PNG pictures, grey or in colour. What is transparent has no data.

use std::io::Cursor;

use frontage_generators::{Error, Result};
use png::{BitDepth, Decoder, DecodingError, Transformations};

use super::raster::{Meaning, Raster, checked_counts};

pub fn read(bytes: &[u8]) -> Result<Raster> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (columns, rows) = decoder.read_header_info().map_err(damaged)?.size();
    let counts = checked_counts(columns, rows)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().expect("a picture within the limit fits in memory")];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if (frame.width, frame.height) != (columns, rows) {
        return Err(Error::invalid("bytes", "is an animated PNG; save one frame of it"));
    }

    let channels = frame.color_type.samples();
    let is_deep = frame.bit_depth == BitDepth::Sixteen;
    let channel = |pixel: &[u8], index: usize| match is_deep {
        true => u32::from(u16::from_be_bytes([pixel[2 * index], pixel[2 * index + 1]])),
        false => u32::from(pixel[index]),
    };
    let pixels = pixels.chunks_exact(channels << usize::from(is_deep));
    let is_grey = |pixel: &[u8]| channel(pixel, 0) == channel(pixel, 1) && channel(pixel, 1) == channel(pixel, 2);
    let meaning = match (channels > 2, is_deep) {
        (true, false) => Meaning::Colors,
        (true, true) if !pixels.clone().all(is_grey) => {
            return Err(Error::invalid("bytes", "is a 16-bit picture in colour; save its heights as greys"));
        }
        (_, true) => Meaning::Greys(u16::MAX.into()),
        (false, false) => Meaning::Greys(u8::MAX.into()),
    };
    let value = |pixel: &[u8]| match meaning {
        _ if channels % 2 == 0 && channel(pixel, channels - 1) == 0 => f32::NAN,
        Meaning::Colors => (channel(pixel, 0) << 16 | channel(pixel, 1) << 8 | channel(pixel, 2)) as f32,
        _ => channel(pixel, 0) as f32,
    };
    Ok(Raster { counts, values: pixels.map(value).collect(), meaning, ..Raster::default() })
}

fn damaged(error: DecodingError) -> Error {
    let reason = match error {
        DecodingError::IoError(_) => "is a PNG that is cut short; save or download it again".to_owned(),
        other => format!("is a PNG that is damaged: {other}"),
    };
    Error::invalid("bytes", reason)
}
