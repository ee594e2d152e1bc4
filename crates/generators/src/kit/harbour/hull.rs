//! A planked hull, lofted from a few measures.
//!
//! A place on it is given by `along`, from -1 at the stern to 1 at the bow, and by its height above the water.

use super::{DECK, TAR, TIMBER};
use crate::{Color, geometry::Point3, kit::Mesh};

/// Where the hull is measured. They crowd towards the ends, where it curves most.
const STATIONS: [f64; 9] = [-1.0, -0.84, -0.6, -0.3, 0.0, 0.3, 0.6, 0.84, 1.0];
/// Metres of tarred planking above the water.
const BOOT_TOP: f64 = 0.08;
/// How dark a strake is just under the one that laps it.
const LAP_SHADE: f64 = 0.74;

pub struct Hull {
    pub length: f64,
    pub beam: f64,
    pub draught: f64,
    /// The height of the rail at the stern, amidships and at the bow.
    pub sheer: [f64; 3],
    /// The width at the stern and at the bow, as shares of the beam.
    pub ends: [f64; 2],
    /// The length and the width of the bottom, as shares of those at the rail.
    pub bottom: [f64; 2],
    /// The height of the floor inside.
    pub floor: f64,
    /// The thickness of the sides.
    pub rail: f64,
    /// From the water up.
    pub strakes: &'static [Color],
}

impl Hull {
    /// A point on the top of the port rail.
    pub fn rail_at(&self, along: f64) -> Point3 {
        let end = self.sheer[if along < 0.0 { 0 } else { 2 }];
        self.side_at(along, self.sheer[1] + (end - self.sheer[1]) * along * along)
    }

    /// A point of the port side, outside the planks.
    pub fn side_at(&self, along: f64, height: f64) -> Point3 {
        let end = usize::from(along >= 0.0);
        let top = self.sheer[1] + (self.sheer[2 * end] - self.sheer[1]) * along * along;
        let down = (top - height) / (top + self.draught);
        let taper = along * along * (0.45 + 0.55 * along.abs());
        let breadth = self.beam / 2.0 * (1.0 - (1.0 - self.ends[end]) * taper);
        let length = self.length / 2.0 * (1.0 - (1.0 - self.bottom[0]) * down);
        Point3::new(along * length, breadth * (1.0 - (1.0 - self.bottom[1]) * down * (0.4 + 0.6 * down)), height)
    }

    /// The same, inside them.
    fn inside(&self, outside: Point3) -> Point3 {
        Point3::new(outside.x * (1.0 - 2.0 * self.rail / self.length), (outside.y - self.rail).max(0.0), outside.z)
    }

    /// The lines between strakes, from the bottom to the rail.
    fn seam(&self, index: usize, along: f64) -> Point3 {
        let Some(above) = index.checked_sub(1) else { return self.side_at(along, -self.draught) };
        let share = above as f64 / self.strakes.len() as f64;
        self.side_at(along, BOOT_TOP + (self.rail_at(along).z - BOOT_TOP) * share)
    }

    pub fn build(&self, mesh: &mut Mesh) {
        for (index, &color) in [TAR].iter().chain(self.strakes).enumerate() {
            band(mesh, |along| self.seam(index, along), |along| self.seam(index + 1, along), color, LAP_SHADE);
        }
        let inner_rail = |along| self.inside(self.rail_at(along));
        let floor = |along| self.inside(self.side_at(along, self.floor));
        band(mesh, |along| self.rail_at(along), inner_rail, DECK.shade(1.05), 1.0);
        band(mesh, inner_rail, floor, TIMBER.shade(1.25), 0.7);
        for pair in STATIONS.windows(2) {
            let [aft, fore] = [floor(pair[0]), floor(pair[1])];
            for (shares, shade) in [([-1.0, -0.35], 0.84), ([-0.35, 0.35], 0.92), ([0.35, 1.0], 0.86)] {
                let corners = [(aft, shares[0]), (fore, shares[0]), (fore, shares[1]), (aft, shares[1])];
                mesh.face(&corners.map(|(edge, share)| edge.with_y(edge.y * share)), DECK.shade(shade));
            }
        }
    }

    /// The post at the bow (1) or the stern (-1), which rises so far above the rail.
    pub fn post(&self, mesh: &mut Mesh, end: f64, rise: f64) {
        let foot = self.side_at(end, -self.draught).with_y(0.0);
        let head = self.rail_at(end).with_y(0.0);
        mesh.beam(foot, head + (head - foot).normalize() * rise, self.rail * 1.5, TIMBER.shade(0.7));
    }

    /// A seat from side to side.
    pub fn thwart(&self, mesh: &mut Mesh, along: f64, height: f64, width: f64) {
        let side = self.side_at(along, height);
        let half = side.y - self.rail * 0.9;
        mesh.block([side.x - width / 2.0, side.x + width / 2.0], [-half, half], [height - 0.04, height], DECK);
    }
}

/// The faces between two lines of the port side, right round the hull. They darken by `shade` towards the second line.
fn band(mesh: &mut Mesh, first: impl Fn(f64) -> Point3, second: impl Fn(f64) -> Point3, color: Color, shade: f64) {
    let port = STATIONS.iter().rev().map(|&along| [first(along), second(along)]);
    let starboard = STATIONS.iter().map(|&along| [first(along), second(along)].map(|at| at.with_y(-at.y)));
    let round: Vec<_> = starboard.chain(port).collect();
    for (from, to) in round.iter().zip(round.iter().cycle().skip(1)) {
        let light = |at: Point3| if at == from[1] || at == to[1] { shade } else { 1.0 };
        mesh.weathered(light, |mesh| mesh.face(&[from[0], to[0], to[1], from[1]], color));
    }
}
