//! The small meshes that buildings share.
//!
//! Each fills the unit cube and is stretched into place: x runs along a wall, y into it and z up. They are white
//! where an instance's colour should show.

use super::{Color, Material, Mesh, furniture::Model};
use crate::geometry::Point3;

const WHITE: Color = Color::WHITE;

#[derive(Clone, Copy)]
pub struct Piece {
    /// Unique: it names the batch.
    pub name: &'static str,
    pub material: Material,
    /// Is given the name.
    pub build: fn(&str) -> Mesh,
}

macro_rules! pieces {
    ($($(#[$doc:meta])* $piece:ident($name:literal, $material:ident) = |$mesh:ident| $body:expr;)*) => {$(
        $(#[$doc])*
        pub const $piece: Piece = Piece {
            name: $name,
            material: Material::$material,
            build: |_| {
                let mut built = Mesh::default();
                let $mesh = &mut built;
                $body;
                built
            },
        };
    )*};
}

pieces! {
    WALL("wall", Wall) = |mesh| front(mesh, 0.0, WHITE);
    MASONRY("masonry", Wall) = |mesh| cube(mesh);
    TRIM("trim", Trim) = |mesh| cube(mesh);
    TIMBER("timber", Wood) = |mesh| cube(mesh);
    RIDGE("ridge", Roof) = |mesh| cube(mesh);
    /// The four faces of a hole through a wall.
    REVEAL("reveal", Wall) = |mesh| reveal(mesh);
    /// Fills the upper corners of an opening, and leaves a pointed arch.
    ARCH("arch", Wall) = |mesh| arch(mesh);
    /// Dark from the street and bright from the room, as a window is by day.
    GLASS("glass", Glass) = |mesh| glass(mesh);
    SMALL_FRAME("smallFrame", Wood) = |mesh| frame(mesh, [0.1, 0.1], 1, 1);
    CASEMENT_FRAME("casementFrame", Wood) = |mesh| frame(mesh, [0.07, 0.05], 2, 3);
    SHOP_FRAME("shopFrame", Wood) = |mesh| frame(mesh, [0.04, 0.045], 4, 3);
    LANCET_FRAME("lancetFrame", Wood) = |mesh| frame(mesh, [0.06, 0.02], 2, 5);
    LEAF("doorLeaf", Wood) = |mesh| leaf(mesh);
    CHIMNEY_POT("chimneyPot", Roof) = |mesh| pot(mesh);
    /// Stands on the origin, 1 high.
    TRUNK("treeTrunk", Wood) = |mesh| mesh.lathe([0.0; 2], &[(0.045, 0.0), (0.028, 0.12), (0.022, 0.5)], 5, WHITE);
    CROWN("treeCrown", Foliage) = |mesh| crown(mesh);
}

pub fn furniture(model: &Model) -> Piece {
    let build = |name: &str| Model::all().find(|model| model.name == name).expect("a model's own name").mesh();
    Piece { name: model.name, material: Material::Mixed, build }
}

fn cube(mesh: &mut Mesh) {
    mesh.cuboid([0.0; 3], [1.0; 3], WHITE);
}

fn front(mesh: &mut Mesh, depth: f64, color: Color) {
    mesh.wall([0.0, depth].into(), [1.0, depth].into(), 0.0, 1.0, color);
}

fn glass(mesh: &mut Mesh) {
    front(mesh, 0.0, Color::hex(0x3c4a55));
    mesh.wall([1.0, 1.0].into(), [0.0, 1.0].into(), 0.0, 1.0, Color::hex(0xd5e6ee));
}

/// The face that runs through the wall from an edge of an opening, given anticlockwise as seen from the front.
fn lining(mesh: &mut Mesh, (x0, z0): (f64, f64), (x1, z1): (f64, f64)) {
    mesh.face(&[[x0, 0.0, z0], [x1, 0.0, z1], [x1, 1.0, z1], [x0, 1.0, z0]].map(Point3::from), WHITE);
}

fn reveal(mesh: &mut Mesh) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    corners.windows(2).for_each(|side| lining(mesh, side[0], side[1]));
}

fn arch(mesh: &mut Mesh) {
    let right = [(1.0, 0.0), (0.95, 0.38), (0.78, 0.74), (0.5, 1.0), (1.0, 1.0)];
    let mut left = right.map(|(x, z)| (1.0 - x, z));
    left[..4].reverse();
    for spandrel in [right, left] {
        spandrel[..4].windows(2).for_each(|side| lining(mesh, side[0], side[1]));
        let back = spandrel.map(|(x, z)| Point3::new(x, 1.0, z));
        mesh.face(&back, WHITE);
        mesh.face(&back.iter().rev().map(|corner| corner.with_y(0.0)).collect::<Vec<_>>(), WHITE);
    }
}

/// Flat bars on both sides of the glass. `border` is a share of the width and of the height.
fn frame(mesh: &mut Mesh, border: [f64; 2], columns: u32, rows: u32) {
    let bars = |panes: u32, border: f64| {
        let middle = move |i| f64::from(i) / f64::from(panes);
        let inner = (1..panes).map(move |i| (middle(i) - border * 0.3, middle(i) + border * 0.3));
        [(0.0, border), (1.0 - border, 1.0)].into_iter().chain(inner)
    };
    let mut bar = |(left, right): (f64, f64), (bottom, top): (f64, f64)| {
        mesh.wall([left, 0.0].into(), [right, 0.0].into(), bottom, top, WHITE);
        mesh.wall([right, 1.0].into(), [left, 1.0].into(), bottom, top, WHITE);
    };
    bars(columns, border[0]).for_each(|across| bar(across, (0.0, 1.0)));
    bars(rows, border[1]).for_each(|up| bar((0.0, 1.0), up));
}

/// Planks on two iron straps.
fn leaf(mesh: &mut Mesh) {
    for (plank, shade) in [1.0, 0.88, 0.97, 0.85].into_iter().enumerate() {
        let left = plank as f64 / 4.0;
        mesh.cuboid([left, 0.2, 0.0], [left + 0.25, 0.8, 1.0], WHITE.shade(shade));
    }
    for height in [0.18, 0.78] {
        mesh.cuboid([0.02, 0.0, height], [0.8, 1.0, height + 0.03], WHITE.shade(0.35));
    }
}

fn pot(mesh: &mut Mesh) {
    mesh.lathe([0.5; 2], &[(0.5, 0.0), (0.38, 0.95)], 6, WHITE);
    mesh.lathe([0.5; 2], &[(0.3, 0.95), (0.3, 1.0)], 6, WHITE.shade(0.2));
}

fn crown(mesh: &mut Mesh) {
    let clumps = [
        (0.0, 0.0, 0.72, 0.28, 1.0),
        (0.17, 0.06, 0.52, 0.22, 0.9),
        (-0.12, 0.14, 0.56, 0.21, 0.95),
        (-0.06, -0.17, 0.5, 0.2, 0.86),
    ];
    for (x, y, z, radius, shade) in clumps {
        let profile = [(0.45, -0.8), (0.95, -0.3), (0.95, 0.35), (0.55, 0.85), (0.0, 1.0)];
        mesh.lathe([x, y], &profile.map(|(out, up)| (out * radius, z + up * radius)), 7, WHITE.shade(shade));
    }
}
