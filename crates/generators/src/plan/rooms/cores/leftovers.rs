//! Gives the floor that no unit took to the rooms beside it, and the ends of corridors that lead to no door.

use super::{
    doors::Opening,
    tiles::{Role, Spare, Tile, joints, longest_joint, merged, rectangle},
    units::DOORWAY,
    ways::Corridor,
};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, ring},
    order::SortByNumber,
    plan::{kinds::RoomRule, rooms::weights::cheapest},
};

/// Metres across a piece that is a room of its own, and under which it is better left as wall.
const OWN_ROOM: f64 = 2.6;
const SLIVER: f64 = 0.3;
/// The share of its edge that a piece must have in common with a room, or it would be only a tail on that.
const WELL_JOINED: f64 = 0.22;
/// Metres across a piece that can be a closet, if it joins no room.
const CLOSET: f64 = 1.3;
/// How many times its largest area a room may grow to.
const MOST_GROWTH: f64 = 1.3;
/// Metres of corridor that are kept past its last door, and the least that are worth giving away.
const PAST_DOOR: f64 = 0.3;
const LEAST_END: f64 = 1.2;
/// Metres within which a room reaches the end of a corridor, and past either side of it to which that end is cut.
const AT_END: f64 = 1.0;
const PAST_SIDES: f64 = 3.0;

fn has_room_for(tile: &Tile, piece: &Polygon) -> bool {
    tile.shape.area() + piece.area() <= MOST_GROWTH * tile.rule.area.max
}

pub fn share_out<'a>(spare: Spare, tiles: &mut Vec<Tile<'a>>, store: &'a RoomRule) {
    for piece in spare.0.into_iter().filter(|piece| piece.holes.is_empty() && piece.holds_circle(SLIVER)) {
        let common = |tile: &Tile| joints(&piece, &tile.shape).into_iter().map(Segment::length).sum::<f64>();
        let is_room = |tile: &Tile| matches!(tile.role, Role::Room | Role::Store | Role::Entrance);
        let mut beside: Vec<(usize, f64)> =
            (0..tiles.len()).map(|at| (at, common(&tiles[at]))).filter(|it| it.1 > 0.0).collect();
        beside.sort_by_number(|it| -it.1);
        let is_small = !piece.holds_circle(OWN_ROOM);
        let joined = beside.iter().find_map(|&(at, metres)| {
            let suits = is_room(&tiles[at]) && metres > WELL_JOINED * ring::perimeter(&piece.outer);
            let may_grow = is_small || has_room_for(&tiles[at], &piece);
            Some((at, merged(&tiles[at].shape, &piece).filter(|_| suits && may_grow)?))
        });
        if let Some((at, shape)) = joined {
            tiles[at].shape = shape;
            continue;
        }
        // It is better entered from what all may use than through someone's room.
        let entries = beside.iter().filter_map(|&(at, _)| {
            longest_joint(&piece, &tiles[at].shape).filter(|joint| joint.length() >= DOORWAY)?;
            let cost = match tiles[at].role {
                Role::Corridor => 0.0,
                Role::Store | Role::Hall | Role::Entrance => 1.0,
                Role::Room => 2.0 + f64::from(!tiles[at].rule.daylight.is_wanted()),
                Role::Stair | Role::Lift | Role::LiftLobby => return None,
            };
            Some((cost, at))
        });
        if let Some((_, at)) = cheapest(entries).filter(|_| piece.holds_circle(CLOSET)) {
            tiles.push(Tile { entry: Some(at), dwelling: tiles[at].dwelling, ..Tile::new(piece, store, Role::Store) });
        }
    }
}

/// Ends a corridor just past its last door, where a room beside it can take the rest.
pub fn shorten(corridor: &Corridor, doors: &[Opening], tiles: &mut [Tile]) {
    for (is_free, line) in corridor.way.is_free.into_iter().zip([corridor.line.reversed(), corridor.line]) {
        let frame = Frame { origin: line.a, x_axis: line.direction() };
        let along = |at: Point| frame.to_local(at).x;
        let near_end = line.part(0.0, line.length() - 2.0 * AT_END).b;
        let own = tiles.iter().position(|tile| tile.role == Role::Corridor && tile.shape.contains(near_end));
        let Some(own) = own.filter(|_| is_free) else { continue };
        let end = tiles[own].shape.outer.iter().map(|&corner| along(corner)).fold(0.0, f64::max);
        let own_doors = doors.iter().filter(|door| door.tiles.contains(&own));
        let last_door = own_doors.map(|door| along(door.at) + door.width / 2.0 + PAST_DOOR).fold(0.0, f64::max);
        let rooms =
            tiles.iter().enumerate().filter(|(_, tile)| tile.role == Role::Room && tile.rule.daylight.is_wanted());
        let options = rooms.filter_map(|(at, tile)| {
            let joint = longest_joint(&tile.shape, &tiles[own].shape)?;
            let [from, to] = [along(joint.a).min(along(joint.b)), along(joint.a).max(along(joint.b))];
            let cut = from.max(last_door);
            // A jog in its wall of less than a door would be of no use to the room.
            if to < end - AT_END || end - cut < LEAST_END || (cut > from && cut - from < AT_END) {
                return None;
            }
            let mut rest = Spare(vec![tiles[own].shape.clone()]);
            let stub = rest
                .take(&rectangle(frame, Point::new(cut, -PAST_SIDES), Point::new(end + AT_END, PAST_SIDES)))
                .pop()?;
            let shape = merged(&tile.shape, &stub).filter(|_| has_room_for(tile, &stub) && rest.0.len() == 1)?;
            Some((cut, (at, shape, rest.0.pop()?)))
        });
        if let Some((_, (at, shape, rest))) = cheapest(options) {
            tiles[at].shape = shape;
            tiles[own].shape = rest;
        }
    }
}
