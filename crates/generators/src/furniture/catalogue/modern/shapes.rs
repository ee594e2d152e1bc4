//! The colours and solids from which today's furniture is put together.

use glam::DAffine3;

use crate::{
    Color,
    geometry::{Point, Point3, direction, ring},
    kit::Mesh,
};

pub const ENAMEL: Color = Color::hex(0xf4f4f1);
pub const ASH: Color = Color::hex(0xd3b488);
pub const TEAK: Color = Color::hex(0x96683f);
pub const GRAPHITE: Color = Color::hex(0x3a3d42);
pub const BLACK: Color = Color::hex(0x1b1c1f);
pub const CHROME: Color = Color::hex(0xb9bfc5);
pub const PEWTER: Color = Color::hex(0x8a9097);
pub const GLASS: Color = Color::hex(0xc3dde4);
pub const SCREEN: Color = Color::hex(0x22344a);
pub const TEAL: Color = Color::hex(0x3f8088);
pub const NAVY: Color = Color::hex(0x3b557f);
pub const MUSTARD: Color = Color::hex(0xdcaa3c);
pub const CORAL: Color = Color::hex(0xd2604a);
pub const LIME: Color = Color::hex(0x86ac4c);
pub const FOLIAGE: Color = Color::hex(0x47803f);
pub const CARDBOARD: Color = Color::hex(0xbf9862);
pub const LAMPSHADE: Color = Color::hex(0xfff0c8);
const BRIGHTS: [Color; 7] = [CORAL, ENAMEL, NAVY, MUSTARD, TEAL, CARDBOARD, LIME];

/// From and to, along one axis.
type Span = [f64; 2];

/// One of the colours of packets, books and clothes.
pub fn bright(index: usize) -> Color {
    BRIGHTS[index % BRIGHTS.len()]
}

/// The sides and top of a box whose top differs from its foot. Each is given by its spans in x and y.
pub fn tapered(mesh: &mut Mesh, foot: [Span; 2], top: [Span; 2], z: Span, color: Color) {
    let corners = |[x, y]: [Span; 2], z: f64| {
        [[x[0], y[0], z], [x[1], y[0], z], [x[1], y[1], z], [x[0], y[1], z]].map(Point3::from)
    };
    let low = corners(foot, z[0]);
    let high = corners(top, z[1]);
    for side in 0..4 {
        let next = (side + 1) % 4;
        mesh.face(&[low[side], low[next], high[next], high[side]], color);
    }
    mesh.face(&high, color);
}

/// A box with a bevelled top, which reads as upholstery.
pub fn cushion(mesh: &mut Mesh, x: Span, y: Span, z: Span, color: Color) {
    let bevel = 0.035_f64.min((z[1] - z[0]) / 2.0);
    let inset = |span: Span| [span[0] + bevel, span[1] - bevel];
    mesh.block(x, y, [z[0], z[1] - bevel], color);
    tapered(mesh, [x, y], [inset(x), inset(y)], [z[1] - bevel, z[1]], color);
}

/// A side view, from corners `(y, z)` that run anticlockwise with y to the right, made solid across a span of x.
pub fn profile(mesh: &mut Mesh, corners: &[(f64, f64)], x: Span, color: Color) {
    let base: Vec<Point> = corners.iter().map(|&corner| corner.into()).collect();
    let mut part = Mesh::default();
    part.prism(&base, x[0], x[1], color);
    mesh.append(&part, DAffine3::from_cols(Point3::Y, Point3::Z, Point3::X, Point3::ZERO), Color::WHITE);
}

/// A flat rectangle that faces the front: two triangles, where a thin box would take twelve.
pub fn facing(mesh: &mut Mesh, x: Span, y: f64, z: Span, color: Color) {
    mesh.wall(Point::new(x[1], y), Point::new(x[0], y), z[0], z[1], color);
}

/// A flat rectangle that faces up.
pub fn patch(mesh: &mut Mesh, x: Span, y: Span, z: f64, color: Color) {
    mesh.level(&ring::rectangle(Point::new(x[0], y[0]), Point::new(x[1], y[1])).to_vec().into(), z, color);
}

