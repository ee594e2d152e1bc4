//! The colours and parts from which furniture and fittings are put together. Most pieces are the same on both sides of x = 0.

use glam::DAffine3;

use crate::{Color, geometry::Point3, kit::Mesh};

pub const OAK: Color = Color::hex(0x9a6b3f);
pub const WALNUT: Color = Color::hex(0x624029);
pub const PINE: Color = Color::hex(0xc9a06a);
pub const IRON: Color = Color::hex(0x3f4147);
pub const STEEL: Color = Color::hex(0xaab1b8);
pub const BRASS: Color = Color::hex(0xd1a53f);
pub const COPPER: Color = Color::hex(0xb8683a);
pub const STONE: Color = Color::hex(0xb3ab9b);
pub const MARBLE: Color = Color::hex(0xe0dacb);
pub const BRICK: Color = Color::hex(0xa35a41);
pub const SOOT: Color = Color::hex(0x231e1b);
pub const FLAME: Color = Color::hex(0xffa42e);
pub const LINEN: Color = Color::hex(0xf1e9d6);
pub const RED: Color = Color::hex(0x9e3a32);
pub const BLUE: Color = Color::hex(0x44638a);
pub const GREEN: Color = Color::hex(0x58794a);
pub const STRAW: Color = Color::hex(0xcbb27a);
pub const CRUST: Color = Color::hex(0xc98a41);
pub const WATER: Color = Color::hex(0x5f8c9c);
pub const DYES: [Color; 5] = [RED, BLUE, STRAW, GREEN, WALNUT];

/// From and to, along one axis.
type Span = [f64; 2];

impl Mesh {
    pub fn block(&mut self, x: Span, y: Span, z: Span, color: Color) {
        self.cuboid([x[0], y[0], z[0]], [x[1], y[1], z[1]], color);
    }

    /// A box that reaches `half` to either side.
    pub fn slab(&mut self, half: f64, y: Span, z: Span, color: Color) {
        self.block([-half, half], y, z, color);
    }

    /// A box and its mirror image.
    pub fn pair(&mut self, x: Span, y: Span, z: Span, color: Color) {
        self.block(x, y, z, color);
        self.block(x.map(|x| -x), y, z, color);
    }

    /// Four posts within the corners of a slab.
    pub fn legs(&mut self, half: f64, y: Span, thickness: f64, top: f64, color: Color) {
        for near in [y[0], y[1] - thickness] {
            self.pair([half - thickness, half], [near, near + thickness], [0.0, top], color);
        }
    }

    /// An open box, filled nearly to its rim.
    pub fn basin(&mut self, half: f64, y: Span, z: Span, color: Color, filling: Color) {
        let rim = 0.05;
        self.pair([half - rim, half], y, z, color);
        for near in [y[0], y[1] - rim] {
            self.slab(half - rim, [near, near + rim], z, color);
        }
        self.slab(half - rim, [y[0] + rim, y[1] - rim], [z[0], z[1] - rim], filling);
    }

    /// A turned shape that stands at a point. The profile is `(radius, height)`, in units of `scale`.
    pub fn turned(&mut self, at: [f64; 3], scale: f64, profile: &[(f64, f64)], color: Color) {
        let profile: Vec<_> =
            profile.iter().map(|&(radius, height)| (radius * scale, at[2] + height * scale)).collect();
        let sides = if profile.iter().any(|&(radius, _)| radius > 0.13) { 10 } else { 6 };
        self.lathe([at[0], at[1]], &profile, sides, color);
    }

    pub fn drum(&mut self, at: [f64; 3], radius: f64, height: f64, color: Color) {
        self.turned(at, 1.0, &[(radius, 0.0), (radius, height)], color);
    }

    /// Whatever `build` makes upright at the origin, laid down from a point towards the front.
    pub fn lying(&mut self, at: [f64; 3], build: impl FnOnce(&mut Self)) {
        let mut part = Self::default();
        build(&mut part);
        self.append(&part, DAffine3::from_cols(Point3::X, Point3::NEG_Z, Point3::Y, at.into()), Color::WHITE);
    }

    /// A drum on its side: a log, a wheel or a plate.
    pub fn roll(&mut self, at: [f64; 3], radius: f64, length: f64, color: Color) {
        self.lying(at, |part| part.drum([0.0; 3], radius, length, color));
    }

    /// A flat shape that faces the front, from corners `(x, z)` that run anticlockwise with x to the right.
    pub fn cutout(&mut self, corners: &[(f64, f64)], y: Span, color: Color) {
        let base: Vec<_> = corners.iter().rev().map(|&(x, z)| [x, -z].into()).collect();
        self.lying([0.0, y[0], 0.0], |part| part.prism(&base, 0.0, y[1] - y[0], color));
    }

    pub fn cask(&mut self, at: [f64; 3], radius: f64, height: f64) {
        let at_share = |(wide, high): (f64, f64)| (wide * radius, high * height);
        self.turned(at, 1.0, &[(0.8, 0.0), (0.97, 0.33), (0.97, 0.67), (0.8, 0.99)].map(at_share), OAK);
        for hoop in [[(0.89, 0.12), (0.93, 0.19)], [(0.93, 0.81), (0.89, 0.88)]] {
            self.turned(at, 1.0, &hoop.map(at_share), IRON);
        }
        self.turned(at, 1.0, &[(0.7, 0.98), (0.7, 1.0)].map(at_share), PINE);
    }

    pub fn jug(&mut self, at: [f64; 3], height: f64, color: Color) {
        self.turned(at, height, &[(0.22, 0.0), (0.36, 0.4), (0.16, 0.8), (0.22, 1.0)], color);
    }

    pub fn sack(&mut self, at: [f64; 3], height: f64, color: Color) {
        self.turned(at, height, &[(0.3, 0.0), (0.37, 0.3), (0.3, 0.68), (0.08, 0.86), (0.16, 1.0)], color);
    }

    pub fn loaf(&mut self, at: [f64; 3], radius: f64) {
        self.turned(at, radius, &[(1.0, 0.0), (0.92, 0.5), (0.45, 0.85)], CRUST);
    }

    pub fn flame(&mut self, at: [f64; 3], height: f64) {
        self.turned(at, height, &[(0.15, 0.0), (0.26, 0.3), (0.0, 1.0)], FLAME);
    }

    pub fn taper(&mut self, at: [f64; 3], height: f64) {
        self.drum(at, 0.018, height - 0.06, LINEN);
        self.flame([at[0], at[1], at[2] + height - 0.06], 0.06);
    }

    /// Two sides, a back and a board at each of the heights.
    pub fn shelving(&mut self, half: f64, depth: f64, top: f64, boards: &[f64], color: Color) {
        self.pair([half - 0.04, half], [0.0, depth], [0.0, top], color);
        self.slab(half - 0.04, [0.0, 0.02], [0.0, top], color.shade(0.7));
        boards.iter().for_each(|&board| self.slab(half - 0.04, [0.02, depth], [board - 0.03, board], color));
    }

    /// Two panelled doors with knobs, which end at `front`.
    pub fn doors(&mut self, half: f64, front: f64, z: Span, color: Color) {
        let knob = z[0].midpoint(z[1]);
        self.pair([0.02, half], [front - 0.04, front - 0.02], z, color);
        self.pair([0.05, 0.09], [front - 0.02, front], [knob - 0.02, knob + 0.02], BRASS);
    }
}
