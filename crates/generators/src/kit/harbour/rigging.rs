//! Ropes, spars and stowed goods, with as few faces as will read from a quay.

use crate::{
    Color,
    geometry::{Point3, direction},
    kit::{Mesh, joinery::*, mesh::along},
};

impl Mesh {
    /// An open tube from one point to another, with evenly spaced radii.
    pub(super) fn tube(&mut self, ends: [Point3; 2], radii: &[f64], sides: u8, color: Color) {
        let (axes, length) = (along(ends[0], ends[1]), ends[0].distance(ends[1]));
        let at = |ring: usize, side: u8| {
            let spoke = direction(90.0 + 360.0 * f64::from(side) / f64::from(sides)) * radii[ring];
            axes.transform_point3(Point3::new(length * ring as f64 / (radii.len() - 1) as f64, spoke.x, spoke.y))
        };
        for ring in 1..radii.len() {
            for side in 0..sides {
                self.face(&[at(ring - 1, side), at(ring - 1, side + 1), at(ring, side + 1), at(ring, side)], color);
            }
        }
    }

    pub(super) fn rope(&mut self, from: impl Into<Point3>, to: impl Into<Point3>, radius: f64, color: Color) {
        self.tube([from.into(), to.into()], &[radius; 2], 3, color);
    }

    /// A round timber that tapers to half its radius.
    pub(super) fn spar(&mut self, from: impl Into<Point3>, to: impl Into<Point3>, radius: f64, color: Color) {
        let ends = [from.into(), to.into()];
        self.tube(ends, &[radius, radius / 2.0], 5, color);
        self.tube([ends[1], ends[1] + (ends[1] - ends[0]).normalize() * radius], &[radius / 2.0, 0.0], 5, color);
    }

    /// A sail that is bundled under its spar, and bulges between its lashings.
    pub(super) fn furled_sail(&mut self, spar: [Point3; 2], bulges: &[f64], color: Color) {
        let at = |step: usize| spar[0].lerp(spar[1], step as f64 / bulges.len() as f64);
        for (index, &radius) in bulges.iter().enumerate() {
            let mut bulge = Mesh::default();
            bulge.tube([at(index), at(index + 1)], &[0.5, 1.0, 1.0, 0.5].map(|share| share * radius), 5, color);
            let sag = glam::DAffine3::from_translation(Point3::NEG_Z * 0.75 * radius);
            self.append(&bulge, sag, Color::WHITE.shade(if index % 2 == 0 { 1.0 } else { 0.93 }));
        }
    }

    /// A streamer that flies aft from the top of a mast.
    pub(super) fn pennant(&mut self, head: Point3, length: f64, color: Color) {
        let at = |aft: f64, aside: f64, down: f64| (head + Point3::new(-aft, aside, -down) * length).to_array();
        self.sheet(&[at(0.0, 0.0, 0.0), at(0.0, 0.0, 0.22), at(0.45, 0.1, 0.24), at(0.45, 0.1, 0.08)], color);
        self.sheet(&[at(0.45, 0.1, 0.08), at(0.45, 0.1, 0.24), at(1.0, 0.0, 0.26)], color);
    }

    /// A barrel with half the faces of one indoors.
    pub(super) fn tun(&mut self, at: [f64; 3], radius: f64, height: f64) {
        let point = |share: f64| Point3::from(at) + Point3::Z * height * share;
        for (shares, radii, color) in [
            ([0.0, 0.3], [0.8, 1.0], OAK),
            ([0.3, 0.7], [1.0, 1.0], OAK.shade(1.12)),
            ([0.7, 0.8], [1.0, 0.94], IRON),
            ([0.8, 1.0], [0.94, 0.8], OAK),
            ([1.0, 1.01], [0.8, 0.0], PINE),
        ] {
            self.tube(shares.map(point), &radii.map(|share| share * radius), 7, color);
        }
    }

    /// A box with a band of darker boards at its top and its foot.
    pub(super) fn case(&mut self, [x, y, z]: [f64; 3], size: f64, color: Color) {
        let span = |middle: f64, share: f64| [middle - size * share, middle + size * share];
        self.block(span(x, 0.47), span(y, 0.47), [z, z + size * 0.9], color);
        for low in [0.0, 0.74] {
            self.block(span(x, 0.5), span(y, 0.5), [z + size * low, z + size * (low + 0.14)], color.shade(0.72));
        }
    }

    /// A full sack that lies along y.
    pub(super) fn bale(&mut self, [x, y, z]: [f64; 3], length: f64, color: Color) {
        let ends = [-0.5, 0.5].map(|end| Point3::new(x, y + end * length, z + 0.2 * length));
        self.tube(ends, &[0.0, 0.27, 0.3, 0.27, 0.0].map(|share| share * length), 5, color);
    }
}