/// An oval solid with these two radii. The profile is `(share of the radii, height)`.
pub fn oval(mesh: &mut Mesh, centre: [f64; 2], radii: [f64; 2], profile: &[(f64, f64)], color: Color) {
    let mut part = Mesh::default();
    part.lathe([0.0, 0.0], profile, 12, color);
    let stretch = DAffine3::from_scale(Point::from(radii).extend(1.0));
    mesh.append(&part, DAffine3::from_translation(Point::from(centre).extend(0.0)) * stretch, Color::WHITE);
}

/// A flat ring round a point, in the plane of two unit vectors. It is seen from the side of their cross product.
pub fn annulus(mesh: &mut Mesh, centre: [f64; 3], axes: [Point3; 2], radii: Span, color: Color) {
    const STEPS: u32 = 16;
    let at = |step: u32, radius: f64| {
        let spoke = direction(f64::from(step) * 360.0 / f64::from(STEPS)) * radius;
        Point3::from(centre) + axes[0] * spoke.x + axes[1] * spoke.y
    };
    for step in 0..STEPS {
        mesh.face(&[at(step, radii[0]), at(step, radii[1]), at(step + 1, radii[1]), at(step + 1, radii[0])], color);
    }
}

/// A span parted evenly, with a gap between the parts and half of one at each end.
pub fn parted(span: Span, count: usize, gap: f64) -> impl Iterator<Item = Span> {
    let pitch = (span[1] - span[0]) / count as f64;
    (0..count).map(move |index| {
        let start = span[0] + index as f64 * pitch;
        [start + gap / 2.0, start + pitch - gap / 2.0]
    })
}

/// A grid of flush doors or drawers, each with a handle near its top.
pub fn fronts(mesh: &mut Mesh, x: Span, y: f64, z: Span, [columns, rows]: [usize; 2], color: Color) {
    for x in parted(x, columns, 0.014) {
        let middle = x[0].midpoint(x[1]);
        for z in parted(z, rows, 0.014) {
            facing(mesh, x, y + 0.004, z, color);
            facing(mesh, [middle - 0.08, middle + 0.08], y + 0.009, [z[1] - 0.065, z[1] - 0.045], GRAPHITE);
        }
    }
}

/// A row of books or packets of uneven height. Rows with different numbers differ.
pub fn goods(mesh: &mut Mesh, x: Span, y: Span, z: Span, count: usize, row: usize) {
    for (index, x) in parted(x, count, 0.02).enumerate() {
        let height = (z[1] - z[0]) * [1.0, 0.72, 0.9, 0.8, 0.96][(index + 2 * row) % 5];
        tapered(mesh, [x, y], [x, y], [z[0], z[0] + height], bright(index * (row % 3 + 1) + 3 * row));
    }
}

/// Leaves that spread from a point, up to a radius and a height.
pub fn leaves(mesh: &mut Mesh, foot: [f64; 3], radius: f64, height: f64, count: u32) {
    let foot = Point3::from(foot);
    for index in 0..count {
        let share = f64::from(index) / f64::from(count - 1);
        // The golden angle keeps any two leaves from lying over each other.
        let out = direction(f64::from(index) * 137.5);
        let tip = foot + (out * radius * (1.0 - 0.6 * share * share)).extend(height * (0.4 + 0.6 * share));
        let root = foot + (tip - foot) * Point3::new(0.05, 0.05, 0.45 * share);
        let middle = root + (tip - root) * Point3::new(0.5, 0.5, 0.72);
        let side = out.perp().extend(0.0) * radius * 0.3;
        let color = FOLIAGE.shade(0.85 + 0.15 * f64::from(index % 4));
        for [a, b, c] in [[root, middle - side, middle + side], [middle - side, tip, middle + side]] {
            mesh.face(&[a, b, c], color);
            mesh.face(&[c, b, a].map(|corner| corner - Point3::Z * 0.003), color);
        }
    }
}
