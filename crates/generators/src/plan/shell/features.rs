//! What breaks up a plain outline: a lower wing, a diagonal corner and a bay.
//! Each is tried against the land, and left out where it does not fit.

use super::{Facing, MassRole, Top};
use crate::{
    geometry::{Point, Polygon, Ring, Segment, TOUCH, ring, snap},
    order::SortByNumber,
    plan::stairwell::reach,
    random::Random,
    roof::{RoofForm, Shaping},
};

/// The share of the bays without land to stand on that become oriels. More would leave few jetties in a street.
const ORIELS: f64 = 0.4;
/// Metres that a bay stands out from its wall, and runs along it.
pub const BAY_DEPTH: f64 = 0.95;
const BAY_WIDTH: f64 = 3.3;
const DIAGONAL_WIDTH: f64 = 2.3;
/// Metres of straight wall that a cut corner must leave on either side.
const WALL_LEFT: f64 = 3.6;
/// Metres: the least of the main mass that stands behind a lower wing, which has no wall of its own there.
const BACKING: f64 = 0.3;
/// Metres across the narrowest part that a terrace may leave of the floors beside it.
const NECK: f64 = 2.5;
/// Metres of wall between two annexes. Any less is a slit, and their joints would be taken for one.
const APART: f64 = 0.6;

/// A mass, before it is known what its edges face.
pub struct Annexe {
    pub role: MassRole,
    pub outline: Ring,
    pub base: usize,
    pub storeys: usize,
    pub top: Top,
}

pub struct Body<'a> {
    pub main: Polygon,
    pub annexes: Vec<Annexe>,
    pub storeys: usize,
    /// The land that it must stay on, or None when it stands free.
    pub land: Option<&'a Polygon>,
    pub facing: &'a dyn Fn(Segment) -> Facing,
}

