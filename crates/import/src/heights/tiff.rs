//! The samples of a TIFF: its first band, or its colours.

use std::io::{Cursor, ErrorKind};

use frontage_generators::{Error, Result};
use glam::UVec2;
use tiff::{
    ColorType, TiffError, TiffResult, TiffUnsupportedError,
    decoder::{ChunkType, Decoder, DecodingResult, Limits},
    tags::{SampleFormat, Tag},
};

use super::{
    geotags,
    raster::{Meaning, Raster, checked_counts},
};

pub type File<'a> = Decoder<Cursor<&'a [u8]>>;

/// A damaged header could otherwise ask for gigabytes to hold one row.
const MOST_BANDS: u16 = 64;
/// Bytes of one strip, which may be the whole of the largest raster in doubles.
const LARGEST_STRIP: usize = 140_000_000;
const SAVE_AGAIN: &str = "save it again, as `gdal_translate -b 1 -co COMPRESS=DEFLATE` does";

pub fn read(bytes: &[u8]) -> Result<Raster> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = LARGEST_STRIP;
    limits.intermediate_buffer_size = LARGEST_STRIP;
    let mut file = Decoder::new(Cursor::new(bytes)).map_err(unreadable)?.with_limits(limits);
    let (columns, rows) = file.dimensions().map_err(unreadable)?;
    let counts = checked_counts(columns, rows)?;
    let mut raster = Raster { counts, ..Raster::default() };
    geotags::read(&mut file, &mut raster).map_err(unreadable)?;

    let is_unsigned = file.image_buffer_layout().map_err(unreadable)?.sample_format == SampleFormat::Uint;
    // A program that paints pictures writes no coordinates, and its numbers are no metres.
    let is_picture = is_unsigned && raster.to_file.is_none();
    let color = file.colortype().map_err(unreadable)?;
    raster.meaning = match color {
        ColorType::RGB(8) | ColorType::RGBA(8) => Meaning::Colors,
        ColorType::Gray(bits @ (8 | 16 | 32 | 64))
        | ColorType::Multiband { bit_depth: bits @ (8 | 16 | 32 | 64), num_samples: ..=MOST_BANDS } => match bits {
            8 if is_picture => Meaning::Greys(u8::MAX.into()),
            16 if is_picture => Meaning::Greys(u16::MAX.into()),
            _ => Meaning::Heights,
        },
        _ => return Err(Error::invalid("bytes", format!("is a TIFF of {color:?} pixels, not heights; {SAVE_AGAIN}"))),
    };
    raster.values = match color {
        ColorType::RGB(_) => mixed(&mut file, counts, &[Band::Times(65_536.0), Band::Times(256.0), Band::Times(1.0)]),
        ColorType::RGBA(_) => {
            mixed(&mut file, counts, &[Band::Times(65_536.0), Band::Times(256.0), Band::Times(1.0), Band::Alpha])
        }
        _ => mixed(&mut file, counts, &[Band::Times(1.0)]),
    }
    .map_err(unreadable)?;
    Ok(raster)
}

/// What one band gives to a value.
#[derive(Clone, Copy)]
enum Band {
    Times(f32),
    Alpha,
}

/// Reads a strip or a tile at a time, so that the file's own numbers are never all in memory.
fn mixed(file: &mut File, counts: UVec2, bands: &[Band]) -> TiffResult<Vec<f32>> {
    let is_tiled = file.get_chunk_type() == ChunkType::Tile;
    let chunk = UVec2::from(file.chunk_dimensions());
    if chunk.min_element() == 0 || is_tiled && checked_counts(chunk.x, chunk.y).is_err() {
        return Err(TiffError::LimitsExceeded);
    }
    let lengths = file.get_tag_u64_vec(if is_tiled { Tag::TileByteCounts } else { Tag::StripByteCounts })?;
    let across = counts.x.div_ceil(chunk.x);
    let in_plane = across * counts.y.div_ceil(chunk.y);
    let is_planar = file.find_tag_unsigned::<u16>(Tag::PlanarConfiguration)? == Some(2);
    let pixel_bytes = file.image_buffer_layout()?.row_stride.map_or(0, usize::from) / counts.x as usize;
    let mut values = vec![0.0; counts.element_product() as usize];
    for (plane, bands) in bands.chunks(if is_planar { 1 } else { bands.len() }).enumerate() {
        for index in 0..in_plane {
            let first = UVec2::new(index % across, index / across) * chunk;
            let size = chunk.min(counts - first);
            let stored = plane as u32 * in_plane + index;
            let count = (chunk.x * size.y) as usize;
            let samples = if lengths.get(stored as usize) == Some(&0) {
                // A sparse file leaves out the chunks that have no data.
                vec![f32::NAN; count]
            } else {
                // With its padding, a tile is read in one piece. Row by row, `tiff` 0.11 refuses some sound LZW.
                let mut samples = DecodingResult::U8(Vec::new());
                file.read_chunk_to_buffer(&mut samples, stored, chunk.x as usize * pixel_bytes)?;
                as_floats(samples)
            };
            let in_pixel = (samples.len() / count).max(1);
            let pixels =
                samples.chunks(chunk.x as usize * in_pixel).flat_map(|row| row.chunks(in_pixel).take(size.x as usize));
            let rows = values[(first.y * counts.x) as usize..].chunks_mut(counts.x as usize);
            let targets = rows.flat_map(|row| &mut row[first.x as usize..][..size.x as usize]);
            for (pixel, value) in pixels.zip(targets) {
                for (&sample, band) in pixel.iter().zip(bands) {
                    *value += match band {
                        Band::Times(weight) => sample * weight,
                        Band::Alpha if sample == 0.0 => f32::NAN,
                        Band::Alpha => 0.0,
                    };
                }
            }
        }
    }
    Ok(values)
}

fn as_floats(samples: DecodingResult) -> Vec<f32> {
    macro_rules! cast {
        ($($whole:ident)*) => {
            match samples {
                DecodingResult::F32(list) => list,
                DecodingResult::F16(list) => list.into_iter().map(f32::from).collect(),
                $(DecodingResult::$whole(list) => list.into_iter().map(|sample| sample as f32).collect(),)*
            }
        };
    }
    cast!(U8 U16 U32 U64 I8 I16 I32 I64 F64)
}

fn unreadable(error: TiffError) -> Error {
    let reason = match error {
        TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            "is a TIFF that is cut short or damaged; save or download it again".to_owned()
        }
        TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(method)) => {
            let name = match method.to_u16() {
                6 | 7 => "JPEG".to_owned(),
                34_887 => "LERC".to_owned(),
                34_925 => "LZMA".to_owned(),
                50_000 => "ZSTD".to_owned(),
                50_001 => "WebP".to_owned(),
                code => format!("method {code}"),
            };
            format!("is a TIFF compressed with {name}, and only Deflate, LZW and PackBits are read; {SAVE_AGAIN}")
        }
        TiffError::UnsupportedError(cause) => format!("is a TIFF of a kind that is not read ({cause}); {SAVE_AGAIN}"),
        other => format!("is a TIFF that is damaged: {other}"),
    };
    Error::invalid("bytes", reason)
}
