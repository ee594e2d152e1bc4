//! A building of several houses side by side, each the mirror image of its neighbour, and the low wings at its ends.
//!
//! ```text
//!          +---------+---------+
//!   +------+         |         +------+
//!   | wing |  house  |  house  | wing |
//!   +------+         |         +------+
//!          +---\___/-+-\___/---+          a bay on each side of the wall that they share
//! ```

use super::{
    Facing, Mass, MassRole, Shell, Top,
    features::{Annexe, BAY_DEPTH, Body},
};
use crate::{
    geometry::{Point, Polygon, Ring, Segment, TOUCH, ring, snap, snap_value},
    plan::{
        Shape,
        kinds::{Kind, Place},
    },
    random::Random,
    roof::{RoofForm, Shaping},
};

/// Metres of front that the narrowest of several households has: a door, a window and a stair.
const NARROWEST_HOUSEHOLD: f64 = 4.7;
/// Metres of front that a wing must leave to a house that stands alone, and to each of several.
const LEFT_BESIDE_WING: [f64; 2] = [7.4, 5.6];
/// The same for a wing that is larger than the least.
const LEFT_BESIDE_LARGE_WING: f64 = 9.2;
/// Metres from the middle of a door to a wing.
const BESIDE_DOOR: f64 = 1.0;
/// Metres along a wing, walls included, which is room for a car: as a rule, at least and at most.
const WING_DEPTH: f64 = 6.2;
const SHALLOWEST_WING: f64 = 5.5;
const DEEPEST_WING: f64 = 10.0;
/// Metres by which a wing may stand back from the front.
const WING_SET_BACK: (f64, f64) = (0.5, 1.4);
/// Degrees: the steepest roof of a wing beside a house that is higher.
const STEEPEST_WING: f64 = 32.0;
/// Metres along the bay of one of several households, from there to its neighbour, and that each splay takes.
const BAY_WIDTH: f64 = 2.9;
const BAY_MARGIN: f64 = 0.5;
const BAY_SPLAY: f64 = 0.7;
/// Metres of front that such a bay must leave for the door.
const FRONT_FOR_DOOR: f64 = 1.9;

impl Shell {
    /// Whether a mass is the wing that a room of its kind asked for.
    pub(crate) fn is_side_wing(&self, mass: &Mass) -> bool {
        mass.role == MassRole::Wing
            && mass.top != Top::Terrace
            && self.stacking.is_none()
            && self.kind.rooms.values().any(|room| room.place == Place::Wing)
    }

    /// Where the walls between its households lie along its x axis. Most buildings have none.
    pub fn household_lines(&self) -> Vec<f64> {
        if self.stacking.is_none() { lines(&self.kind, &self.masses[0].outline) } else { Vec::new() }
    }
}

fn count(kind: &Kind, width: f64) -> usize {
    let wanted = (width / kind.household_width).round().clamp(kind.households.min, kind.households.max);
    wanted.min(width / NARROWEST_HOUSEHOLD).max(1.0) as usize
}

fn lines(kind: &Kind, main: &Polygon) -> Vec<f64> {
    if kind.households.max <= 1.0 || !is_rectangle(main) {
        return Vec::new();
    }
    let (low, high) = main.bounds();
    let count = count(kind, high.x - low.x);
    (1..count).map(|index| snap_value(low.x + (high.x - low.x) * index as f64 / count as f64)).collect()
}

/// Whether it fills the box round it, but for rounding.
fn is_rectangle(outline: &Polygon) -> bool {
    let (low, high) = outline.bounds();
    (high - low).element_product() - outline.area() < 10.0 * TOUCH * ring::perimeter(&outline.outer)
}

/// The outline of a building that stands free and has several households, each of so many square metres.
pub fn standing_free(kind: &Kind, area: f64, random: &mut Random) -> Polygon {
    let count = random.count(kind.households) as f64;
    let size = Point::new(count * kind.household_width, area / kind.household_width);
    Polygon::rectangle(-size / 2.0, size / 2.0).map(snap)
}

