//! Colours, as sRGB bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// Leaves any colour that it is multiplied with unchanged.
    pub const WHITE: Self = Self([255; 3]);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Darker below 1, lighter above.
    pub fn shade(self, factor: f64) -> Self {
        Self(self.0.map(|channel| (f64::from(channel) * factor).round() as u8))
    }

    /// `share` of the way to the other colour.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let blend = |i: usize| f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share;
        Self(std::array::from_fn(|i| blend(i).round() as u8))
    }

    /// As a renderer tints a vertex with its instance's colour.
    pub fn times(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| (u16::from(self.0[i]) * u16::from(other.0[i]) / 255) as u8))
    }
}
