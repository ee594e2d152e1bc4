//! What drawings, battle maps and collision meshes all read from a floor: its axes and its solid walls.
//! Walls are found by booleans, so the floor must lie near the origin.

use frontage_generators::{
    geometry::{Frame, Point, Polygon, Segment, TOUCH, boolean, ring},
    order::SortByNumber,
    plan::{BuildingPlan, Floor, Quad, Room},
};

/// How many of the longest walls are tried as the one to lie square on the sheet.
const CANDIDATE_WALLS: usize = 24;
/// The sine of 1°: walls closer than this to parallel or square count as aligned.
const ALIGNED: f64 = 0.0175;
/// Metres that an opening is cut past each face of its wall, so that rounding leaves no skin across it.
const OVERCUT: f64 = 0.01;

pub fn is_terrace(room: &Room) -> bool {
    room.purpose == "terrace"
}

/// Square to most walls, with the main door as near the bottom as that allows: it may be in a cut corner.
pub fn front_frame(ground: &Floor) -> Frame {
    let door = ground.doors.iter().find(|door| door.main);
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
    let turn = |points: &mut [Point]| points.iter_mut().for_each(|point| *point = frame.to_local(*point));
    for floor in &mut plan.floors {
        turn(&mut floor.outline);
        floor.holes.iter_mut().for_each(|hole| turn(hole));
        floor.rooms.iter_mut().for_each(|room| turn(&mut room.polygon));
        floor.doors.iter_mut().for_each(|door| turn(&mut door.polygon));
        floor.windows.iter_mut().for_each(|window| turn(&mut window.polygon));
        floor.stairs.iter_mut().for_each(|stair| turn(&mut stair.polygon));
        floor.furniture.iter_mut().for_each(|piece| turn(&mut piece.polygon));
    }
    plan.chimneys.iter_mut().for_each(|chimney| turn(&mut chimney.polygon));
    for waypoint in &mut plan.walkthrough {
        waypoint.at = frame.to_local(waypoint.at.truncate()).extend(waypoint.at.z);
    }
    plan
}

/// A floor's outline less its rooms and these openings.
pub fn solid<'a>(floor: &Floor, openings: impl IntoIterator<Item = &'a Quad>) -> Vec<Polygon> {
    let rooms = floor.rooms.iter().map(|room| Polygon::from(room.polygon.clone()));
    let voids: Vec<Polygon> = rooms.chain(openings.into_iter().map(overcut)).collect();
    boolean::difference([&floor.region()], &voids)
}

/// The walls between a floor's doors and windows, and apart from them its parapets: walls that hold no room.
pub fn walls_and_parapets(floor: &Floor, ground: &Floor) -> (Vec<Polygon>, Vec<Polygon>) {
    let openings = floor.doors.iter().map(|door| &door.polygon).chain(floor.windows.iter().map(|it| &it.polygon));
    let walls = solid(floor, openings);
    if !floor.rooms.iter().any(is_terrace) {
        return (walls, Vec::new());
    }
    let outer_doors = ground.doors.iter().filter(|door| door.from.is_none());
    let thickness = outer_doors.map(|door| size_of(&door.polygon).y).fold(0.0, f64::max) + TOUCH;
    let beside_terraces = boolean::intersection(&walls, &margins(floor, true, thickness + OVERCUT));
    let parapets = boolean::difference(&beside_terraces, &margins(floor, false, thickness));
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

/// Bands round the outside of the terraces, or of the other rooms, which meet at their corners.
fn margins(floor: &Floor, of_terraces: bool, width: f64) -> Vec<Polygon> {
    let band = |edge: Segment| edge.part(-width, edge.length() + width).reversed().strip(width).to_vec().into();
    let rooms = floor.rooms.iter().filter(|room| is_terrace(room) == of_terraces);
    rooms.flat_map(|room| ring::edges(&room.polygon)).map(band).collect()
}
