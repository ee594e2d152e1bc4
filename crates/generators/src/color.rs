//! Colours, as sRGB bytes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// sRGB, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(try_from = "String", into = "String")]
pub struct Color(#[tsify(type = "string")] pub [u8; 3]);

impl Color {
    /// Leaves any colour that it is multiplied with unchanged.
    pub const WHITE: Self = Self([255; 3]);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Darker below 1, lighter above.
    pub fn shade(self, factor: f64) -> Self {
        Self(self.0.map(|channel| (f64::from(channel) * factor + 0.5) as u8))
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

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rgb.map(Self::hex).ok_or_else(|| format!("got {text:?}, expected a colour such as \"#b8694a\""))
    }
}

impl From<Color> for String {
    fn from(Color([red, green, blue]): Color) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
