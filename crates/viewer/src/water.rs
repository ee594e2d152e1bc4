//! Where the water of a scene lies: which level to mirror for a view, and on which sides the sea is open.

use crate::batch::Batch;
use crate::bounds::Bounds;
use crate::camera::Camera;
use crate::chunk::Chunks;
use crate::frustum::Frustum;
use crate::ground::Triangle;
use crate::setting::Setting;
use frontage_materials::Material;
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// Metres across the squares by which triangles are gathered into patches.
const PATCH_WIDTH: f32 = 16.0;
/// Water is close enough to a mirror's level to show its picture within this many metres, and this share of its
/// distance from the eye. The share lets one mirror serve a whole river.
pub const MIRROR_TOLERANCE: Vec2 = Vec2::new(2.5, 0.025);
/// The mirror takes in this much more than the eye does, since ripples and other levels look past the view's edge.
const MIRROR_MARGIN: f32 = 1.08;
/// Metres of a bank that are mirrored though they are under water, so that no ripple finds sky beneath it.
const DRAUGHT: f32 = 0.6;
/// The directions round the scene in which the sea is looked for. `water.glsl` has the same number.
pub const BEARINGS: usize = 64;
/// The bearings from a coast over which the sea comes out of the land's haze. With fewer, it ends in a visible wedge.
const FEATHER: usize = 8;

/// A piece of the surface that is small enough to count as level.
#[derive(Clone, Copy)]
pub struct Patch {
    bounds: Bounds,
    area: f32,
    /// sRGB, of one of its corners.
    color: [u8; 3],
}

/// Each triangle of water in some batches, with its darkest corner's colour.
pub fn triangles_of<'a>(batches: impl Iterator<Item = &'a Batch>) -> impl Iterator<Item = (Triangle, [u8; 3])> {
    batches.flat_map(|batch| {
        let runs = batch.runs.iter().filter(|run| run.material == Material::Water);
        runs.flat_map(|run| &batch.triangles[run.triangles.clone()]).flat_map(move |indices| {
            batch.instances.iter().map(move |instance| {
                let corners = indices.map(|index| instance.matrix.transform_point3(batch.positions[index as usize]));
                let colors = indices.map(|index| batch.vertex_colors[index as usize]);
                let darkest = colors.into_iter().min().unwrap_or_default();
                let tinted = |i: usize| (u16::from(darkest[i]) * u16::from(instance.color[i]) / 255) as u8;
                (corners, std::array::from_fn(tinted))
            })
        })
    })
}

impl Patch {
    pub fn gather(triangles: impl Iterator<Item = (Triangle, [u8; 3])>) -> Vec<Self> {
        let mut patches: BTreeMap<[i32; 3], Self> = BTreeMap::new();
        for ([a, b, c], color) in triangles {
            let bounds = Bounds { min: a.min(b).min(c), max: a.max(b).max(c) };
            let cell = bounds.center() / Vec3::new(PATCH_WIDTH, MIRROR_TOLERANCE.x, PATCH_WIDTH);
            let patch = patches.entry(cell.floor().as_ivec3().to_array()).or_insert(Self { bounds, area: 0.0, color });
            patch.bounds = patch.bounds.union(bounds);
            patch.area += (b - a).cross(c - a).length() / 2.0;
        }
        patches.into_values().collect()
    }

    fn level(&self) -> f32 {
        self.bounds.center().y
    }

    /// Roughly the solid angle that it fills. It is nothing from below, where water is not drawn.
    fn apparent_size(&self, eye: Vec3) -> f32 {
        let distance = eye.distance(self.bounds.center()).max(self.bounds.radius());
        self.area * (eye.y - self.level()).max(0.0) / (distance * distance * distance)
    }
}

/// The one plane in which a frame mirrors the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mirror {
    pub level: f32,
    /// What is lower than this is left out of the picture.
    pub floor: f32,
    pub eye: Vec3,
    pub view_projection: Mat4,
}

