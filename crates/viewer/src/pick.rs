//! Finds what a ray hits first, on the processor: no read from the GPU, so no stall.

use crate::batch::{Batch, OwnerSet};
use crate::bounds::Bounds;
use glam::{Mat4, Vec3};

#[derive(Clone, Copy)]
pub struct Ray {
    pub origin: Vec3,
    pub direction: Vec3,
}

/// The distance and the owner of the nearest triangle that faces the ray and is not hidden.
pub fn pick(batch: &Batch, hidden: &OwnerSet, ray: Ray) -> Option<(f32, u32)> {
    batch.bounds.filter(|&bounds| ray.meets(bounds))?;
    let mut nearest = (f32::INFINITY, None);
    for (instance, run, owner) in batch.parts().filter(|&(_, _, owner)| !hidden.contains(owner)) {
        // The direction is not normalised again, so distances compare between instances.
        let local = ray.transformed(instance.matrix.inverse());
        if !local.meets(run.bounds) {
            continue;
        }
        for triangle in &batch.triangles[run.triangles.clone()] {
            let distance = local.distance_to(triangle.map(|index| batch.positions[index as usize]));
            if let Some(distance) = distance.filter(|&distance| distance < nearest.0) {
                nearest = (distance, owner);
            }
        }
    }
    Some((nearest.0, nearest.1?))
}

impl Ray {
    pub fn at(self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    fn transformed(self, matrix: Mat4) -> Self {
        Self { origin: matrix.transform_point3(self.origin), direction: matrix.transform_vector3(self.direction) }
    }

    pub fn meets(self, bounds: Bounds) -> bool {
        let [a, b] = [bounds.min, bounds.max].map(|corner| (corner - self.origin) / self.direction);
        a.min(b).max_element().max(0.0) <= a.max(b).min_element()
    }

    /// Möller and Trumbore's test, for front faces only, as they are drawn.
    fn distance_to(self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        let across = self.direction.cross(c - a);
        let determinant = (b - a).dot(across);
        let along = (self.origin - a).cross(b - a);
        let (u, v) = ((self.origin - a).dot(across), self.direction.dot(along));
        let distance = (c - a).dot(along) / determinant;
        (determinant > 0.0 && u >= 0.0 && v >= 0.0 && u + v <= determinant && distance > 0.0).then_some(distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{RawBatch, tests::triangles};

    fn owner_hit(batch: &Batch, hidden: &OwnerSet, ray: Ray) -> Option<u32> {
        pick(batch, hidden, ray).map(|hit| hit.1)
    }

    fn down_at(x: f32, z: f32) -> Ray {
        Ray { origin: Vec3::new(x, 10.0, z), direction: Vec3::NEG_Y }
    }

    #[test]
    fn the_nearest_visible_instance_wins_whatever_its_scale() {
        let upper = Mat4::from_translation(Vec3::Y) * Mat4::from_scale(Vec3::new(4.0, 0.1, 4.0));
        let batch = triangles(&[Mat4::IDENTITY, upper]).try_into().unwrap();
        assert_eq!(owner_hit(&batch, &OwnerSet::default(), down_at(0.2, 0.2)), Some(1));
        assert_eq!(owner_hit(&batch, &OwnerSet(vec![0, 1]), down_at(0.2, 0.2)), Some(0));
        assert_eq!(owner_hit(&batch, &OwnerSet::default(), down_at(3.0, 3.0)), None);
    }

    #[test]
    fn a_merged_mesh_answers_with_the_owner_of_the_triangle() {
        let square = RawBatch {
            positions: vec![0., 0., 0., 0., 0., 1., 1., 0., 0., 1., 0., 1.],
            normals: [0., 1., 0.].repeat(4),
            indices: vec![0, 1, 2, 2, 1, 3],
            owner_ranges: Some(vec![0, 7, 1, 9]),
            ..triangles(&[Mat4::IDENTITY])
        };
        let batch = square.try_into().unwrap();
        assert_eq!(owner_hit(&batch, &OwnerSet::default(), down_at(0.2, 0.2)), Some(7));
        assert_eq!(owner_hit(&batch, &OwnerSet::default(), down_at(0.8, 0.8)), Some(9));
    }
}
