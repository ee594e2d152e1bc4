//! A second set of UVs, in which each flat face of a mesh has a rectangle of its own.

use glam::{UVec2, Vec2};

use super::{faces::faces_of, geometry::Geometry};

/// Metres across a texel, where the lightmap is then no larger than `LARGEST`.
const TEXEL: f32 = 0.125;
const LARGEST: u32 = 2048;
/// Texels between two faces, so that filtering takes no light from one to the other.
const GAP: u32 = 2;

/// All the primitives of a mesh share one lightmap. Returns the texels along its side.
pub fn unwrap<'a>(primitives: impl Iterator<Item = &'a mut Geometry>) -> u32 {
    let primitives: Vec<_> = primitives.map(|geometry| (faces_of(geometry), geometry)).collect();
    let sizes: Vec<Vec2> = primitives.iter().flat_map(|(faces, _)| faces).map(|face| face.size).collect();
    let mut texel = TEXEL;
    let mut atlas = Atlas::of(&sizes, texel);
    while atlas.side > LARGEST {
        texel *= 1.5;
        let coarser = Atlas::of(&sizes, texel);
        // With very many faces it is their gaps that fill it, and larger texels gain little.
        if coarser.side > atlas.side - atlas.side / 10 {
            break;
        }
        atlas = coarser;
    }

    let mut first = 0;
    for (faces, geometry) in primitives {
        let grouped =
            faces.iter().enumerate().flat_map(|(index, face)| face.triangles.iter().map(move |&it| (it, index)));
        let (mut split, owners) = geometry.split(grouped);
        let placed = |(&position, index): (&[f32; 3], usize)| {
            let face = &faces[index];
            let share =
                (face.flattened(position.into()) / face.size.max(Vec2::splat(1e-9))).clamp(Vec2::ZERO, Vec2::ONE);
            let (corner, size) = atlas.rectangles[first + index];
            ((corner.as_vec2() + share * size.as_vec2()) / atlas.side as f32).to_array()
        };
        split.lightmap_uvs = split.positions.iter().zip(owners).map(placed).collect();
        *geometry = split;
        first += faces.len();
    }
    atlas.side
}

/// In texels.
struct Atlas {
    /// The corner and the size of each.
    rectangles: Vec<(UVec2, UVec2)>,
    side: u32,
}

impl Atlas {
    /// Lays the rectangles in rows, from the tallest to the lowest.
    fn of(sizes: &[Vec2], texel: f32) -> Self {
        let sizes: Vec<UVec2> = sizes.iter().map(|&size| (size / texel).ceil().max(Vec2::ONE).as_uvec2()).collect();
        let area: f64 = sizes.iter().map(|size| (size + GAP).as_dvec2().element_product()).sum();
        let width = sizes.iter().map(|size| size.x + GAP).fold((area * 1.05).sqrt() as u32, u32::max);
        let mut order: Vec<usize> = (0..sizes.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(sizes[index].y));

        let mut rectangles = vec![(UVec2::ZERO, UVec2::ZERO); sizes.len()];
        let mut next = UVec2::ZERO;
        let mut height = 0;
        for index in order {
            let padded = sizes[index] + GAP;
            if next.x + padded.x > width {
                next = UVec2::new(0, height);
            }
            rectangles[index] = (next + GAP / 2, sizes[index]);
            next.x += padded.x;
            height = height.max(next.y + padded.y);
        }
        Self { rectangles, side: width.max(height).next_multiple_of(4) }
    }
}
