//! The arrays of one primitive, gathered from parts of batches.

use frontage_generators::{construction::Build, geometry::Norm};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};

use super::materials::LINEAR;
use crate::sources::Source;

const UNUSED: u32 = u32::MAX;

/// Every array of vertices is as long as `positions`, or else empty.
#[derive(Clone, Default)]
pub struct Geometry {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    pub lightmap_uvs: Vec<[f32; 2]>,
    pub colors: Vec<[u16; 4]>,
    pub builds: Vec<Build>,
}

impl Geometry {
    /// For a mesh that is never seen. It still has UVs, without which some importers complain.
    pub fn invisible(positions: Vec<[f32; 3]>, normals: Vec<[f32; 3]>, triangles: Vec<[u32; 3]>) -> Self {
        let uvs = positions.iter().map(|&[x, _, z]| [x, z]).collect();
        Self { positions, normals, triangles, uvs, ..Self::default() }
    }

    /// Moved by `matrix`, and with `build` unless its vertices have their own. `progress` leaves out what is not built.
    pub fn add(&mut self, source: &Source, matrix: Mat4, tint: [u8; 3], build: Option<Build>, progress: Option<f64>) {
        let batch = source.batch;
        let turn = Mat3::from_mat4(matrix).inverse().transpose();
        let triangles = &batch.triangles[source.triangles.clone()];
        let (low, high) = triangles.as_flattened().iter().fold((u32::MAX, 0), |(a, b), &i| (a.min(i), b.max(i)));
        let mut renumbered = vec![UNUSED; (high.saturating_sub(low) + 1) as usize];
        let build_of = |index: usize| batch.vertex_builds.get(index).copied().or(build);
        for triangle in triangles.iter().filter(|triangle| stands(build_of(triangle[0] as usize), progress)) {
            let renumber = |index: u32| {
                let (new, index) = (&mut renumbered[(index - low) as usize], index as usize);
                if *new == UNUSED {
                    *new = self.positions.len() as u32;
                    if let Some(build) = build_of(index) {
                        self.builds.resize(self.positions.len(), Build::ALWAYS);
                        self.builds.push(build);
                    }
                    self.positions.push(matrix.transform_point3(batch.positions[index].into()).into());
                    self.normals.push((turn * Vec3::from(batch.normals[index])).unit().into());
                    self.colors.push(tinted(batch.vertex_colors[index], tint));
                    // A scene's v runs up a picture, and glTF's down.
                    let [u, v] = batch.uvs[index];
                    self.uvs.push([u, 1.0 - v]);
                }
                *new
            };
            let triangle = triangle.map(renumber);
            self.triangles.push(triangle);
        }
        if !self.builds.is_empty() {
            self.builds.resize(self.positions.len(), Build::ALWAYS);
        }
    }

    pub fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|index| self.positions[index as usize].into())
    }

    /// Just these triangles.
    pub fn part(&self, triangles: impl IntoIterator<Item = usize>) -> Self {
        self.split(triangles.into_iter().map(|triangle| (triangle, 0))).0
    }

    /// Just these triangles, each with a group. Only those of one group share vertices, and the second result has
    /// the group of each vertex.
    pub fn split(&self, triangles: impl IntoIterator<Item = (usize, usize)>) -> (Self, Vec<usize>) {
        // The copies of each old vertex are a chain, from the latest back.
        let mut latest = vec![UNUSED; self.positions.len()];
        let mut earlier: Vec<u32> = Vec::new();
        let mut originals: Vec<usize> = Vec::new();
        let mut groups: Vec<usize> = Vec::new();
        let mut copy_of = |original: u32, group: usize| {
            let latest = &mut latest[original as usize];
            let mut copy = *latest;
            while copy != UNUSED && groups[copy as usize] != group {
                copy = earlier[copy as usize];
            }
            if copy == UNUSED {
                copy = originals.len() as u32;
                earlier.push(std::mem::replace(latest, copy));
                originals.push(original as usize);
                groups.push(group);
            }
            copy
        };
        let copied = |(triangle, group): (usize, usize)| self.triangles[triangle].map(|index| copy_of(index, group));
        let triangles = triangles.into_iter().map(copied).collect();
        let geometry = Self {
            triangles,
            positions: picked(&self.positions, &originals),
            normals: picked(&self.normals, &originals),
            uvs: picked(&self.uvs, &originals),
            lightmap_uvs: picked(&self.lightmap_uvs, &originals),
            colors: picked(&self.colors, &originals),
            builds: picked(&self.builds, &originals),
        };
        (geometry, groups)
    }

    /// The way that u runs, and -1 where the texture is mirrored.
    pub fn tangents(&self) -> Vec<[f32; 4]> {
        let mut sums = vec![Vec4::ZERO; self.positions.len()];
        for corners in self.triangles.iter().map(|triangle| triangle.map(|index| index as usize)) {
            let [a, b, c] = corners.map(|index| Vec3::from(self.positions[index]));
            let [p, q, r] = corners.map(|index| Vec2::from(self.uvs[index]));
            let area = (r - p).perp_dot(q - p);
            let along_u = ((c - a) * (q - p).y - (b - a) * (r - p).y) * area.signum();
            corners.iter().for_each(|&index| sums[index] += along_u.extend(area));
        }
        let square = |(sum, &normal): (Vec4, &[f32; 3])| {
            let tangent = sum.truncate().reject_from_normalized(normal.into()).unit();
            let tangent = if tangent.is_finite() { tangent } else { Vec3::from(normal).any_orthonormal_vector() };
            tangent.extend(if sum.w < 0.0 { -1.0 } else { 1.0 }).into()
        };
        sums.into_iter().zip(&self.normals).map(square).collect()
    }

    /// The mean sRGB colour of some triangles' corners, from 0 to 255.
    pub fn mean_color(&self, triangles: &[usize]) -> Vec3 {
        let corners = triangles.iter().flat_map(|&triangle| self.triangles[triangle]);
        corners.map(|index| srgb(self.colors[index as usize])).sum::<Vec3>() / (3 * triangles.len()) as f32
    }
}

fn picked<T: Copy>(values: &[T], indices: &[usize]) -> Vec<T> {
    if values.is_empty() { Vec::new() } else { indices.iter().map(|&index| values[index]).collect() }
}

pub fn stands(build: Option<Build>, progress: Option<f64>) -> bool {
    build.zip(progress).is_none_or(|(build, progress)| (build.order..build.until).contains(&(progress as f32)))
}

/// Two sRGB colours multiplied, in the linear light of glTF's vertex colours. That takes 16 bits: in 8, the darkest
/// fifth of sRGB has only 9 values.
pub fn tinted(own: [u8; 3], tint: [u8; 3]) -> [u16; 4] {
    let linear = &*LINEAR;
    let channel = |i: usize| (linear[usize::from(own[i])] * linear[usize::from(tint[i])] * 65535.0 + 0.5) as u16;
    [channel(0), channel(1), channel(2), u16::MAX]
}

/// A vertex colour in sRGB, from 0 to 255.
pub fn srgb([red, green, blue, _]: [u16; 4]) -> Vec3 {
    let byte = |channel: u16| LINEAR.partition_point(|&level| level * 65535.0 < f32::from(channel) - 0.5) as f32;
    Vec3::new(byte(red), byte(green), byte(blue))
}
