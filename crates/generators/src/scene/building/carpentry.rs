//! Joists and rafters, which show while a building goes up. Rafters also show in an attic.

use glam::DAffine3;

use super::{
    Builder,
    roofs::{Covering, Slope},
};
use crate::{
    Color,
    construction::Build,
    facade::{Trade, cutting, openings::spaces},
    geometry::{Point, Point3, Polygon, boolean},
    kit::{mesh::along, site::SPAR},
    plan::Floor,
    scene::drawing::{Placement, Tag},
};

/// Metres from one to the next, and their width and depth.
const SPACING: f64 = 0.7;
const SECTION: [f64; 2] = [0.1, 0.15];
/// Metres that the middle of a rafter lies under a band. A steep band is thin, since all have one depth straight up, and
/// its own rafters or the ends of the next band's would poke through it.
const UNDER_BAND: f64 = 0.05;
/// Square metres of plan. A smaller band of a bulb may be its tip, which is too thin to hide a rafter.
const NARROW_TIP: f64 = 0.25;
const NEW_WOOD: Color = Color::hex(0xc79a62);
const OLD_WOOD: Color = Color::hex(0x7a5838);

impl Builder<'_> {
    /// Across the short way of a floor, under its boards.
    pub(super) fn add_joists(&mut self, tag: Tag, floor: &Polygon, surface: f64) {
        let (low, high) = floor.bounds();
        let axis = usize::from(high.y - low.y > high.x - low.x);
        for (place, _) in spaced(low[axis], high[axis]) {
            for span in cutting::spans(floor, axis, place) {
                let end = |across: f64| if axis == 0 { Point::new(place, across) } else { Point::new(across, place) };
                let [from, to] = [span[0] - 0.06, span[1] + 0.06]
                    .map(|across| end(across).extend(surface - SECTION[1] / 2.0 - 0.02));
                self.add_spar(tag, from, to, 0.0);
            }
        }
    }

    /// Up a slope, inside its thickness, from one end to the other. `plan` is the part of it that has them.
    pub(super) fn add_rafters(&mut self, covering: Covering, slope: &Slope, plan: &Polygon) {
        let lift = match slope.courses {
            None => slope.normal * 0.03,
            Some(_) if slope.is_bulb && plan.area() < NARROW_TIP => return,
            // A bulb has no inside, so its rafters lie just behind its skin.
            Some(_) if slope.is_bulb => Point3::Z * covering.lift - slope.normal * SECTION[1],
            Some(_) => slope.normal * -UNDER_BAND,
        };
        for ([from, to], share) in rafters(plan, plan, slope) {
            let up = (to - from).normalize_or_zero();
            self.add_spar(covering.tag, from + up * 0.05 + lift, to + lift, 0.1 + 0.9 * share);
        }
    }

    /// Under as much of a slope as one sees from the rooms of an attic.
    pub(super) fn show_rafters(&mut self, tag: Tag, slope: &Slope, attic: &Floor) {
        let rooms: Vec<Polygon> = spaces(attic).map(|space| space.to_vec().into()).collect();
        let whole = slope.plan();
        for seen in boolean::intersection(&slope.pieces(), &rooms) {
            for (ends, _) in rafters(&whole, &seen, slope) {
                let sunk = slope.normal * slope.courses.map_or(0.0, |_| UNDER_BAND);
                self.add_old_rafter(tag, ends.map(|end| end - sunk));
            }
        }
    }

    /// Its middle line lies in the underside of the roof, so that its ends stay hidden in the roof and the walls.
    pub(super) fn add_old_rafter(&mut self, tag: Tag, [from, to]: [Point3; 2]) {
        let size = DAffine3::from_scale(Point3::new(from.distance(to), SECTION[0], SECTION[1]));
        let color = self.indoors().lining().map_or(OLD_WOOD, |lining| lining.color);
        if from.distance(to) > SECTION[1] {
            self.drawing.place(tag, &SPAR, along(from.midpoint(to), to) * size, color);
        }
    }

    /// `share` is how far through its stage it comes.
    fn add_spar(&mut self, tag: Tag, from: Point3, to: Point3, share: f64) {
        if from.distance_squared(to) > 0.1 {
            let size = DAffine3::from_scale(Point3::new(from.distance(to), SECTION[0], SECTION[1]));
            let (transform, color) =
                (along(from.midpoint(to), to) * size, NEW_WOOD.shade(self.random.between(0.88, 1.05)));
            self.drawing.placements.push(Placement {
                tag,
                piece: (&SPAR).into(),
                trade: Trade::Other,
                transform,
                color,
                build: Build::at(share),
            });
        }
    }
}

/// The lines up a slope that lie over `part`, each from its lower end and with its share of the way across. They are
/// spaced over `whole`, so that they line up from one part to the next.
fn rafters(whole: &Polygon, part: &Polygon, slope: &Slope) -> Vec<([Point3; 2], f64)> {
    let origin = slope.ring[0];
    let normal = slope.normal;
    let level = normal.truncate().perp().normalize_or(Point::X).extend(0.0);
    let up = normal.cross(level);
    let flatten = |corner: Point| {
        let offset = corner - origin.truncate();
        let offset = offset.extend(-normal.truncate().dot(offset) / normal.z);
        Point::new(level.dot(offset), up.dot(offset))
    };
    let (low, high) = whole.map(flatten).bounds();
    let flat = part.map(flatten);
    let mut lines = Vec::new();
    let places: Vec<(f64, f64)> = match slope.courses {
        None => spaced(low.x, high.x).collect(),
        // The bands of a facet differ in width, so theirs are spaced from the shell's origin.
        Some(_) => {
            let start = level.dot(origin);
            let steps = ((low.x + start) / SPACING).ceil() as i32..=((high.x + start) / SPACING).floor() as i32;
            let places = steps.map(|step| f64::from(step) * SPACING - start);
            places.map(|place| (place, (place - low.x) / (high.x - low.x).max(SPACING))).collect()
        }
    };
    for (place, share) in places {
        for span in cutting::spans(&flat, 0, place) {
            lines.push((span.map(|height| origin + level * place + up * height), share));
        }
    }
    lines
}

/// Evenly between two places, each with its share of the way.
fn spaced(from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
    let count = ((to - from) / SPACING).round().max(1.0);
    (0..count as u32)
        .map(move |index| (f64::from(index) + 0.5) / count)
        .map(move |share| (from + (to - from) * share, share))
}
