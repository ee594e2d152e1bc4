//! One mesh and its instances. Every instance, or every run of triangles in a merged mesh, has an
//! owner: a number that the caller gives meaning to, and by which parts are hidden and picked.

use crate::bounds::Bounds;
use frontage_materials::Material;
use glam::{Mat4, Vec3};
use std::ops::Range;

/// A batch as a scene holds it: flat arrays, not yet checked.
#[derive(Clone, Default)]
pub struct RawBatch {
    pub positions: Vec<f32>,
    pub normals: Vec<f32>,
    pub uvs: Option<Vec<f32>>,
    pub vertex_colors: Option<Vec<u8>>,
    pub indices: Vec<u32>,
    pub matrices: Vec<f32>,
    pub colors: Vec<u8>,
    pub owners: Vec<u32>,
    /// Pairs of first triangle and owner. If present, they replace the instances' owners.
    pub owner_ranges: Option<Vec<u32>>,
    /// When each instance is built and comes down again, and the same in the red and alpha of each vertex.
    pub orders: Option<Vec<f32>>,
    pub untils: Option<Vec<f32>>,
    pub build_colors: Option<Vec<f32>>,
    /// Each with its first triangle, which starts a range of owners too.
    pub materials: Vec<(usize, Material)>,
}

pub struct Batch {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<[f32; 2]>,
    /// sRGB, multiplied with the instance's colour.
    pub vertex_colors: Vec<[u8; 3]>,
    pub triangles: Vec<[u32; 3]>,
    pub instances: Vec<Instance>,
    pub runs: Vec<Run>,
    /// For each vertex; empty unless the batch is under construction.
    pub builds: Vec<Build>,
    /// Round all its instances; `None` if it draws nothing.
    pub bounds: Option<Bounds>,
}

/// The progress from which a part shows, and that at which it is gone again.
pub type Build = [f32; 2];
const ALWAYS: Build = [0.0, 2.0];

pub struct Instance {
    pub matrix: Mat4,
    pub color: [u8; 3],
    pub build: Build,
    /// `None` in a merged mesh, whose runs have the owners.
    pub owner: Option<u32>,
}

/// Consecutive triangles of a mesh.
pub struct Run {
    pub triangles: Range<usize>,
    /// `None` in an instanced mesh, which is one run.
    pub owner: Option<u32>,
    pub material: Material,
    pub bounds: Bounds,
}

/// A set of owners, as one flag for each. Owners past its end are outside it.
#[derive(Default)]
pub struct OwnerSet(pub Vec<u8>);

impl OwnerSet {
    pub fn contains(&self, owner: Option<u32>) -> bool {
        owner.and_then(|owner| self.0.get(owner as usize)).is_some_and(|&flag| flag != 0)
    }
}

impl PartialEq for OwnerSet {
    fn eq(&self, other: &Self) -> bool {
        (0..self.0.len().max(other.0.len()) as u32)
            .all(|owner| self.contains(Some(owner)) == other.contains(Some(owner)))
    }
}

impl Batch {
    /// Each run of each instance, with its owner.
    pub fn parts(&self) -> impl Iterator<Item = (&Instance, &Run, Option<u32>)> {
        (self.instances.iter())
            .flat_map(|instance| self.runs.iter().map(move |run| (instance, run, run.owner.or(instance.owner))))
    }
}

/// Points whose hull holds every part that has a wanted owner.
pub fn hull_points(batch: &Batch, wanted: impl Fn(Option<u32>) -> bool) -> impl Iterator<Item = Vec3> {
    batch.parts().filter(move |&(_, _, owner)| wanted(owner)).flat_map(|(instance, run, _)| {
        // An instance's box turns with it and fits well; a merged part's does not, so its vertices stand for it.
        let corners = run.owner.is_none().then(|| run.bounds.corners());
        let triangles = run.owner.map_or(&[][..], |_| &batch.triangles[run.triangles.clone()]);
        let vertices = triangles.as_flattened().iter().map(|&index| batch.positions[index as usize]);
        corners.into_iter().flatten().chain(vertices).map(|point| instance.matrix.transform_point3(point))
    })
}

impl TryFrom<RawBatch> for Batch {
    type Error = String;

