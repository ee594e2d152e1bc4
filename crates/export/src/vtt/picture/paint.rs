//! The textures of materials, with their relief lit into them, and blurred to the size of a pixel.

use frontage_generators::kit::Material;
use glam::{Vec2, Vec3};

/// How strongly the normal map shows.
const RELIEF: f32 = 0.3;
/// The value of a white texel. Lit relief is brighter.
const WHITE: f32 = 192.0;

/// A texture takes longer to make than a room takes to draw, so each is made only when it is first seen.
pub struct Paints {
    metres_per_pixel: f32,
    made: Vec<(Material, Paint)>,
    /// The place of the one that was last asked for, which the next pixel mostly has too.
    last: usize,
}

struct Paint {
    /// A power of two.
    size: usize,
    texels: Vec<[u8; 3]>,
}

#[inline(always)]
pub fn channels([red, green, blue]: [u8; 3]) -> Vec3 {
    Vec3::new(red.into(), green.into(), blue.into())
}

#[inline(always)]
pub fn to_bytes(color: Vec3) -> [u8; 3] {
    let byte = |channel: f32| (channel as i32).clamp(0, 255) as u8;
    [byte(color.x), byte(color.y), byte(color.z)]
}

impl Paints {
    pub fn new(metres_per_pixel: f32) -> Self {
        Self { metres_per_pixel, made: vec![(Material::Plain, Paint::of(Material::Plain, metres_per_pixel))], last: 0 }
    }

    /// In shares of white.
    #[inline(always)]
    pub fn at(&mut self, material: Material, uv: Vec2) -> Vec3 {
        if self.made[self.last].0 != material {
            self.turn_to(material);
        }
        let Paint { size, texels } = &self.made[self.last].1;
        let wrapped = |value: f32| ((value - value.floor()) * *size as i32 as f32) as i32 as usize & (size - 1);
        channels(texels[wrapped(-uv.y) * size + wrapped(uv.x)]) * (1.0 / WHITE)
    }

    #[cold]
    fn turn_to(&mut self, material: Material) {
        self.last = self.made.iter().position(|made| made.0 == material).unwrap_or_else(|| {
            self.made.push((material, Paint::of(material, self.metres_per_pixel)));
            self.made.len() - 1
        });
    }
}

impl Paint {
    fn of(material: Material, metres_per_pixel: f32) -> Self {
        let Some(mut pattern) = material.pattern() else { return Self { size: 1, texels: vec![[WHITE as u8; 3]] } };
        // Making a texture is half the work of a small map, so it is no finer than the picture needs. Hairline joints
        // need more, or some of them would fall between the texels.
        let has_hairlines = matches!(material, Material::Planks | Material::Parquet | Material::Ceramic);
        let texels_per_pixel = if has_hairlines { 2.0 } else { 0.95 };
        let pixels = pattern.metres / metres_per_pixel;
        pattern.size = pattern.size.min(((texels_per_pixel * pixels) as usize).next_power_of_two().max(64));
        let maps = pattern.texture();
        let shares = |[a, b, c, _]: [u8; 4]| Vec3::new(a.into(), b.into(), c.into()) / 255.0;
        let lit = |(&color, &normal)| shares(color) * (1.0 + RELIEF * 2.0 * (shares(normal).y - shares(normal).x));
        let sharp: Vec<Vec3> = maps.color.iter().zip(&maps.normal).map(lit).collect();
        let size = pattern.size;
        let span = ((size as f32 / pixels).round() as usize).clamp(1, size);
        let blurred = blurred_and_turned(&blurred_and_turned(&sharp, size, span), size, span);
        Self { size, texels: blurred.iter().map(|texel| to_bytes(*texel * WHITE + 0.5)).collect() }
    }
}

/// The means of `span` texels along the rows, which wrap, with rows and columns swapped.
fn blurred_and_turned(texels: &[Vec3], size: usize, span: usize) -> Vec<Vec3> {
    let mut turned = vec![Vec3::ZERO; texels.len()];
    for (y, row) in texels.chunks(size).enumerate() {
        for x in 0..size {
            let sum: Vec3 = (x..x + span).map(|index| row[index & (size - 1)]).sum();
            turned[x * size + y] = sum / span as f32;
        }
    }
    turned
}
