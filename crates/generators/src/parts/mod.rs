//! The parts that buildings and streets are dressed with, and the materials of a caller's own.
//!
//! A part is a piece of the kit, a mesh of the caller's that is known only by its name and its size, or an assembly of
//! other parts. The built-in assemblies are the files of `assemblies/`, in the form that a caller's have.
//!
//! ```text
//!        y                  Every part is seen from outside. It is laid over a space, which is a point or a
//!        ▲   ┌─────┐        stretch on each axis, and so becomes elements: pieces with a transform and a colour.
//!        │   │     │
//!        │   └──o──┘        o: the pivot, on the face of the wall
//!      z ●─────────► x
//! ```

mod baking;
mod entry;
mod length;
mod materials;
mod paint;
mod placing;
mod space;
mod table;

use std::sync::Arc;

use glam::DAffine3;

use crate::{
    geometry::{Point, Point3},
    kit::{Form, Material, Piece, PieceRef},
};
pub use entry::{Fit, LibraryPart, PartMember};
pub use length::{SlotExtent, SlotLength};
pub use materials::{LibraryMaterial, Materials};
pub use paint::Paint;
pub use table::assemblies;
pub(crate) use {
    materials::Substitute,
    paint::Paints,
    placing::{Element, Placer},
    space::Space,
    table::{Parts, unknown},
};

/// A part that is ready to place.
#[derive(Clone)]
pub(crate) struct Part {
    pub name: String,
    pub body: Body,
    /// The lowest and the highest corner of the box, in its own coordinates, that is laid over a space.
    pub cover: [Point3; 2],
    /// Metres across all of it, which for a window may be more than its hole.
    pub reach: f64,
    pub fit: Fit,
    pub every: Option<f64>,
    pub sill: Option<f64>,
    pub is_tinted: bool,
    pub is_recessed: bool,
    pub lines: bool,
    /// Whether the caller gave it.
    pub is_own: bool,
}

#[derive(Clone)]
pub(crate) enum Body {
    Piece(PieceRef),
    /// `baked` takes the place of `members` in a space of about the assembly's size.
    Assembly {
        members: Vec<Child>,
        baked: Vec<Child>,
    },
    Generator(Generator),
}

/// Code that a rule calls by name, for what follows the shape of a building too closely to be a list of members.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Generator {
    Framing,
    Steeple,
    ClockTurret,
    /// The building's name. It alone can also be a member of an assembly.
    Lettering,
}

#[derive(Clone)]
pub(crate) struct Child {
    part: Arc<Part>,
    entry: PartMember,
    surface: Option<Surface>,
    /// Its place among the members, which seeds its choices whether the assembly is baked or not.
    number: usize,
}

#[derive(Clone, Copy)]
enum Surface {
    /// One of the building's.
    Role(usize),
    Material(Material),
}

impl Part {
    fn of_body(name: &str, body: Body) -> Self {
        Self {
            name: name.to_owned(),
            body,
            cover: [Point3::ZERO; 2],
            reach: 0.0,
            fit: Fit::Stretched,
            every: None,
            sill: None,
            is_tinted: true,
            is_recessed: false,
            lines: false,
            is_own: false,
        }
    }

    fn of_piece(piece: PieceRef) -> Self {
        Self { cover: unit_cover(piece.form), ..Self::of_body(&piece.name.clone(), Body::Piece(piece)) }
    }

    pub fn size(&self) -> Point3 {
        self.cover[1] - self.cover[0]
    }

    pub fn generator(&self) -> Option<Generator> {
        if let Body::Generator(generator) = self.body { Some(generator) } else { None }
    }

    /// Where it lies in place of a piece that has this transform.
    pub fn space_of(&self, piece: &Piece, transform: DAffine3) -> Space {
        let placed = transform * placing::into_part(piece.form).inverse();
        let axes = [placed.x_axis, placed.y_axis, placed.z_axis];
        let scale = Point3::from(axes.map(Point3::length));
        let [x, y, z] = axes.map(Point3::normalize);
        let pivot = Space::point(DAffine3::from_cols(x, y, z, placed.translation));
        let [low, high] = unit_cover(piece.form).map(|corner| corner * scale);
        let is_stretched_mesh = matches!(self.body, Body::Piece(_)) && self.fit == Fit::Stretched;
        if piece.form == Form::Mounted && !is_stretched_mesh {
            return pivot.scaled(scale);
        }
        Space { runs: [true, false], ..Space::over(pivot.moved(low.with_z(high.z)).axes, high - low) }
    }

    /// Where it lies by itself, with its pivot on the origin of axes that are the right way up.
    pub fn own_space(&self) -> Space {
        let [low, high] = self.cover;
        Space::over(Space::standing(Point3::ZERO, Point::NEG_Y).moved(low.with_z(high.z)).axes, high - low)
    }
}

/// The box that a piece of the kit is built round.
fn unit_cover(form: Form) -> [Point3; 2] {
    let low = if form == Form::Mounted { Point3::NEG_X / 2.0 } else { Point3::NEG_Z };
    [low, low + Point3::ONE]
}
