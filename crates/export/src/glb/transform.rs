//! A glTF node can turn, scale and move, but not shear. Two nested nodes can.

use frontage_generators::geometry::Point;
use glam::{Mat3, Mat4, Quat, Vec3};

/// The cosine between two axes that still count as square.
const SQUARE: f32 = 1e-4;
/// Each one squares the error, so these are more than 32 bits need.
const SWEEPS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub scale: Vec3,
    pub rotation: Quat,
    pub at: Vec3,
}

impl Pose {
    pub fn at(at: Vec3) -> Self {
        Self { scale: Vec3::ONE, rotation: Quat::IDENTITY, at }
    }

    /// Upright, with its x axis along a unit vector of the map.
    pub fn standing(at: Vec3, x_axis: Point) -> Self {
        let x = Vec3::new(x_axis.x as f32, 0.0, -x_axis.y as f32);
        Self { rotation: Quat::from_mat3(&Mat3::from_cols(x, Vec3::Y, x.cross(Vec3::Y))).normalize(), ..Self::at(at) }
    }

    /// Of a matrix that does not shear.
    pub fn of(matrix: Mat4) -> Self {
        let (scale, rotation, at) = matrix.to_scale_rotation_translation();
        Self { scale, rotation: rotation.normalize(), at }
    }
}

pub fn is_sheared(matrix: Mat4) -> bool {
    let [x, y, z] = [0, 1, 2].map(|axis| matrix.col(axis).truncate());
    let leans = |a: Vec3, b: Vec3| a.dot(b) * a.dot(b) > SQUARE * SQUARE * a.length_squared() * b.length_squared();
    leans(x, y) || leans(y, z) || leans(z, x)
}

/// A parent's pose and a child's turn, whose product is the matrix: its singular values, by one-sided Jacobi rotations.
pub fn split(matrix: Mat4) -> (Pose, Quat) {
    let (mut axes, mut turn) = (Mat3::from_mat4(matrix), Quat::IDENTITY);
    for about in (0..3 * SWEEPS).map(|step| step % 3) {
        let (a, b) = (axes.col((about + 1) % 3), axes.col((about + 2) % 3));
        // The smaller of the two turns that make them square; the other would swap axes for ever.
        let excess = f64::from(a.length_squared() - b.length_squared());
        let angle = libm::atan2(f64::from(2.0 * a.dot(b)) * excess.signum(), excess.abs()) / 2.0;
        let (sine, cosine) = libm::sincos(angle / 2.0);
        let step = Quat::from_vec4((Vec3::AXES[about] * sine as f32).extend(cosine as f32));
        (axes, turn) = (axes * Mat3::from_quat(step), turn * step);
    }
    (Pose { at: matrix.w_axis.truncate(), ..Pose::of(Mat4::from_mat3(axes)) }, turn.normalize().inverse())
}

#[test]
fn a_sheared_matrix_is_the_product_of_its_two_nodes() {
    let random = &mut frontage_generators::random::Key(1).stream();
    for _ in 0..200 {
        let axes = Mat3::from_cols_array(&std::array::from_fn(|_| random.between(-3.0, 3.0) as f32));
        let matrix = Mat4::from_translation(Vec3::X) * Mat4::from_mat3(axes * axes.determinant().signum());
        let (Pose { scale, rotation, at }, turn) = split(matrix);
        let product = Mat4::from_scale_rotation_translation(scale, rotation, at) * Mat4::from_quat(turn);
        assert!(is_sheared(matrix) && product.abs_diff_eq(matrix, 1e-3), "{matrix} became {product}");
    }
}
