//! The chimney stacks of each house: spread over its roof, and where they can be against a blind wall or a gable.

use super::Light;
use crate::{
    furniture::catalogue::CHIMNEY_BREAST,
    geometry::{Point, Segment},
    plan::{
        kinds::RoomFloor,
        roofing::Roofing,
        rooms::{
            cell::{Cell, Side},
            envelope::Envelope,
            programme::Programme,
            weights::cheapest,
        },
        shell::Shell,
        stairwell::reach,
    },
};

/// Square metres of floor to one stack.
const AREA_PER_STACK: f64 = 55.0;
/// Metres between the places that are tried along a wall, and from the first to its end.
const STRIDE: f64 = 1.6;
const OFF_CORNER: f64 = 1.3;
/// Metres of wall from which a partition or a stair most likely takes its middle, and no hearth can stand there.
const TWO_ROOMS: f64 = 7.0;
/// Metres from the middle of a stack to a window, which leaves the wall for an oven. A dormer needs more.
const OFF_WINDOW: f64 = 0.7;
const OFF_ATTIC_WINDOW: f64 = 1.2;
/// Metres from the middle of a floor to a stack that stands free, which leaves the ridge to a turret, and the least and
/// the most from its wall.
const OFF_RIDGE: f64 = 1.4;
const OFF_WALL: (f64, f64) = (2.0, 5.0);
/// Metres from one stack to the next: at least, and from which further is no better.
const APART: (f64, f64) = (2.5, 7.0);
/// In metres of that distance: what it is worth that the roof is a metre higher there, that no hearth can stand under
/// a stack, and the most that chance adds.
const HIGHER: f64 = 0.7;
const FREE_STANDING: f64 = 2.0;
const WHIM: f64 = 1.5;

/// The back of each. `windows` are those of every level, the attic last.
pub fn of(
    shell: &Shell,
    roofing: &Roofing,
    programme: &Programme,
    houses: &[Vec<Envelope>],
    windows: &[Vec<Light>],
) -> Vec<Segment> {
    let mut stacks: Vec<Segment> = Vec::new();
    let mut random = shell.key.with("stacks").stream();
    let has_bulb = roofing.main().is_some_and(|main| main.roof.has_bulb());
    for house in houses {
        let top = &house[house.len() - 1];
        let count = (top.area() / AREA_PER_STACK).ceil().min(fires(programme, house));
        if count == 0.0 {
            continue;
        }
        let mut places: Vec<(f64, Segment)> = Vec::new();
        for (back, is_free) in top.main.iter().chain(&top.wings).flat_map(|cell| sites(cell, !has_bulb)) {
            let middle = back.middle();
            let is_clear = |(level, windows): (usize, &Vec<Light>)| {
                let off = if level == house.len() { OFF_ATTIC_WINDOW } else { OFF_WINDOW };
                windows.iter().all(|window| window.face.nearest(middle).distance_squared(middle) > off * off)
            };
            // The top storey and the attic stand for the floors below, whose windows are in the same columns.
            if windows.iter().enumerate().skip(house.len() - 1).all(is_clear) {
                let height = roofing.height_at(middle).unwrap_or(shell.levels[house.len()]);
                places.push((HIGHER * height - FREE_STANDING * f64::from(is_free) + WHIM * random.unit(), back));
            }
        }
        for _ in 0..count as usize {
            let nearest = |at: Point| stacks.iter().map(|other| other.middle().distance(at)).fold(APART.1, f64::min);
            let apart = places.iter().map(|&(worth, back)| (worth, nearest(back.middle()), back));
            let best = cheapest(apart.filter(|it| it.1 > APART.0).map(|(worth, apart, back)| (-worth - apart, back)));
            stacks.extend(best.map(|best| best.1));
        }
    }
    stacks
}

/// About how many a house has.
fn fires(programme: &Programme, house: &[Envelope]) -> f64 {
    let of = |rules: std::ops::Range<usize>| -> f64 {
        let heated = programme.rules[rules].iter().filter(|rule| rule.heated);
        heated
            .filter(|rule| !matches!(rule.floor, RoomFloor::Cellar | RoomFloor::Attic))
            .map(|it| it.count.middle())
            .sum()
    };
    let has_flats = programme.own_floors(house.len(), house[house.len() - 1].area()) < house.len();
    if has_flats && of(programme.flat.clone()) > 0.0 { f64::INFINITY } else { of(programme.own.clone()).ceil() }
}

/// The places for the back of a stack, and whether each stands free of the walls.
fn sites(cell: &Cell, may_stand_free: bool) -> Vec<(Segment, bool)> {
    let (half, mut sites) = (CHIMNEY_BREAST.size.x / 2.0, Vec::new());
    for (wall, corner) in cell.edges().zip(&cell.corners).filter(|(wall, _)| wall.length() > 1.5 * OFF_CORNER) {
        let spare = (wall.length() - 2.0 * OFF_CORNER).max(0.0);
        let count = (spare / STRIDE / 2.0).round() * 2.0 + 1.0;
        for index in 0..count as usize {
            let at = wall.length() / 2.0 + (index as f64 - (count - 1.0) / 2.0) * spare / (count - 1.0).max(1.0);
            let (back, inward) = (wall.part(at - half, at + half), wall.inward());
            let depth = reach(cell.edges(), back.middle() + inward * half, inward) + half;
            let is_outer = !matches!(corner.side, Side::Bay | Side::Joint | Side::Terrace | Side::Street);
            let is_central = wall.length() > TWO_ROOMS && (at - wall.length() / 2.0).abs() < OFF_CORNER;
            sites.extend((is_outer && !is_central && depth > OFF_WALL.0).then_some((back, false)));
            let out = (depth / 2.0 - OFF_RIDGE).min(OFF_WALL.1);
            let free = back.map(|end| end + inward * out);
            let is_clear = || cell.edges().all(|edge| edge.distance(free.middle()) > OFF_CORNER);
            if may_stand_free
                && corner.side.is_lit()
                && index % 2 == 0
                && depth.is_finite()
                && out > OFF_WALL.0
                && is_clear()
            {
                sites.push((free, true));
            }
        }
    }
    sites
}
