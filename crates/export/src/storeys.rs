//! What drawings, battle maps and collision meshes all read from a floor: its axes and its solid walls.
//! Walls are found by booleans, so the floor must lie near the origin.

use frontage_generators::{
    geometry::{Frame, Point, Polygon, Ring, Segment, TOUCH, boolean, outset, ring},
    order::SortByNumber,
    plan::{BuildingPlan, DoorKind, Floor, Level, Quad, Window},
};

/// How many of the longest walls are tried as the one to lie square on the sheet.
const CANDIDATE_WALLS: usize = 24;
/// The sine of 1°: walls closer than this to parallel or square count as aligned.
const ALIGNED: f64 = 0.0175;
/// Metres that an opening is cut past each face of its wall, so that rounding leaves no skin across it.
const OVERCUT: f64 = 0.01;

/// Those of its rooms, and those of the tall rooms that rise through it.
pub fn windows(floor: &Floor) -> impl Iterator<Item = &Window> {
    floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows))
}

/// All that its walls enclose under a roof: its rooms, and the upper parts of tall rooms below.
pub fn indoors(floor: &Floor) -> impl Iterator<Item = &Ring> {
    let rooms = floor.rooms.iter().filter(|room| !room.outdoors).map(|room| &room.polygon);
    rooms.chain(floor.voids.iter().map(|void| &void.polygon))
}

pub fn outdoors(floor: &Floor) -> impl Iterator<Item = &Ring> {
    floor.rooms.iter().filter(|room| room.outdoors).map(|room| &room.polygon)
}

/// Square to most walls, with the main door as near the bottom as that allows: it may be in a cut corner.
pub fn front_frame(ground: &Floor) -> Frame {
    // A carriage arch is a way in too, but the front is where the front door is.
    let door = ground.doors.iter().filter(|door| door.main).min_by_key(|door| door.kind == DoorKind::Arch);
    let front = door.map_or(Point::X, |door| ring::edge(&door.polygon, 0).direction());

    let mut walls: Vec<Segment> = ground.rooms.iter().flat_map(|room| ring::edges(&room.polygon)).collect();
    walls.sort_by_number(|each| -each.length());
    let support = |axis: Point| -> f64 {
        let is_aligned =
            |wall: &&Segment| (axis.dot(wall.direction()) * axis.perp_dot(wall.direction())).abs() < ALIGNED;
        walls.iter().filter(is_aligned).map(|wall| wall.length()).sum()
    };
    let candidates = walls.iter().take(CANDIDATE_WALLS).map(|wall| (wall.direction(), support(wall.direction())));
    let axis = candidates.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(front, |(axis, _)| axis);
    let x_axis =
        [axis, axis.perp(), -axis, -axis.perp()].into_iter().max_by(|a, b| a.dot(front).total_cmp(&b.dot(front)));
    Frame { origin: ground.outline[0], x_axis: x_axis.unwrap_or(front) }
}

/// All that is drawn of a plan, in the frame's coordinates.
pub fn turned(plan: &BuildingPlan, frame: Frame) -> BuildingPlan {
    let mut plan = plan.clone();
    plan.move_points(|point| frame.to_local(point));
    plan
}

/// A floor's outline less its rooms, its voids and these openings, and with its posts.
pub fn solid<'a>(floor: &Floor, openings: impl IntoIterator<Item = &'a Quad>) -> Vec<Polygon> {
    let spaces = indoors(floor).chain(outdoors(floor)).map(|space| Polygon::from(space.clone()));
    let taken: Vec<Polygon> = spaces.chain(openings.into_iter().map(overcut)).collect();
    let mut solids = boolean::difference(&floor.regions(), &taken);
    solids.extend(floor.posts.iter().map(|&post| Polygon::from(post)));
    solids
}

/// Whether it is an attic in a pitched roof, rather than a storey or a roof walk.
pub fn has_eaves(plan: &BuildingPlan, level: Level) -> bool {
    level.number == plan.floors.len() as i32 && outdoors(level.floor).next().is_none()
}

/// The walls between a floor's doors and windows, and apart from them what a plan's cut passes over: parapets, and
/// the eaves behind the knee walls of an attic. A secret door is part of its wall.
pub fn walls_and_parapets(plan: &BuildingPlan, level: Level) -> (Vec<Polygon>, Vec<Polygon>) {
    let floor = level.floor;
    let doors = floor.doors.iter().filter(|door| !door.secret).map(|door| &door.polygon);
    let walls = solid(floor, doors.chain(windows(floor).map(|window| &window.polygon)));
    let has_eaves = has_eaves(plan, level);
    if !has_eaves && (outdoors(floor).next().is_none() || indoors(floor).next().is_none()) {
        return (walls, Vec::new());
    }
    let outer_doors = plan.floors[0].doors.iter().filter(|door| door.from.is_none());
    let thickness = outer_doors.map(|door| size_of(&door.polygon).y).fold(0.0, f64::max) + TOUCH;
    let may_be_low = match has_eaves {
        true => walls.clone(),
        false => boolean::intersection(&walls, &margins(outdoors(floor), thickness + OVERCUT)),
    };
    let parapets = boolean::difference(&may_be_low, &margins(indoors(floor), thickness));
    (boolean::difference(&walls, &parapets), parapets)
}

/// Metres along a rectangle's first side, and into it.
pub fn size_of(quad: &Quad) -> Point {
    Point::new(quad[0].distance(quad[1]), quad[0].distance(quad[3]))
}

/// The point at these shares of a rectangle's first side and of its depth.
pub fn within(quad: &Quad, along: f64, deep: f64) -> Point {
    quad[0] + (quad[1] - quad[0]) * along + (quad[3] - quad[0]) * deep
}

fn overcut(opening: &Quad) -> Polygon {
    let past = OVERCUT / size_of(opening).y;
    let corners = [(0.0, -past), (1.0, -past), (1.0, 1.0 + past), (0.0, 1.0 + past)];
    corners.map(|(along, deep)| within(opening, along, deep)).to_vec().into()
}

/// Some rooms, with their walls moved outward.
fn margins<'a>(rooms: impl Iterator<Item = &'a Ring>, width: f64) -> Vec<Polygon> {
    rooms.filter_map(|room| outset::by_edge(&room.clone().into(), &vec![width; room.len()])).collect()
}

/// The chimney stacks that rise through a floor from a hearth below it.
pub fn stacks<'a>(plan: &'a BuildingPlan, level: Level) -> impl Iterator<Item = &'a Quad> {
    let (number, region) = (level.number, level.floor.region());
    let risen = plan.chimneys.iter().filter(move |chimney| (chimney.floor as i32) < number);
    risen.map(|chimney| &chimney.polygon).filter(move |stack| region.contains(within(stack, 0.5, 0.5)))
}

/// The opening inside a stack.
pub fn flue_of(stack: &Quad) -> Quad {
    [(0.3, 0.25), (0.7, 0.25), (0.7, 0.7), (0.3, 0.7)].map(|(along, deep)| within(stack, along, deep))
}

/// The order of a building's files, in which the first is always the ground floor.
pub fn cellar_last(plan: &BuildingPlan) -> impl Iterator<Item = Level<'_>> {
    plan.levels().filter(|level| level.number >= 0).chain(plan.level(-1))
}
