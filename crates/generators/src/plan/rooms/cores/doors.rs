//! The doors between the tiles of a floor, and those in its outer walls.

use super::{
    tiles::{Role, Tile},
    units::Common,
};
use crate::{
    geometry::{Point, Segment},
    plan::{
        DoorKind, DoorMaterial, LayoutDoor, Quad,
        layout::{stored, to_millimetre},
        openings::{narrowest_door, usual_door},
        rooms::{
            cell::{Cell, Side},
            contact::clear_of,
            exterior::fixed_door,
            weights::cheapest,
        },
        shell::Shell,
    },
};

/// Metres of wall beside an inner door.
const JAMB: f64 = 0.08;
/// In metres of wall: how much better the wall that a room turns its back on is for its door than one at its side.
const BACK_WALL: f64 = 100.0;
/// Metres that a door from a corridor keeps from the corner of its room, where there is wall enough. A cupboard fits there.
const OFF_CORNER: f64 = 0.7;
/// Metres: the narrowest pair of leaves, and the tallest opening between rooms.
const NARROWEST_DOUBLE: f64 = 1.3;
const OPENING_HEIGHT: f64 = 2.15;
/// Metres of wall beside an outer door, and over an opening in a low storey.
const NIB: f64 = 0.15;

/// A door, by the middle of its face towards the room that it opens into.
pub struct Opening {
    pub at: Point,
    /// The direction of its wall, with that room on its left.
    pub along: Point,
    pub width: f64,
    pub kind: DoorKind,
    pub material: DoorMaterial,
    pub height: Option<f64>,
    pub is_main: bool,
    /// The indices of the tiles on its two sides, or twice that of the one behind an outer wall.
    pub tiles: [usize; 2],
}

impl Opening {
    /// A single leaf in the middle of a face.
    pub fn on(face: Segment, tile: usize) -> Self {
        Self {
            at: face.middle(),
            along: face.direction(),
            width: face.length(),
            kind: DoorKind::Single,
            material: DoorMaterial::Wood,
            height: None,
            is_main: false,
            tiles: [tile; 2],
        }
    }

    /// Its hole through a wall of this thickness.
    pub fn polygon(&self, thickness: f64) -> Quad {
        let half = self.along * self.width / 2.0;
        Segment::new(self.at + half, self.at - half).strip(thickness)
    }

    /// In a storey of this height.
    pub fn stored(&self, storey: f64) -> LayoutDoor {
        let is_inner = self.tiles[0] != self.tiles[1];
        let height = self.height.or(is_inner.then(|| OPENING_HEIGHT.min(storey - NIB)).filter(|_| self.width > 1.0));
        LayoutDoor {
            id: None,
            at: stored(self.at),
            width: Some(to_millimetre(self.width)),
            height: height.map(to_millimetre),
            kind: self.kind,
            material: self.material,
            main: self.is_main,
            secret: false,
        }
    }
}

/// The best stretch of wall for a door into a tile from another, and what counts against it.
fn doorway(tile: &Tile, from: &Tile, clearance: f64) -> Option<(f64, Segment)> {
    let wide = tile.partitions(from).into_iter().filter(|it| it.length() >= narrowest_door(clearance) + 2.0 * JAMB);
    let preference = if from.role == Role::Corridor { BACK_WALL } else { 0.0 };
    cheapest(wide.map(|wall| (-wall.length() - preference * wall.inward().dot(tile.outward), wall)))
}

pub fn has_doorway(tile: &Tile, from: &Tile, clearance: f64) -> bool {
    doorway(tile, from, clearance).is_some()
}

/// The corridor that a tile is best entered from, and the wall between them.
fn corridor_of(tile: &Tile, tiles: &[Tile], clearance: f64) -> Option<(usize, Segment)> {
    let corridors = tiles.iter().enumerate().filter(|(_, other)| other.role == Role::Corridor);
    let walls =
        corridors.filter_map(|(at, other)| doorway(tile, other, clearance).map(|(cost, wall)| (cost, (at, wall))));
    cheapest(walls).map(|best| best.1)
}

/// Whether each tile of a unit has wall enough for its door. Their entries count from the first of them.
pub fn can_enter(own: &[Tile], others: &[Tile], clearance: f64) -> bool {
    own.iter().all(|tile| match tile.entry {
        Some(entry) => has_doorway(tile, &own[entry], clearance),
        None => corridor_of(tile, others, clearance).is_some(),
    })
}

