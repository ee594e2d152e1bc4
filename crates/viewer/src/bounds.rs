//! Axis-aligned boxes.

use glam::{BVec3, Mat4, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    /// The box round some points, or `None` if there are none.
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(Self::union)
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn grown(self, metres: f32) -> Self {
        Self { min: self.min - metres, max: self.max + metres }
    }

    pub fn center(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn radius(self) -> f32 {
        self.min.distance(self.max) / 2.0
    }

    pub fn corners(self) -> [Vec3; 8] {
        std::array::from_fn(|i| Vec3::select(BVec3::new(i & 1 > 0, i & 2 > 0, i & 4 > 0), self.max, self.min))
    }

    /// The matrix must be affine.
    pub fn transformed(self, matrix: Mat4) -> Self {
        let (center, reach) =
            (matrix.transform_point3(self.center()), matrix.abs().transform_vector3(self.max - self.center()));
        Self { min: center - reach, max: center + reach }
    }
}
