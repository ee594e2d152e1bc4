//! Opaque pictures as PNG files.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

/// Of 9. Higher ones take several times as long over grainy textures, for a few per cent.
const EFFORT: u8 = 2;

/// Top row first.
pub fn encode(pixels: &[[u8; 3]], width: usize) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(ColorType::Rgb);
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