/// One into each tile, and an opening wherever two corridors meet. None if one does not fit.
pub fn inner<'a>(tiles: &mut [Tile<'a>], common: &'a Common, clearance: f64) -> Option<Vec<Opening>> {
    let mut doors = Vec::with_capacity(tiles.len());
    for (index, tile) in tiles.iter().enumerate() {
        if tile.role == Role::Corridor {
            let earlier = tiles[..index].iter().enumerate();
            let walls = earlier.filter_map(|(at, other)| Some((at, doorway(tile, other, clearance)?.1)));
            doors.extend(walls.map(|way_in| hung(tiles, index, way_in, clearance)));
            continue;
        }
        let way_in = match tile.entry {
            Some(at) => (at, doorway(tile, &tiles[at], clearance)?.1),
            None => corridor_of(tile, tiles, clearance)?,
        };
        doors.push(hung(tiles, index, way_in, clearance));
    }
    let mut reached = vec![0];
    while let Some(door) = doors.iter().find(|door| {
        door.tiles.iter().all(|&at| tiles[at].role == Role::Corridor)
            && reached.contains(&door.tiles[0]) != reached.contains(&door.tiles[1])
    }) {
        reached.extend(door.tiles);
    }
    for (index, tile) in tiles.iter_mut().enumerate().filter(|(_, tile)| tile.role == Role::Corridor) {
        reached.contains(&index).then_some(())?;
        // A corridor is drawn before it is known who will need it.
        if doors.iter().filter(|door| door.tiles.contains(&index)).count() < 2 {
            (tile.rule, tile.role) = (&common.store, Role::Store);
        }
    }
    Some(doors)
}

/// The door of a tile, in its wall towards the one that it is entered from.
fn hung(tiles: &[Tile], index: usize, (entry, wall): (usize, Segment), clearance: f64) -> Opening {
    let (tile, from) = (&tiles[index], &tiles[entry]);
    let room = wall.length() - 2.0 * JAMB;
    let width = (tile.rule.door_width.max(usual_door(clearance)).min(room) * 100.0 + 1e-6).floor() / 100.0;
    let play = (room - width) / 2.0;
    let towards = wall.direction().dot(from.shape.centroid() - wall.middle());
    let shift = match tile.role {
        // A door that is near the middle of the corridor lets its end be given to a room.
        Role::Hall | Role::Room if from.role == Role::Corridor => {
            let most = (play - OFF_CORNER).max(0.0);
            towards.clamp(-most, most)
        }
        // In a corner it leaves the wall for furniture.
        Role::Room => play * if towards < 0.0 { -1.0 } else { 1.0 },
        _ => 0.0,
    };
    let is_too_narrow = tile.rule.door == DoorKind::Double && width < NARROWEST_DOUBLE;
    // The door that its rule describes is the one from the street, and this is only the way for its goods.
    let is_back_door = tile.role == Role::Room && tile.rule.street_door;
    Opening {
        at: wall.middle() + wall.direction() * shift,
        width: if is_back_door { width.min(usual_door(clearance)) } else { width },
        kind: match tile.role {
            Role::Entrance => DoorKind::Arch,
            _ if is_too_narrow || is_back_door => DoorKind::Single,
            _ => tile.rule.door,
        },
        material: tile.rule.material,
        tiles: [entry, index],
        ..Opening::on(wall, index)
    }
}

/// A door from outside, in the middle of the best wall of a room that faces this way.
pub fn outer(shell: &Shell, tile: &Tile, index: usize, cell: &Cell, side: Side) -> Option<Opening> {
    let doorless: Vec<Quad> = shell.doorless.iter().map(|line| line.strip(0.0)).collect();
    let walls = cell.edges_where(move |corner| corner.side == side);
    let faces = walls.flat_map(|wall| clear_of(wall, &doorless, 0.0, 2.0 * shell.wall));
    let wide = faces.filter(|face| face.length() >= narrowest_door(shell.clearance) + 2.0 * NIB);
    let (_, face) = cheapest(wide.map(|face| (face.inward().dot(tile.outward) - face.length() / 100.0, face)))?;
    let room = face.length() - 2.0 * NIB;
    let is_double = tile.rule.door == DoorKind::Double && room >= NARROWEST_DOUBLE;
    let kind = if is_double { DoorKind::Double } else { DoorKind::Single };
    let wanted = if tile.rule.door == DoorKind::Arch { 0.0 } else { tile.rule.door_width };
    let is_main = side == Side::Street;
    let fixed = fixed_door(shell, is_main, kind).filter(|size| size.x <= room);
    let width = fixed.map_or(wanted.max(usual_door(shell.clearance)).min(room), |size| size.x);
    let play = (room - width) / 2.0;
    let shift = shell.entrance_on(face).map_or(0.0, |(_, along)| (along - face.length() / 2.0).min(play).max(-play));
    let at = face.middle() + face.direction() * shift;
    Some(Opening { at, width, kind, height: fixed.map(|size| size.y), is_main, ..Opening::on(face, index) })
}
