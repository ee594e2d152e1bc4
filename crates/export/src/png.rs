//! Opaque pictures as PNG files.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter, PixelDimensions, Unit};

/// Of 9. Higher ones take several times as long over grainy textures, for a few per cent.
const EFFORT: u8 = 2;
/// Metres.
const INCH: f64 = 0.0254;

/// Top row first.
pub fn encode(pixels: &[[u8; 3]], width: usize) -> Vec<u8> {
    encode_colors(pixels, width, None)
}

/// The same for a picture that has a size on paper.
pub fn encode_for_print(pixels: &[[u8; 3]], width: usize, pixels_per_inch: u32) -> Vec<u8> {
    let per_metre = (f64::from(pixels_per_inch) / INCH).round() as u32;
    encode_colors(pixels, width, Some(PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }))
}

fn encode_colors(pixels: &[[u8; 3]], width: usize, density: Option<PixelDimensions>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(ColorType::Rgb);
    encoder.set_pixel_dims(density);
    encoder.set_filter(Filter::Avg);
    encoder.set_deflate_compression(DeflateCompression::Level(EFFORT));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels.as_flattened()));
    written.expect("a picture has whole rows, and a list takes any bytes");
    file
}

/// Of 16 bits, and top row first.
pub fn encode_greys(values: impl Iterator<Item = u16>, side: u32) -> Vec<u8> {
    let pixels: Vec<u8> = values.flat_map(u16::to_be_bytes).collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, side, side);
    encoder.set_color(ColorType::Grayscale);
    encoder.set_depth(BitDepth::Sixteen);
    encoder.set_filter(Filter::Paeth);
    encoder.set_deflate_compression(DeflateCompression::Level(EFFORT));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("a heightmap is square, and a list takes any bytes");
    file
}
