//! Writes the tiles of a floor down as rooms, with its outer doors, its balconies and its windows.

use super::{
    balconies,
    doors::{self, Opening},
    floor::Planner,
    tiles::{Role, Tile},
    units::Brief,
};
use crate::{
    geometry::{Point, Ring, Segment},
    plan::{
        LayoutFloor, LayoutRoom, LayoutWindow, Quad,
        kinds::{RoomRule, label_of},
        layout::stored_ring,
        openings::usual_door,
        rooms::{
            CELLAR_HEIGHT,
            cell::{Cell, Side},
            contact::clear_of,
            envelope::{Envelope, cells_of},
            exterior::{Glazing, columns},
            tiers,
            weights::cheapest,
            windows::{Lit, share_out},
        },
    },
};

/// Metres of wall to each window besides its own width, where the style has no bays.
const PIER: f64 = 0.9;
/// Metres of wall that a door onto a terrace needs besides its own width, and within which a terrace lies at a wall.
const ROUND_DOOR: f64 = 0.4;
const AT_TERRACE: f64 = 0.05;
/// Metres from a wall within which a door is in it.
const IN_WALL: f64 = 0.01;

impl<'a> Planner<'a> {
    /// None if the building has no way in, or a terrace no door.
    pub fn written(
        &self,
        level: i32,
        mut tiles: Vec<Tile<'a>>,
        inner: &[Opening],
        brief: &Brief<'a>,
        envelopes: &[Envelope],
    ) -> Option<LayoutFloor> {
        let shell = self.shell;
        let mut floors: Vec<Ring> = tiles.iter().map(|tile| tile.floor.outer.clone()).collect();
        let Ok(storey) = usize::try_from(level) else {
            let rooms = tiles.iter().zip(floors).map(|(tile, floor)| self.room_of(tile, floor)).collect();
            let doors = inner.iter().map(|door| door.stored(CELLAR_HEIGHT)).collect();
            return Some(LayoutFloor { rooms, doors, ..LayoutFloor::default() });
        };
        // A piece of the ground floor that stands apart is one room, with its own door.
        let detached = if storey == 0 { tiers::detached(shell) } else { Vec::new() };
        let mut own_doors = brief.fillers.iter().map(|unit| unit.columns[0]).filter(|rule| rule.street_door);
        let apart = own_doors.next().unwrap_or(&self.common.store);
        for cell in detached.iter().flat_map(|piece| &piece.main) {
            tiles.push(Tile::new(cell.polygon(), apart, Role::Entrance));
            floors.push(cell.outline());
        }
        let cells = cells_of(shell, storey, floors.iter());
        let mut rooms: Vec<LayoutRoom> = tiles.iter().zip(floors).map(|(tile, it)| self.room_of(tile, it)).collect();
        let mut outer = if storey == 0 { self.entrances(&tiles, &cells, detached.len())? } else { Vec::new() };

        for terrace in &envelopes[storey].terraces {
            let door = self.door_onto(terrace, &tiles, &cells)?;
            rooms.push(LayoutRoom {
                dwelling: tiles[door.tiles[0]].dwelling,
                ..self.room(&self.common.terrace, terrace.outline())
            });
            outer.push(door);
        }
        let mut blind: Vec<Quad> = Vec::new();
        if storey > 0 && self.core.balcony_depth > 0.0 {
            for balcony in balconies::of(shell, storey, self.core.balcony_depth, &tiles, &cells) {
                let room = self.room(&self.common.balcony, balcony.floor.to_vec());
                rooms.push(LayoutRoom { balcony: true, dwelling: Some(balcony.dwelling), ..room });
                blind.extend(balcony.railings.map(|stretch| stretch.reversed().strip(shell.wall)));
                outer.push(balcony.door);
            }
        }
        blind.extend(outer.iter().map(|door| door.polygon(shell.wall)));
        let windows = self.windows(storey, &tiles, &cells, &blind, &envelopes[..=storey], &detached);
        let height = shell.levels[storey + 1] - shell.levels[storey];
        let doors = outer.iter().chain(inner).map(|door| door.stored(height)).collect();
        Some(LayoutFloor { rooms, doors, windows: Some(windows), ..LayoutFloor::default() })
    }

    fn room_of(&self, tile: &Tile, floor: Ring) -> LayoutRoom {
        LayoutRoom { dwelling: tile.dwelling, lift: tile.role == Role::Lift, ..self.room(tile.rule, floor) }
    }

