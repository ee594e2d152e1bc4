//! What the tags of GeoTIFF (OGC 19-008r4) and of GDAL say of a raster's place and of its heights.

use frontage_generators::geometry::Point;
use glam::DAffine2;
use tiff::{TiffResult, tags::Tag};

use super::{raster::Raster, tiff::File};

const GDAL_METADATA: u16 = 42_112;

// The keys that are read, and values of them.
const MODEL_TYPE: u16 = 1024;
const GEOGRAPHIC: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const PROJECTED_CRS: u16 = 3072;
const LINEAR_UNIT: u16 = 3076;
const VERTICAL_CRS: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;
const USER_DEFINED: u16 = 32_767;

const FOOT: f64 = 0.3048;
const SURVEY_FOOT: f64 = 1200.0 / 3937.0;

pub fn read(file: &mut File, raster: &mut Raster) -> TiffResult<()> {
    let directory: Vec<u16> = file.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default();
    // After its header, each key has its id, the tag that holds its value or else 0, a count, and that value.
    let key = |id| directory.chunks_exact(4).skip(1).find(|key| key[0] == id && key[1] == 0).map(|key| key[3]);
    let mut numbers = |tag| file.find_tag(tag)?.map_or(Ok(Vec::new()), |value| value.into_f64_vec());
    let matrix = numbers(Tag::ModelTransformationTag)?;
    let steps = numbers(Tag::ModelPixelScaleTag)?;
    let ties = numbers(Tag::ModelTiepointTag)?;
    let mut text = |tag| file.find_tag(tag)?.map_or(Ok(String::new()), |value| value.into_string());
    let metadata = text(Tag::from_u16_exhaustive(GDAL_METADATA))?;
    raster.no_data = text(Tag::GdalNodata)?.trim().replace(',', ".").parse().ok();
    // A name in another encoding than UTF-8 is no reason to refuse the heights.
    let citations = text(Tag::GeoAsciiParamsTag).unwrap_or_default();

    let to_middle = Point::splat(if key(RASTER_TYPE) == Some(PIXEL_IS_POINT) { 0.0 } else { 0.5 });
    raster.to_file = transform(&matrix, &steps, &ties).map(|it| it * DAffine2::from_translation(to_middle));
    raster.crs = match key(PROJECTED_CRS) {
        _ if key(MODEL_TYPE) == Some(GEOGRAPHIC) => Some("EPSG:4326".to_owned()),
        Some(code @ 1..USER_DEFINED) => Some(format!("EPSG:{code}")),
        _ if ["Pseudo-Mercator", "Web_Mercator"].iter().any(|name| citations.contains(name)) => {
            Some("EPSG:3857".into())
        }
        _ => None,
    };
    raster.unit = key(LINEAR_UNIT).and_then(metres_in);

    let number = |role| item(&metadata, role).and_then(|text| text.parse::<f64>().ok());
    raster.scale_and_offset = match (number("scale"), number("offset"), &steps[..], &ties[..]) {
        (None, None, &[_, _, scale], &[_, _, from, _, _, to]) if scale != 0.0 && key(VERTICAL_CRS).is_some() => {
            Some([scale, to - from * scale])
        }
        (None, None, ..) => None,
        (scale, offset, ..) => Some([scale.unwrap_or(1.0), offset.unwrap_or(0.0)]),
    };
    let by_code = [VERTICAL_UNIT, VERTICAL_CRS].into_iter().find_map(|id| key(id).and_then(metres_in));
    raster.height_unit = item(&metadata, "unittype").and_then(metres_in_word).or(by_code);
    Ok(())
}

fn transform(matrix: &[f64], steps: &[f64], ties: &[f64]) -> Option<DAffine2> {
    match (matrix, steps, ties) {
        (_, &[east, south, ..], &[column, row, _, x, y, ..]) => {
            let step = Point::new(east, -south);
            let corner = Point::new(x, y) - Point::new(column, row) * step;
            Some(DAffine2::from_translation(corner) * DAffine2::from_scale(step))
        }
        (&[a, b, _, x, c, d, _, y, ..], ..) => Some(DAffine2::from_cols_array(&[a, c, b, d, x, y])),
        _ => None,
    }
}

/// For the EPSG code of a unit, or of a vertical system that is used beside grids in feet.
fn metres_in(code: u16) -> Option<f64> {
    match code {
        9001 | 5703 => Some(1.0),
        9002 | 8228 => Some(FOOT),
        9003 | 5702 | 6360 => Some(SURVEY_FOOT),
        _ => None,
    }
}

fn metres_in_word(word: &str) -> Option<f64> {
    match word.to_ascii_lowercase().trim_end_matches('s') {
        "m" | "metre" | "meter" => Some(1.0),
        "dm" | "decimetre" | "decimeter" => Some(0.1),
        "cm" | "centimetre" | "centimeter" => Some(0.01),
        "mm" | "millimetre" | "millimeter" => Some(0.001),
        "ft" | "foot" | "feet" => Some(FOOT),
        "ftu" | "us-ft" | "foot_u" | "us survey foot" => Some(SURVEY_FOOT),
        _ => None,
    }
}

/// The text of the first band's item, as in `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
fn item<'a>(metadata: &'a str, role: &str) -> Option<&'a str> {
    let role = format!("role=\"{role}\"");
    let mut items = metadata.split("<Item").filter_map(|item| item.split_once('>'));
    let (_, rest) = items.find(|(attributes, _)| attributes.contains(&role) && attributes.contains("sample=\"0\""))?;
    Some(rest.split('<').next()?.trim())
}
