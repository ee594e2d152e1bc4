//! The one rule that tells a file of heights from other files, and one format of them from another.

use frontage_generators::{Error, Result};

use super::{HeightFormat, ascii};

/// The bytes that are looked at.
const HEAD: usize = 256;
const CONVERT: &str = "convert it to GeoTIFF, as `gdal_translate` does";

/// Whether a file that starts with these bytes is one for [`super::import_heights`]. Pictures and rasters in other
/// formats count too, since it says what they are.
pub fn is_height_file(bytes: &[u8]) -> bool {
    recognised(bytes).is_some()
}

pub fn of(bytes: &[u8], name: Option<&str>) -> Result<HeightFormat> {
    let unknown = || Err(why_unknown(bytes, &name.unwrap_or_default().to_ascii_lowercase()));
    recognised(bytes).unwrap_or_else(unknown).map_err(|reason| Error::invalid("bytes", reason))
}

/// The error is what else it is.
fn recognised(bytes: &[u8]) -> Option<std::result::Result<HeightFormat, String>> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let starts = |signs: &[&[u8]]| signs.iter().any(|sign| head.starts_with(sign));
    let narrowed: Vec<u8> = head.iter().copied().filter(|byte| !matches!(byte, 0 | 0xfe | 0xff)).collect();
    Some(match () {
        _ if starts(&[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) => Ok(HeightFormat::Tiff),
        _ if starts(&[b"\x89PNG"]) => Ok(HeightFormat::Png),
        _ if ascii::has_header(head) && !head.contains(&0) => Ok(HeightFormat::AsciiGrid),
        _ if ascii::has_header(&narrowed) => Err("is an ASCII grid that looks like UTF-16; save it as UTF-8".into()),
        _ if starts(&[b"\xff\xd8\xff"]) => Err("is a JPEG, which loses heights; use a 16-bit PNG or a GeoTIFF".into()),
        _ if starts(&[b"RIFF"]) && head.get(8..12) == Some(b"WEBP") => Err("is a WebP picture; save it as PNG".into()),
        _ if starts(&[b"GIF8"]) => Err("is a GIF; save it as PNG".into()),
        _ if starts(&[b"\x76\x2f\x31\x01"]) => Err(format!("is an OpenEXR picture; {CONVERT}")),
        _ if starts(&[b"\0\0\0\x0cjP"]) => Err(format!("is JPEG 2000; {CONVERT}")),
        _ if starts(&[b"CDF\x01", b"CDF\x02", b"\x89HDF"]) => Err(format!("is NetCDF or HDF; {CONVERT}")),
        _ if starts(&[b"EHFA_HEADER"]) => Err(format!("is an Erdas image; {CONVERT}")),
        _ if starts(&[b"north:", b"DSAA"]) => Err(format!("is a grid of GRASS or Surfer; {CONVERT}")),
        _ if starts(&[b"LASF"]) => Err("is a point cloud; make a GeoTIFF of its ground points, as PDAL does".into()),
        _ => return None,
    })
}

fn why_unknown(bytes: &[u8], name: &str) -> String {
    let is_named = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    match bytes.trim_ascii_start() {
        [] => "is empty".into(),
        _ if is_named(&[".hgt", ".raw", ".r16", ".bil", ".flt"]) => format!("holds numbers with no header; {CONVERT}"),
        [b'P', b'K', 3, ..] | [0x1f, 0x8b, ..] => "is compressed; unpack it first".into(),
        [b'<', ..] => "is XML or a web page, which holds no heights; a download may have failed".into(),
        [b'{' | b'[', ..] => "is JSON, which holds no raster of heights".into(),
        _ => "is not a GeoTIFF, a PNG, or an Esri ASCII grid, which starts with its `ncols`".into(),
    }
}