impl Body<'_> {
    /// Lowers the end of a wing to one storey, with a terrace on top, if `still_climbable` holds for the rest.
    pub fn lower_a_wing(&mut self, random: &mut Random, still_climbable: impl Fn(&Polygon) -> bool) {
        let count = self.main.outer.len();
        let start = random.below(count);
        for index in (0..count).map(|i| (start + i) % count) {
            let [before, end, after] = [count - 1, 0, 1].map(|step| ring::edge(&self.main.outer, index + step));
            let square = |a: Segment, b: Segment| a.direction().perp_dot(b.direction()) > 0.97;
            let depth = before.length().min(after.length());
            let inner_corner = |i: usize| self.turn_at(i) < -0.7;
            let sticks_out = inner_corner(if before.length() < after.length() { index + count - 1 } else { index + 2 });
            if !(sticks_out && square(before, end) && square(end, after) && depth >= 3.2 && end.length() >= 3.2) {
                continue;
            }
            let depth = if depth > 7.0 { 4.5 } else { depth };
            let back =
                |side: Segment| if side.length() - depth < BACKING { side.b } else { snap(side.part(0.0, depth).b) };
            let wing = vec![back(before.reversed()), end.a, end.b, back(after)];
            let mut main = self.main.clone();
            (main.outer[index], main.outer[(index + 1) % count]) = (wing[0], wing[3]);
            main.outer = ring::without_straight_points(&main.outer, TOUCH);
            let joint = Segment::new(wing[3], wing[0]);
            // A corner close behind the joint would leave the floors above a neck that nobody can pass.
            let span = joint.part(BACKING, joint.length() - BACKING).strip(-NECK);
            let intrudes =
                |p: Point| ring::contains(&wing, p) || ring::contains(&span, p) || joint.distance(p) < BACKING - TOUCH;
            let clear = !self.main.rings().flatten().any(|&p| !wing.contains(&p) && intrudes(p));
            if clear && main.area() > 0.62 * self.main.area() && still_climbable(&main) {
                self.main = main;
                self.annexes.push(Annexe {
                    role: MassRole::Wing,
                    outline: wing,
                    base: 0,
                    storeys: 1,
                    top: Top::Terrace,
                });
                return;
            }
        }
    }

    /// Cuts the corner between two street walls.
    pub fn cut_a_corner(&mut self, random: &mut Random) {
        let count = self.main.outer.len();
        let on_street = |i: usize| (self.facing)(ring::edge(&self.main.outer, i)) == Facing::Street;
        let corners = self.corners(DIAGONAL_WIDTH, random);
        if let Some(&(index, side)) = corners.iter().find(|(i, _)| on_street(*i) && on_street(i + count - 1)) {
            self.main.outer.splice(index..=index, [side.a, side.b]);
        }
    }

    /// Towards one end of a street wall, which leaves the middle to the door. Where the land ends at that wall, it
    /// may hang from the floors above as an oriel.
    pub fn add_bay(&mut self, random: &mut Random) {
        let (from_start, storeys) = (random.chance(0.5), if random.chance(0.5) { 1 } else { self.storeys.min(2) });
        let mut walls: Vec<Segment> =
            ring::edges(&self.main.outer).filter(|&wall| (self.facing)(wall) == Facing::Street).collect();
        walls.retain(|wall| wall.length() >= BAY_WIDTH + 1.4);
        walls.sort_by_number(|wall| -wall.inward().y);
        let bay_on = |wall: &Segment| -> Ring {
            let start = if from_start { 0.7 } else { wall.length() - 0.7 - BAY_WIDTH };
            let (base, out) = (wall.part(start, start + BAY_WIDTH), -wall.inward() * BAY_DEPTH);
            let splay = base.direction() * 0.75;
            [base.b, base.a, base.a + splay + out, base.b - splay + out].map(snap).to_vec()
        };
        let spares_door = |wall: &&Segment| wall.length() >= BAY_WIDTH + 3.4 || wall.inward().y < 0.9;
        let fits = |bay: &Ring| self.is_on_land(bay) && self.is_clear(bay);
        let standing = walls.iter().filter(spares_door).map(bay_on).find(fits).map(|bay| (bay, 0, storeys));
        // An oriel stops a storey under the eaves, where the main roof would draw its own out into a spike.
        let may_hang = self.storeys > 2 && self.land.is_some() && random.chance(ORIELS);
        let hanging = || walls.iter().filter(|_| may_hang).map(bay_on).find(|bay| self.is_clear(bay));
        if let Some((outline, base, storeys)) =
            standing.or_else(|| Some((hanging()?, 1, (self.storeys - 1).min(storeys + 1))))
        {
            let top = Top::roof(RoofForm::Hip, 35.0, Shaping::default());
            self.annexes.push(Annexe { role: MassRole::Bay, outline, base, storeys, top });
        }
    }

    pub(super) fn turn_at(&self, index: usize) -> f64 {
        let [before, after] = [self.main.outer.len() - 1, 0].map(|step| ring::edge(&self.main.outer, index + step));
        before.direction().perp_dot(after.direction())
    }

    /// Each square corner that is free to be cut, with the new side, front corners first.
    pub(super) fn corners(&self, width: f64, random: &mut Random) -> Vec<(usize, Segment)> {
        let (outer, leaning) = (&self.main.outer, if random.chance(0.5) { 0.01 } else { -0.01 });
        let cut = |index: usize| {
            let [before, after] = [outer.len() - 1, 0].map(|step| ring::edge(outer, index + step));
            let back = width / (before.direction() + after.direction()).length();
            let taken =
                self.annexes.iter().flat_map(|annexe| &annexe.outline).any(|p| p.distance(after.a) < back + 1.0);
            let fits = self.turn_at(index) > 0.9 && before.length().min(after.length()) >= back + WALL_LEFT && !taken;
            fits.then(|| (index, Segment::new(before.reversed().part(0.0, back).b, after.part(0.0, back).b).map(snap)))
        };
        let mut corners: Vec<(usize, Segment)> = (0..outer.len()).filter_map(cut).collect();
        let rank = |side: Segment| side.middle().dot(Point::new(leaning, 1.0));
        corners.sort_by_number(|corner| rank(corner.1));
        corners
    }

    pub(super) fn is_on_land(&self, part: &[Point]) -> bool {
        self.land.is_none_or(|land| land.holds_convex(part, 2.0 * TOUCH))
    }

    /// Whether a convex part, standing on its first side, is well clear of the rest.
    pub(super) fn is_clear(&self, part: &[Point]) -> bool {
        let others = || self.annexes.iter().flat_map(|annexe| ring::edges(&annexe.outline)).chain(self.main.edges());
        let crowded = |side: Segment| {
            [side.a, side.middle(), side.b]
                .iter()
                .any(|&p| reach(others().map(Segment::reversed), p - side.inward() * 0.05, -side.inward()) < 1.5)
        };
        let far_sides = ring::edges(part).skip(2).take(part.len() - 3);
        let nears = |a: &[Point], b: &[Point]| ring::edges(a).any(|side| b.iter().any(|&p| side.distance(p) < APART));
        let touches = |other: &[Point]| {
            nears(part, other) || nears(other, part) || ring::first_crossing(&[other, part]).is_some()
        };
        !self.annexes.iter().any(|annexe| touches(&annexe.outline)) && !far_sides.into_iter().any(crowded)
    }
}