impl Body<'_> {
    /// Adds the wing that a kind's room asks for: at one end of a house, and at both ends of several. On a given
    /// footprint the main mass makes way for it, but not at the end where its main `door` is wanted.
    pub fn add_side_wings(&mut self, kind: &Kind, shape: Shape, top: Top, door: Option<Point>, random: &mut Random) {
        let Some(room) = kind.rooms.values().find(|room| room.place == Place::Wing) else { return };
        let fills_footprint = shape == Shape::Footprint;
        if !random.chance(kind.side_wing_chance) || (fills_footprint && !is_rectangle(&self.main)) {
            return;
        }
        let (low, high) = self.main.bounds();
        let is_shared = kind.households.max > 1.0;
        let is_right = random.chance(0.5);
        let choices = if is_shared { vec![[true, true]] } else { vec![[!is_right, is_right], [is_right, !is_right]] };
        let areas = if random.chance(0.5) { [room.area.max, room.area.min] } else { [room.area.min; 2] };
        let set_back = if fills_footprint { 0.0 } else { random.between(WING_SET_BACK.0, WING_SET_BACK.1) };
        let depth = if fills_footprint { DEEPEST_WING } else { WING_DEPTH };
        let top = match top {
            _ if self.storeys == 1 => top,
            Top::Roof { form, pitch, .. } if form != RoofForm::Flat => {
                let form = if form == RoofForm::Gable { form } else { RoofForm::Hip };
                Top::roof(form, pitch.min(STEEPEST_WING), Shaping::default())
            }
            _ => Top::roof(RoofForm::Flat, 0.0, Shaping::default()),
        };
        for (area, ends) in areas.into_iter().flat_map(|area| choices.iter().map(move |&ends| (area, ends))) {
            let width = area / (WING_DEPTH - 2.0 * kind.wall_thickness) + kind.wall_thickness;
            let taken = ends.map(|has_wing| if has_wing && self.land.is_some() { width } else { 0.0 });
            let left = high.x - low.x - taken[0] - taken[1];
            let least =
                if area > room.area.min { LEFT_BESIDE_LARGE_WING } else { LEFT_BESIDE_WING[usize::from(is_shared)] };
            let hides = |door: Point| {
                ends[0] && door.x < low.x + taken[0] + BESIDE_DOOR
                    || ends[1] && door.x > high.x - taken[1] - BESIDE_DOOR
            };
            if self.land.is_some() && (left < least * kind.households.min || door.is_some_and(hides)) {
                continue;
            }
            let narrowed = |at: Point| snap(at.with_x(low.x + taken[0] + (at.x - low.x) * left / (high.x - low.x)));
            let main = self.main.map(narrowed);
            let ways = [-1.0, 1.0].into_iter().zip(ends).filter(|end| end.1);
            let wings = ways.map(|(way, _)| self.side_wing(&main, way, Point::new(width, depth), set_back));
            if let Some(wings) = wings.collect::<Option<Vec<Ring>>>() {
                self.main = main;
                let wing = |outline| Annexe { role: MassRole::Wing, outline, base: 0, storeys: 1, top };
                return self.annexes.extend(wings.into_iter().map(wing));
            }
        }
    }

    /// Against the outermost wall of `main` on the left, where `way` is -1, or on the right.
    fn side_wing(&self, main: &Polygon, way: f64, size: Point, set_back: f64) -> Option<Ring> {
        let sides = ring::edges(&main.outer).filter(|wall| wall.inward().x * way < -0.999);
        let wall = sides.max_by(|a, b| (a.a.x * way).total_cmp(&(b.a.x * way)))?;
        let (front, back) = if wall.a.y < wall.b.y { (wall.a, wall.b) } else { (wall.b, wall.a) };
        let along = Segment::new(front, back);
        let from = if along.length() < size.y + set_back { 0.0 } else { set_back };
        // A step of less than the set-back would only be a nick in the back wall.
        let to = if along.length() < from + size.y + WING_SET_BACK.0 { along.length() } else { from + size.y };
        let joint = along.part(from, to).map(snap);
        let outline = if way < 0.0 { joint } else { joint.reversed() }.strip(size.x).map(snap);
        let is_blind = (self.facing)(ring::edge(&outline, if way < 0.0 { 3 } else { 1 })) == Facing::Party;
        (to - from >= SHALLOWEST_WING && !is_blind && self.is_on_land(&outline)).then(|| outline.to_vec())
    }

    /// Gives each of several households a bay. Returns false for a building that has only one.
    pub fn add_paired_bays(&mut self, kind: &Kind, random: &mut Random) -> bool {
        let lines = lines(kind, &self.main);
        if lines.is_empty() {
            return false;
        }
        let (low, high) = self.main.bounds();
        let storeys = if random.chance(0.4) { 1 } else { self.storeys.min(2) };
        let ends = [vec![low.x], lines, vec![high.x]].concat();
        let bay = |(index, house): (usize, &[f64])| -> Option<Ring> {
            let left = if index % 2 == 0 { house[1] - BAY_MARGIN - BAY_WIDTH } else { house[0] + BAY_MARGIN };
            let corners = [(BAY_WIDTH, 0.0), (0.0, 0.0), (BAY_SPLAY, -BAY_DEPTH), (BAY_WIDTH - BAY_SPLAY, -BAY_DEPTH)];
            let outline = corners.map(|(x, y)| snap(Point::new(left + x, low.y + y)));
            let leaves_door = house[1] - house[0] >= BAY_MARGIN + BAY_WIDTH + FRONT_FOR_DOOR;
            (leaves_door && self.is_on_land(&outline)).then(|| outline.to_vec())
        };
        let bays: Option<Vec<Ring>> = ends.windows(2).enumerate().map(bay).collect();
        let top = Top::roof(RoofForm::Hip, 35.0, Shaping::default());
        let annexe = |outline| Annexe { role: MassRole::Bay, outline, base: 0, storeys, top };
        self.annexes.extend(bays.into_iter().flatten().map(annexe));
        true
    }
}
