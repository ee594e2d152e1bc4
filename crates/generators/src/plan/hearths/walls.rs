//! Where a stack may stand along the walls of one room.

use crate::{
    furniture::{Piece, catalogue::CHIMNEY_BREAST},
    geometry::{Point, Segment},
    order::SortByNumber,
    plan::furniture::{
        arrangement::Arrangement,
        lanes::{Lane, Survey},
        pose::{Measured, Pose},
    },
    plan::layout::to_millimetre,
    random::Random,
};

/// Metres between the places tried along a wall.
const STEP: f64 = 0.45;

/// Places along the walls with what speaks against each, the best first: the middle of a long wall.
pub fn proposals(arrangement: &Arrangement, piece: Piece, random: &mut Random) -> Vec<(f64, Pose)> {
    let (pieces, mut free, mut all) = ([piece.tall(f64::INFINITY)], Vec::new(), Vec::new());
    for &lane in &arrangement.walls {
        Survey::new(lane).stretches(arrangement, &Measured::new(&pieces), 0.0, 0.0, &mut free);
        let whim = random.unit();
        for &(start, end) in &free {
            let (first, last) = (start + piece.size.x / 2.0, end - piece.size.x / 2.0);
            let steps = ((last - first) / STEP) as usize;
            let spread = (0..=steps).map(|step| first + step as f64 * STEP);
            for distance in spread.chain([last, (lane.length / 2.0).max(first).min(last)]) {
                let off_centre = (distance / lane.length - 0.5).abs();
                all.push((whim + 3.0 * off_centre + 3.0 / lane.length, lane.pose(to_millimetre(distance), 0.0)));
            }
        }
    }
    all.sort_by_number(|each| each.0);
    all
}

/// The pose on a wall that is nearest to a point. A stored chimney so gets back exactly the pose that it had.
pub fn pose_at(wall: Segment, point: Point) -> Pose {
    let lane = Lane::along(wall);
    lane.pose(to_millimetre(lane.locate(point).x), 0.0)
}

/// How far behind a pose the room's wall is, if that runs the same way; a thicker wall gives less than 0.
pub fn distance_behind(walls: &[Lane], pose: Pose) -> Option<f64> {
    walls
        .iter()
        .filter(|wall| wall.frame.x_axis.dot(pose.along) > 0.9999)
        .map(|wall| (wall.length, wall.locate(pose.at)))
        .filter(|&(length, Point { x, y })| (0.0..=length).contains(&x) && y > -CHIMNEY_BREAST.size.y / 2.0)
        .map(|(_, at)| at.y)
        .reduce(f64::min)
}
