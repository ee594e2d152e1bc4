//! Opaque pictures as PNG files, over the deflate that links already use.

use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::deflate::compress_to_vec_zlib;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green and blue, not interlaced.
const RGB: [u8; 5] = [8, 2, 0, 0, 0];
/// The filter that subtracts the mean of the pixels above and to the left.
const AVERAGE: u8 = 3;
/// Of 10. Higher ones take several times as long over grainy textures, for a few per cent.
const EFFORT: u8 = 2;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Top row first.
pub fn encode(pixels: &[[u8; 3]], width: usize) -> Vec<u8> {
    let (bytes, stride, height) = (pixels.as_flattened(), 3 * width, pixels.len() / width);
    let (mut filtered, nothing) = (Vec::with_capacity(bytes.len() + height), vec![0; stride]);
    let mut above = &nothing[..];
    for row in bytes.chunks_exact(stride) {
        let left = |i: usize| if i < 3 { 0 } else { row[i - 3] };
        filtered.push(AVERAGE);
        filtered.extend((0..stride).map(|i| row[i].wrapping_sub(left(i).midpoint(above[i]))));
        above = row;
    }
    let header = [&(width as u32).to_be_bytes()[..], &(height as u32).to_be_bytes(), &RGB].concat();
    let mut file = SIGNATURE.to_vec();
    for (name, data) in [(b"IHDR", header), (b"IDAT", compress_to_vec_zlib(&filtered, EFFORT)), (b"IEND", Vec::new())] {
        let chunk = [&name[..], &data].concat();
        file.extend((data.len() as u32).to_be_bytes());
        file.extend(&chunk);
        file.extend(CHECKSUM.checksum(&chunk).to_be_bytes());
    }
    file
}
