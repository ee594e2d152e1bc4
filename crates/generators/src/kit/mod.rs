//! The small meshes that a town shares, one to an entry. Each is white where an instance's colour should show.
//!
//! A *stretched* piece fills the unit cube and is scaled into place: x runs along a wall, y into it and z up.
//! A *mounted* piece is built in metres, as furniture is: its back on the origin, and its front towards +y.
//! A piece is mounted unless its entry says `as Stretched`.

pub mod arches;
pub mod cars;
pub mod country;
pub mod doors;
pub mod garden;
mod ground_finish;
pub mod harbour;
pub mod houses;
pub mod joinery;
pub mod lettering;
pub mod letters;
pub mod lights;
pub mod market;
pub mod masonry;
pub mod mesh;
pub mod paving;
mod piece;
pub mod plants;
pub mod rooftop;
pub mod shapes;
pub mod shore;
pub mod site;
mod species;
pub mod street;
pub mod street_furniture;
pub mod timbers;
pub mod trade;
pub mod trees;
pub mod village;
pub mod windows;
pub mod yard;

pub use frontage_materials::Material;
pub use ground_finish::GroundFinish;
pub use mesh::Mesh;
pub use piece::{Form, Piece, PieceRef};
pub use species::{Habit, Species};

use crate::{Color, geometry::Point3};

const WHITE: Color = Color::WHITE;

/// A material in a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub material: Material,
    pub color: Color,
}

impl Finish {
    pub const fn new(material: Material, color: u32) -> Self {
        Self { material, color: Color::hex(color) }
    }

    pub fn shade(self, factor: f64) -> Self {
        Self { color: self.color.shade(factor), ..self }
    }

    /// Whether the masonry is itself the face of the wall.
    pub fn is_bare(self) -> bool {
        matches!(self.material, Material::Brick | Material::FacingBrick | Material::Ashlar | Material::Rubble)
    }

    /// Whether it is a wall of today, behind which floors are of concrete and not of boards.
    pub fn is_modern(self) -> bool {
        use Material::{Cladding, ConcretePanels, FacingBrick, Render, TintedGlass};
        matches!(self.material, ConcretePanels | Render | FacingBrick | Cladding | TintedGlass)
    }
}

/// Every piece but those of furniture.
pub fn all() -> impl Iterator<Item = &'static Piece> {
    let files = [
        cars::ALL,
        arches::ALL,
        country::ALL,
        doors::ALL,
        garden::ALL,
        harbour::ALL,
        houses::ALL,
        letters::ALL,
        lights::ALL,
        market::ALL,
        masonry::ALL,
        paving::ALL,
        plants::ALL,
        rooftop::ALL,
        shapes::ALL,
        shore::ALL,
        site::ALL,
        street::ALL,
        street_furniture::ALL,
        timbers::ALL,
        trade::ALL,
        trees::ALL,
        village::ALL,
        windows::ALL,
        yard::ALL,
    ];
    files.into_iter().flatten().copied()
}

/// Declares a file's pieces, and the list of them.
macro_rules! pieces {
    ($($(#[$doc:meta])* $piece:ident($name:literal $(, $material:ident)?) $(as $form:ident)? = $build:expr;)*) => {
        $(
            $(#[$doc])*
            pub static $piece: $crate::kit::Piece = $crate::kit::Piece::new(
                $name,
                [$($crate::kit::Material::$material,)? $crate::kit::Material::Plain][0],
                [$($crate::kit::Form::$form,)? $crate::kit::Form::Mounted][0],
                $build,
            );
        )*
        pub static ALL: &[&$crate::kit::Piece] = &[$(&$piece),*];
    };
}
pub(crate) use pieces;

/// From and to, along one axis.
type Span = [f64; 2];

impl Mesh {
    /// A rectangle of a stretched piece that looks out of the wall.
    fn front(&mut self, x: Span, depth: f64, z: Span, color: Color) {
        self.wall([x[0], depth].into(), [x[1], depth].into(), z[0], z[1], color);
    }

    /// One that looks into the room.
    fn back(&mut self, x: Span, depth: f64, z: Span, color: Color) {
        self.front([x[1], x[0]], depth, z, color);
    }

    /// A shape of a stretched piece that stands out of the wall, from `(x, z)` corners that run anticlockwise.
    fn relief(&mut self, corners: &[(f64, f64)], y: Span, color: Color) {
        self.face(&corners.iter().map(|&(x, z)| Point3::new(x, y[0], z)).collect::<Vec<_>>(), color);
        for (index, &from) in corners.iter().enumerate() {
            self.lining(corners[(index + 1) % corners.len()], from, y, color);
        }
    }

    /// A box that stands out of the wall, and so needs no back.
    fn proud(&mut self, x: Span, y: Span, z: Span, color: Color) {
        self.relief(&[(x[0], z[0]), (x[1], z[0]), (x[1], z[1]), (x[0], z[1])], y, color);
    }

    /// The face that runs into the wall from an edge of an opening, given anticlockwise as seen from the front.
    fn lining(&mut self, (x0, z0): (f64, f64), (x1, z1): (f64, f64), y: Span, color: Color) {
        self.face(&[[x0, y[0], z0], [x1, y[0], z1], [x1, y[1], z1], [x0, y[1], z0]].map(Point3::from), color);
    }

    /// A face that is seen from both sides, such as cloth. The sides are a hair apart, for renderers that cull neither.
    fn sheet(&mut self, corners: &[[f64; 3]], color: Color) {
        let mut corners: Vec<Point3> = corners.iter().map(|&corner| corner.into()).collect();
        let hair = crate::geometry::normal_of(&corners).unwrap_or_default() * crate::geometry::TOUCH;
        self.face(&corners, color);
        corners.reverse();
        self.face(&corners.iter().map(|&corner| corner - hair).collect::<Vec<_>>(), color);
    }

    /// A flat ring that faces the front, or part of one: `sweep` is from and to, in degrees anticlockwise from +x.
    fn hoop(&mut self, (x, z): (f64, f64), radii: Span, sweep: Span, y: Span, color: Color) {
        let steps = ((sweep[1] - sweep[0]) / 30.0).ceil();
        let at = |step: usize, radius: f64| {
            let spoke = crate::geometry::direction(sweep[0] + (sweep[1] - sweep[0]) * step as f64 / steps) * radius;
            (x + spoke.x, z + spoke.y)
        };
        for step in 0..steps as usize {
            let corners = [at(step, radii[0]), at(step, radii[1]), at(step + 1, radii[1]), at(step + 1, radii[0])];
            self.face(&corners.map(|(x, z)| Point3::new(x, y[0], z)), color);
            self.face(&[3, 2, 1, 0].map(|i| Point3::new(corners[i].0, y[1], corners[i].1)), color);
            self.lining(corners[2], corners[1], y, color);
            self.lining(corners[0], corners[3], y, color);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::furniture::Model;

    #[test]
    fn every_piece_has_its_own_name_and_a_small_sound_mesh() {
        let mut names = BTreeSet::new();
        for piece in all().chain(Model::all().map(Model::piece)) {
            let (name, mesh) = (&*piece.name, piece.mesh());
            assert!(names.insert(name), "two pieces are named {name}");
            assert!((1..=1000).contains(&mesh.triangles.len()), "{name} has {} triangles", mesh.triangles.len());
            for corners in mesh.triangles.iter().map(|triangle| triangle.map(|index| mesh.vertices[index as usize])) {
                let [a, b, c] = corners.map(|corner| corner.position);
                assert!(corners.iter().all(|corner| (b - a).cross(c - a).dot(corner.normal) > 0.0), "{name}");
            }
        }
    }
}