impl Mirror {
    /// At the level of the water that fills most of the view; `None` if no water is in view.
    pub fn facing(camera: &Camera, chunks: &Chunks) -> Option<Self> {
        let frustum = Frustum::new(camera.view_projection);
        let in_view = chunks.water().filter(|patch| frustum.may_hold(patch.bounds));
        let sized = in_view.map(|patch| (patch, patch.apparent_size(camera.eye)));
        let mut seen: Vec<(&Patch, f32)> = sized.filter(|&(_, size)| size > 0.0).collect();
        seen.sort_by(|a, b| a.0.level().total_cmp(&b.0.level()));

        // The median, unlike the mean, is always the level of some water.
        let mut remaining = seen.iter().map(|(_, size)| size).sum::<f32>() / 2.0;
        let median = seen.iter().find(|(_, size)| {
            remaining -= size;
            remaining <= 0.0
        });
        let level = median?.0.level();
        let is_served = |patch: &&Patch| {
            let distance = camera.eye.distance(patch.bounds.center());
            (patch.level() - level).abs() < MIRROR_TOLERANCE.x + MIRROR_TOLERANCE.y * distance
        };
        let lowest = seen.iter().map(|&(patch, _)| patch).find(is_served).map_or(level, |patch| patch.bounds.min.y);

        let reflection = Mat4::from_translation(Vec3::Y * 2.0 * level) * Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0));
        // Turned over from left to right as well, triangles keep their fronts.
        let lens = Mat4::from_scale(Vec3::new(-1.0 / MIRROR_MARGIN, 1.0 / MIRROR_MARGIN, 1.0));
        Some(Self {
            level,
            floor: lowest - DRAUGHT,
            eye: reflection.transform_point3(camera.eye),
            view_projection: lens * camera.view_projection * reflection,
        })
    }
}

/// Water that is still there where the land's meshes fade out, and so is carried on to the horizon.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenSea {
    pub level: f32,
    /// sRGB.
    pub color: [u8; 3],
    /// For each bearing from east through south: 0 over land and beside it, and 1 well out to sea.
    pub openness: [f32; BEARINGS],
}

