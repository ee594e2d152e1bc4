//! Paints a pattern into pixels that repeat without a seam.

/// A surface as a function of `u` (to the right) and `v` (up), which repeats with a period of 1 in both.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// The side of one repeat. It divides [`Pattern::COMMON_METRES`].
    pub metres: f32,
    /// Pixels along that side.
    pub size: usize,
    pub(crate) paint: fn(f32, f32) -> Texel,
}

#[derive(Clone, Copy)]
pub(crate) struct Texel {
    /// sRGB, from 0 to 1.
    pub color: [f32; 3],
    /// Metres above the surface.
    pub height: f32,
}

/// Square RGBA images, top row first.
pub struct Texture {
    /// sRGB.
    pub color: Vec<[u8; 4]>,
    /// In tangent space: red to the right, green up.
    pub normal: Vec<[u8; 4]>,
}

impl Pattern {
    /// Every pattern repeats after this many metres, so surfaces that far apart are in step.
    pub const COMMON_METRES: f64 = 12.0;

    pub fn texture(self) -> Texture {
        let (size, step) = (self.size, 1.0 / self.size as f32);
        let paint = |i: usize| (self.paint)(((i % size) as f32 + 0.5) * step, 1.0 - ((i / size) as f32 + 0.5) * step);
        let texels: Vec<Texel> = (0..size * size).map(paint).collect();
        let height = |x: usize, y: usize| texels[y % size * size + x % size].height;
        let normal = |i: usize| {
            let (x, y) = (i % size + size, i / size + size);
            let tilt = [height(x - 1, y) - height(x + 1, y), height(x, y + 1) - height(x, y - 1)];
            let vector = [tilt[0], tilt[1], 2.0 * self.metres * step];
            let length = vector.iter().map(|part| part * part).sum::<f32>().sqrt();
            pixel(vector.map(|part| 0.5 + 0.5 * part / length))
        };
        Texture {
            color: texels.iter().map(|texel| pixel(texel.color)).collect(),
            normal: (0..size * size).map(normal).collect(),
        }
    }
}

impl Texel {
    /// `warmth` above 0 reddens the grey, and below 0 cools it.
    pub fn new(tone: f32, warmth: f32, height: f32) -> Self {
        Self { color: [tone * (1.0 + warmth), tone, tone * (1.0 - 1.3 * warmth)], height }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let blend = |a: f32, b: f32| a + (b - a) * share;
        Self {
            color: [0, 1, 2].map(|i| blend(self.color[i], other.color[i])),
            height: blend(self.height, other.height),
        }
    }
}

fn pixel(channels: [f32; 3]) -> [u8; 4] {
    let [red, green, blue] = channels.map(|channel| (channel * 255.0 + 0.5) as u8);
    [red, green, blue, u8::MAX]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Material;

    #[test]
    fn every_pattern_repeats_in_step_with_the_others() {
        for (name, pattern) in Material::ALL.iter().filter_map(|each| Some((each.name(), each.pattern()?))) {
            let repeats = Pattern::COMMON_METRES as f32 / pattern.metres;
            assert!((repeats - repeats.round()).abs() < 1e-4, "{name}");
            let differs = |(u, v): (f32, f32)| {
                let [here, right, above] = [(u, v), (u + 1.0, v), (u, v + 1.0)].map(|(u, v)| (pattern.paint)(u, v));
                (here.color[1] - right.color[1]).abs().max((here.color[1] - above.color[1]).abs()) > 0.01
            };
            let places = (0..400).map(|i| ((i % 20) as f32 * 0.0491 + 0.003, (i / 20) as f32 * 0.0487 + 0.007));
            assert_eq!(places.filter(|&place| differs(place)).count(), 0, "{name} has a seam");
        }
    }

    #[test]
    fn every_texture_is_pale_and_patterned_and_faces_outward() {
        for (name, pattern) in Material::ALL.iter().filter_map(|each| Some((each.name(), each.pattern()?))) {
            let Texture { color, normal } = Pattern { size: 128, ..pattern }.texture();
            let greens = || color.iter().map(|pixel| usize::from(pixel[1]));
            assert!(greens().sum::<usize>() / color.len() > 170, "{name} would darken its colours");
            assert!(greens().max() > greens().min().map(|least| least + 10), "{name} is blank");
            assert!(normal.iter().all(|pixel| pixel[2] > 128), "{name}");
        }
    }
}
