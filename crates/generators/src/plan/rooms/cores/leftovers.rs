//! Gives the floor that no unit took to the rooms beside it, and the ends of corridors that lead to no door.

use super::{
    doors::{Opening, has_doorway},
    plate::Plate,
    tiles::{Role, Spare, Tile, joints, longest_joint, merged, rectangle},
    ways::Corridor,
};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, ring},
    order::SortByNumber,
    plan::{
        kinds::{Privacy, RoomRule},
        rooms::{
            cell::{PARTITION, Side},
            weights::cheapest,
        },
    },
};

/// Metres across a piece that is a room of its own, and under which it is better left as wall.
const OWN_ROOM: f64 = 2.6;
const SLIVER: f64 = 0.3;
/// The share of its edge that a piece must have in common with a room, or it would be only a tail on that.
const WELL_JOINED: f64 = 0.22;
/// Metres across a piece that can be a closet, if it joins no room.
const CLOSET: f64 = 1.0;
/// How many times its largest area a room may grow to.
const MOST_GROWTH: f64 = 1.3;
/// How many times its width a room may become long by taking the end of a corridor.
const LONGEST: f64 = 2.75;
/// Metres of corridor that are kept past its last door, and the least that are worth giving away.
const PAST_DOOR: f64 = 0.3;
const LEAST_END: f64 = 1.2;
/// Metres within which a room reaches the end of a corridor, and past either side of it to which that end is cut.
const AT_END: f64 = 1.0;
const PAST_SIDES: f64 = 3.0;

fn has_room_for(tile: &Tile, piece: &Polygon) -> bool {
    tile.shape.area() + piece.area() <= MOST_GROWTH * tile.rule.area.max
}

/// `lit_room` is the rule for a large piece that has daylight. Without one, that is a store too.
pub fn share_out<'a>(
    spare: Spare,
    tiles: &mut Vec<Tile<'a>>,
    plate: &Plate,
    (store, lit_room): (&'a RoomRule, Option<&'a RoomRule>),
    clearance: f64,
) {
    let mut pieces: Vec<Polygon> =
        spare.0.into_iter().filter(|it| it.holes.is_empty() && it.holds_circle(SLIVER)).collect();
    // The largest first, so that a small one beyond it has a room to join.
    pieces.sort_by_number(|piece| -piece.area());
    for piece in pieces {
        let common = |tile: &Tile| joints(&piece, &tile.shape).into_iter().map(Segment::length).sum::<f64>();
        let mut beside: Vec<(usize, f64)> = tiles.iter().map(common).enumerate().filter(|it| it.1 > 0.0).collect();
        beside.sort_by_number(|it| -it.1);
        let is_small = !piece.holds_circle(OWN_ROOM);
        let suits = |&&(at, metres): &&(usize, f64)| {
            let tile = &tiles[at];
            let is_room = matches!(tile.role, Role::Room | Role::Store | Role::Entrance);
            let may_grow = has_room_for(tile, &piece) || (is_small && !tile.rule.daylight.is_wanted());
            is_room && may_grow && metres > WELL_JOINED * ring::perimeter(&piece.outer)
        };
        let joined = beside.iter().filter(suits).find_map(|&(at, _)| {
            let grown = tiles[at].reshaped(merged(&tiles[at].shape, &piece)?);
            // One that is walled up again behind a neck has gained nothing.
            (grown.floor.area() > tiles[at].floor.area() + piece.area() / 2.0).then_some((at, grown))
        });
        if let Some((at, grown)) = joined {
            tiles[at] = grown;
            continue;
        }
        let is_lit = |(wall, _): &(Segment, Side)| {
            piece.edges().filter_map(|edge| edge.shared(*wall, PARTITION)).any(|(from, to)| to - from > OWN_ROOM)
        };
        let lit_room =
            lit_room.filter(|rule| !is_small && piece.area() > rule.area.min && plate.lit.iter().any(is_lit));
        let own =
            Tile::new(piece, lit_room.unwrap_or(store), if lit_room.is_some() { Role::Room } else { Role::Store });
        // It is better entered from what all may use than through someone's room.
        let entries =
            beside.iter().filter(|&&(at, _)| has_doorway(&own, &tiles[at], clearance)).filter_map(|&(at, _)| {
                let cost = match tiles[at].role {
                    Role::Corridor => 0.0,
                    Role::Store | Role::Hall | Role::Entrance => 1.0,
                    Role::Room if tiles[at].rule.privacy != Privacy::Private => 2.0,
                    Role::Room => 3.0 + f64::from(!tiles[at].rule.daylight.is_wanted()),
                    Role::Stair | Role::Lift | Role::LiftLobby => return None,
                };
                Some((cost, at))
            });
        if let Some((_, at)) = cheapest(entries).filter(|_| own.floor.holds_circle(CLOSET)) {
            tiles.push(Tile { entry: Some(at), dwelling: tiles[at].dwelling, ..own });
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
            let (low, high) = frame.localised(&shape).bounds();
            (high.y - low.y < LONGEST * (high.x - low.x - PARTITION)).then_some((cut, (at, shape, rest.0.pop()?)))
        });
        if let Some((_, (at, shape, rest))) = cheapest(options) {
            tiles[at] = tiles[at].reshaped(shape);
            tiles[own] = tiles[own].reshaped(rest);
        }
    }
}