impl OpenSea {
    pub fn round(setting: &Setting, chunks: &Chunks) -> Option<Self> {
        let reach = setting.land_reach()?;
        let middle = setting.subject.center().xz();
        let half_size = setting.subject.max.xz() - middle;
        let rim: [Vec2; BEARINGS] = std::array::from_fn(|i| {
            let direction = Vec2::from_angle(TAU * i as f32 / BEARINGS as f32);
            middle + direction * (reach + (half_size / direction.abs()).min_element())
        });
        let levels = rim.map(|place| chunks.water_level_at(place));
        let openness: [f32; BEARINGS] = std::array::from_fn(|i| {
            let is_wet =
                |steps: &usize| [i + steps, i + BEARINGS - steps].iter().all(|j| levels[j % BEARINGS].is_some());
            // The first does not count, so that a river which leaves the land is no sea.
            let clear = (0..=FEATHER).take_while(is_wet).count().saturating_sub(1);
            let share = clear as f32 / FEATHER as f32;
            share * share * (3.0 - 2.0 * share)
        });
        let open: Vec<usize> = (0..BEARINGS).filter(|&i| openness[i] > 0.0).collect();
        let level = open.iter().filter_map(|&i| levels[i]).reduce(f32::min)?;
        let is_at_rim = |patch: &&Patch| {
            open.iter().any(|&i| patch.bounds.min.xz().cmple(rim[i]).all() && patch.bounds.max.xz().cmpge(rim[i]).all())
        };
        let color = chunks.water().filter(is_at_rim).map(|patch| patch.color).min()?;
        Some(Self { level, color, openness })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{OwnerSet, RawBatch, tests::triangles};
    use crate::camera::Screen;
    use crate::chunk::Roles;
    use crate::orbit::Orbit;
    use crate::pick::Ray;
    use glam::vec3;

    /// A level rectangle from `[west, north]` to `[east, south]`, in 8 by 8 cells, which belongs to owner 0.
    fn sheet(material: Material, level: f32, [from, to]: [[f32; 2]; 2]) -> Batch {
        let node = |i: u32| {
            Vec2::from(from) + (Vec2::from(to) - Vec2::from(from)) * Vec2::new((i % 9) as f32, (i / 9) as f32) / 8.0
        };
        let cells = (0..64).map(|cell| cell / 8 * 9 + cell % 8);
        let raw = RawBatch {
            positions: (0..81).map(node).flat_map(|place| [place.x, level, place.y]).collect(),
            normals: [0.0, 1.0, 0.0].repeat(81),
            indices: cells.flat_map(|i| [i, i + 9, i + 1, i + 1, i + 9, i + 10]).collect(),
            owner_ranges: Some(vec![0, 0]),
            materials: vec![(0, material)],
            ..triangles(&[Mat4::IDENTITY])
        };
        raw.try_into().unwrap()
    }

    fn land_of(batches: Vec<Batch>) -> Chunks {
        let mut chunks = Chunks::default();
        let roles = Roles { ground: OwnerSet(vec![1]), land: OwnerSet(vec![1]), ..Roles::default() };
        chunks.set("land".into(), batches, roles);
        chunks
    }

    fn looking_at(target: Vec3, chunks: &Chunks) -> Camera {
        let orbit = Orbit { target, azimuth: 0.0, ..Orbit::default() };
        Camera::new(orbit, Screen::unobstructed(Vec2::new(800.0, 600.0)), chunks.setting().whole())
    }

    #[test]
    fn the_mirror_lies_in_the_water_that_fills_the_view() {
        let low = sheet(Material::Water, -2.0, [[-200.0, -60.0], [0.0, 60.0]]);
        let high = sheet(Material::Water, 18.0, [[0.0, -60.0], [200.0, 60.0]]);
        let chunks = land_of(vec![low, high]);
        let mirror_at = |target| Mirror::facing(&looking_at(target, &chunks), &chunks);
        assert_eq!(mirror_at(vec3(-25.0, 0.0, 0.0)).unwrap().level, -2.0);
        let upper = mirror_at(vec3(25.0, 18.0, 0.0)).unwrap();
        assert_eq!((upper.level, upper.floor), (18.0, 18.0 - DRAUGHT));
        assert_eq!(mirror_at(vec3(900.0, 0.0, 0.0)), None);
        assert_eq!(mirror_at(vec3(-100.0, -80.0, 0.0)), None, "the eye is under the water");
    }

    #[test]
    fn a_point_of_the_water_finds_in_the_mirror_what_its_ray_bounces_to() {
        let chunks = land_of(vec![sheet(Material::Water, -2.0, [[-60.0, -60.0], [60.0, 60.0]])]);
        let camera = looking_at(Vec3::ZERO, &chunks);
        let matrix = Mirror::facing(&camera, &chunks).unwrap().view_projection;
        let point = vec3(7.0, -2.0, 5.0);
        let bounced = point + 0.3 * (point - camera.eye).reflect(Vec3::Y);
        assert!(matrix.project_point3(point).xy().abs_diff_eq(matrix.project_point3(bounced).xy(), 1e-4));
    }

    #[test]
    fn the_ground_is_the_surface_where_there_is_water() {
        let bed = sheet(Material::Earth, -5.0, [[-60.0, -60.0], [60.0, 60.0]]);
        let chunks = land_of(vec![bed, sheet(Material::Water, -2.0, [[0.0, -60.0], [60.0, 60.0]])]);
        assert_eq!([-9.0, 9.0].map(|east| chunks.height_at(Vec2::new(east, 1.0))), [Some(-5.0), Some(-2.0)]);
        let down = Ray { origin: vec3(9.0, 10.0, 1.0), direction: Vec3::NEG_Y };
        assert_eq!(chunks.ground_point(down), Some(vec3(9.0, -2.0, 1.0)));
    }

    #[test]
    fn a_sea_is_open_on_its_own_side_and_a_river_nowhere() {
        let with = |area| {
            let land = sheet(Material::Earth, -5.0, [[-4000.0; 2], [4000.0; 2]]);
            let chunks = land_of(vec![land, sheet(Material::Water, -2.0, area)]);
            OpenSea::round(&chunks.setting(), &chunks)
        };
        let southern = with([[-4000.0, 100.0], [4000.0, 4000.0]]).unwrap();
        assert_eq!((southern.level, southern.color), (-2.0, [200; 3]));
        assert_eq!([0, 1, 2, 3].map(|quarter| southern.openness[quarter * BEARINGS / 4]), [0.0, 1.0, 0.0, 0.0]);
        assert!(southern.openness.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.25));
        assert_eq!(with([[-4000.0, -40.0], [4000.0, 40.0]]), None);
    }
}