    fn room(&self, rule: &RoomRule, floor: Ring) -> LayoutRoom {
        let needs_flue = self.shell.library.furniture.recipe(&rule.furnishing).is_some_and(|it| it.needs_flue());
        LayoutRoom {
            purpose: rule.purpose.clone(),
            name: (rule.name != label_of(&rule.purpose)).then(|| rule.name.clone()),
            polygon: stored_ring(floor),
            furnishing: (rule.furnishing != rule.purpose).then(|| rule.furnishing.clone()),
            flooring: rule.flooring,
            heated: (rule.heated != needs_flue).then_some(rule.heated),
            ..LayoutRoom::default()
        }
    }

    /// The main door comes first. The last tiles are those that stand `apart`, whose doors are all main ones.
    fn entrances(&self, tiles: &[Tile], cells: &[Cell], apart: usize) -> Option<Vec<Opening>> {
        let door = |index: usize, side: Side| doors::outer(self.shell, &tiles[index], index, &cells[index], side);
        let with_role = |role: Role| (0..tiles.len()).filter(move |&index| tiles[index].role == role);
        let lobby = with_role(Role::Entrance).next()?;
        let mut on_street =
            [lobby].into_iter().chain(with_role(Role::Corridor)).filter_map(|it| door(it, Side::Street));
        let main = Opening { is_main: true, ..on_street.next().or_else(|| door(lobby, Side::Open))? };
        let first = main.tiles[0];
        let mut doors = vec![main];
        for (index, tile) in tiles.iter().enumerate().filter(|&(index, _)| index != first) {
            let sides: &[Side] = match () {
                () if tile.role == Role::Entrance => &[Side::Street, Side::Open, Side::Court],
                () if tile.rule.street_door => &[Side::Street],
                () if tile.rule.yard_door => &[Side::Open, Side::Court],
                () => &[],
            };
            let found = sides.iter().find_map(|&side| door(index, side));
            doors.extend(found.map(|it| Opening { is_main: it.is_main || index + apart >= tiles.len(), ..it }));
        }
        Some(doors)
    }

    /// From a corridor if one reaches it, and else from the largest room.
    fn door_onto(&self, terrace: &Cell, tiles: &[Tile], cells: &[Cell]) -> Option<Opening> {
        let width = usual_door(self.shell.clearance);
        let floor = terrace.polygon();
        let mut options = Vec::new();
        for (index, (tile, cell)) in tiles.iter().zip(cells).enumerate() {
            let is_before =
                |face: &Segment| floor.contains(face.middle() - face.inward() * (self.shell.wall + AT_TERRACE));
            let faces = cell.edges_where(|corner| corner.side == Side::Terrace).filter(is_before);
            let cost = match tile.role {
                Role::Corridor => f64::MIN,
                Role::Room | Role::Store => -tile.rule.area.middle() * f64::from(tile.role == Role::Room),
                _ => continue,
            };
            let doors = faces.filter(|face| face.length() >= width + ROUND_DOOR);
            options.extend(doors.map(|face| (cost, Opening { width, ..Opening::on(face, index) })));
        }
        cheapest(options).map(|best| best.1)
    }

    /// In the bays of the style if it has any, and else evenly along the walls of each room. The last of the
    /// `envelopes` is this storey's.
    fn windows(
        &self,
        storey: usize,
        tiles: &[Tile],
        cells: &[Cell],
        blind: &[Quad],
        envelopes: &[Envelope],
        detached: &[Envelope],
    ) -> Vec<LayoutWindow> {
        let glazing = Glazing::new(self.shell, storey);
        let mut given = Vec::new();
        if glazing.has_bays() {
            let columns: Vec<Point> = columns::of(self.shell, envelopes).pop().unwrap_or_default();
            given = glazing.of_storey(envelopes.last().into_iter().chain(detached), &columns);
        }
        for (tile, cell) in tiles.iter().zip(cells).filter(|_| !glazing.has_bays()) {
            for (wall, corner) in cell.edges().zip(&cell.corners).filter(|(_, corner)| corner.side.is_lit()) {
                let kind = glazing.kind(tile.rule.window, corner.side);
                for face in clear_of(wall, blind, IN_WALL, IN_WALL) {
                    let pitch = glazing.whole(face, 0.0, kind, corner.side).face.length() + PIER;
                    let count = (face.length() / pitch).floor().max(1.0);
                    let places = (0..count as usize).map(|index| face.length() * (index as f64 + 0.5) / count);
                    given.extend(places.filter_map(|at| glazing.fitted(face, at, kind, corner.side, 0.0)));
                }
            }
        }
        let rooms = tiles.iter().zip(cells).map(|(tile, cell)| Lit {
            cell,
            window: tile.rule.window,
            daylight: tile.rule.daylight,
            is_entrance: false,
            is_private: tile.dwelling.is_some(),
        });
        share_out(&glazing, &given, blind, rooms)
    }
}
