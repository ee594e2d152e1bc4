//! Reads the balconies of a level, and carries its outline round them.

use super::{OUT_OF_SQUARE, points, read::Entry, rectangle_of};
use crate::{
    Error, Result,
    geometry::{Polygon, Segment, TOUCH, boolean, ring},
    plan::{Balcony, Floor, Quad, RoomId, furniture::rect::Rect},
};

/// Metres of slab round the floor of a balcony, on which its railing stands.
pub const RAILING: f64 = 0.08;
/// Metres: the deepest balcony that needs no posts.
const DEEPEST: f64 = 3.0;

/// `ids` are those of the level's rooms, which the floor does not have yet.
pub fn add(entry: &Entry, ids: &[RoomId], floor: &mut Floor) -> Result<()> {
    let mut given = entry.model.rooms.iter().zip(ids).enumerate().filter(|(_, (room, _))| room.balcony).peekable();
    if given.peek().is_none() {
        return Ok(());
    }
    let region = floor.region();
    for (index, (room, &id)) in given {
        let refuse = |fault: &str| Error::does_not_fit(entry.path("rooms", index), format!("the balcony {fault}"));
        if entry.number < 1 || entry.is_attic() {
            return Err(refuse("must be on a storey over the ground floor"));
        }
        let quad =
            rectangle_of(&points(&room.polygon)).ok_or_else(|| refuse("needs the four corners of a rectangle"))?;
        let polygon = slab_of(&quad, &region).ok_or_else(|| refuse("must have one side on the outside of a wall"))?;
        if ring::edge(&polygon, 1).length() > DEEPEST + RAILING + TOUCH {
            return Err(refuse(&format!("stands out more than {DEEPEST} m")));
        }
        floor.balconies.push(Balcony { room: id, polygon });
    }
    // Each reaches a little into its wall, so that rounding cannot leave it apart.
    let sunk = |balcony: &Balcony| {
        let slab = Rect::of(&balcony.polygon).grown(0.0, OUT_OF_SQUARE);
        Polygon::from(Rect { centre: slab.centre - slab.along.perp() * OUT_OF_SQUARE, ..slab }.quad())
    };
    let slabs: Vec<Polygon> = floor.balconies.iter().map(sunk).collect();
    let whole = boolean::largest(boolean::union(slabs.iter().chain([&region]))).unwrap_or(region);
    floor.holes = whole.holes_anticlockwise();
    floor.outline = ring::without_straight_points(&whole.outer, TOUCH);
    Ok(())
}

/// The floor of a balcony with its railing, starting with the side that lies on a wall.
fn slab_of(floor: &Quad, region: &Polygon) -> Option<Quad> {
    let is_on_wall = |side: Segment| {
        let is_touched = [side.a, side.middle(), side.b].into_iter().all(|at| region.depth(at).abs() < OUT_OF_SQUARE);
        is_touched && !region.contains(side.middle() + side.inward() * RAILING)
    };
    let first = (0..floor.len()).find(|&side| is_on_wall(ring::edge(floor, side)))?;
    let back = ring::edge(floor, first);
    Some(back.part(-RAILING, back.length() + RAILING).strip(ring::edge(floor, first + 1).length() + RAILING))
}