    fn try_from(raw: RawBatch) -> Result<Self, String> {
        let (vertices, instances) = (raw.positions.len() / 3, raw.matrices.len() / 16);
        let positions: Vec<_> =
            groups("positions", &raw.positions, vertices)?.iter().copied().map(Vec3::from_array).collect();
        let triangles = groups("indices", &raw.indices, raw.indices.len() / 3)?.to_vec();
        if let Some(index) = raw.indices.iter().find(|&&index| index as usize >= vertices) {
            return Err(format!("indices holds {index}, but there are {vertices} vertices"));
        }
        let matrices = groups("matrices", &raw.matrices, instances)?;
        let colors = groups("colors", &raw.colors, instances)?;
        let owners = groups("owners", &raw.owners, instances)?;
        let each = |name, values: &Option<Vec<f32>>, usual: f32| match values {
            Some(values) => groups::<_, 1>(name, values, instances).map(|_| values.clone()),
            None => Ok(vec![usual; instances]),
        };
        let (orders, untils) = (each("orders", &raw.orders, ALWAYS[0])?, each("untils", &raw.untils, ALWAYS[1])?);
        let of_color = |&[order, _, _, until]: &[f32; 4]| [order, if until < 1.0 { until } else { ALWAYS[1] }];
        let builds = match &raw.build_colors {
            Some(colors) => groups("buildColors", colors, vertices)?.iter().map(of_color).collect(),
            None => vec![ALWAYS; if raw.orders.is_some() { vertices } else { 0 }],
        };
        let is_merged = raw.owner_ranges.is_some();
        let mut batch = Self {
            normals: groups("normals", &raw.normals, vertices)?.iter().copied().map(Vec3::from_array).collect(),
            uvs: match &raw.uvs {
                Some(uvs) => groups("uvs", uvs, vertices)?.to_vec(),
                None => vec![[0.0; 2]; vertices],
            },
            vertex_colors: match &raw.vertex_colors {
                Some(colors) => groups("vertexColors", colors, vertices)?.to_vec(),
                None => vec![[u8::MAX; 3]; vertices],
            },
            instances: (matrices.iter().zip(colors).zip(owners).enumerate())
                .map(|(index, ((matrix, &color), &[owner]))| Instance {
                    build: [orders[index], untils[index]],
                    matrix: Mat4::from_cols_array(matrix),
                    color,
                    owner: (!is_merged).then_some(owner),
                })
                .collect(),
            runs: runs(&raw, &triangles, &positions)?,
            builds,
            positions,
            triangles,
            bounds: None,
        };
        batch.bounds =
            batch.parts().map(|(instance, run, _)| run.bounds.transformed(instance.matrix)).reduce(Bounds::union);
        Ok(batch)
    }
}

fn groups<'a, T, const N: usize>(name: &str, values: &'a [T], count: usize) -> Result<&'a [[T; N]], String> {
    if values.len() != count * N {
        return Err(format!("{name} holds {} numbers, not {count} groups of {N}", values.len()));
    }
    Ok(values.as_chunks().0)
}

fn runs(raw: &RawBatch, triangles: &[[u32; 3]], positions: &[Vec3]) -> Result<Vec<Run>, String> {
    let starts = match &raw.owner_ranges {
        Some(ranges) => (groups("ownerRanges", ranges, ranges.len() / 2)?.iter())
            .map(|&[first, owner]| (first as usize, Some(owner)))
            .collect(),
        None => vec![(0, None)],
    };
    let mut runs = Vec::new();
    for (i, &(first, owner)) in starts.iter().enumerate() {
        let range = first..starts.get(i + 1).map_or(triangles.len(), |next| next.0);
        let run = (triangles.get(range.clone()))
            .ok_or_else(|| format!("ownerRanges must ascend within the {} triangles", triangles.len()))?;
        let bounds = Bounds::of(run.as_flattened().iter().map(|&index| positions[index as usize]));
        let material = raw.materials.iter().rfind(|(start, _)| *start <= first).map(|each| each.1).unwrap_or_default();
        runs.extend(bounds.map(|bounds| Run { triangles: range, owner, material, bounds }));
    }
    Ok(runs)
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// A level triangle with 1 m legs, placed by each matrix; instance `i` has owner `i`.
    pub fn triangles(matrices: &[Mat4]) -> RawBatch {
        RawBatch {
            positions: vec![0., 0., 0., 0., 0., 1., 1., 0., 0.],
            normals: [0., 1., 0.].repeat(3),
            indices: vec![0, 1, 2],
            matrices: matrices.iter().flat_map(Mat4::to_cols_array).collect(),
            colors: vec![200; matrices.len() * 3],
            owners: (0..matrices.len() as u32).collect(),
            ..RawBatch::default()
        }
    }

    #[test]
    fn a_malformed_batch_is_refused_by_field() {
        let good = triangles(&[Mat4::IDENTITY]);
        for (field, bad) in [
            ("indices", RawBatch { indices: vec![0, 1, 3], ..good.clone() }),
            ("normals", RawBatch { normals: vec![], ..good.clone() }),
            ("colors", RawBatch { colors: vec![1; 4], ..good.clone() }),
            ("ownerRanges", RawBatch { owner_ranges: Some(vec![2, 0]), ..good.clone() }),
        ] {
            assert!(Batch::try_from(bad).err().unwrap().starts_with(field));
        }
    }

    #[test]
    fn the_hull_covers_only_the_wanted_owners() {
        let batch = triangles(&[Mat4::IDENTITY, Mat4::from_translation(Vec3::splat(5.0))]).try_into().unwrap();
        let bounds = Bounds::of(hull_points(&batch, |owner| owner == Some(1)));
        assert_eq!(bounds, Some(Bounds { min: Vec3::splat(5.0), max: Vec3::new(6.0, 5.0, 6.0) }));
    }
}
