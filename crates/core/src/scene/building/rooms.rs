//! The inside of each storey: floors, furniture, the faces of its walls and their tops.
//! The solid of a storey is whatever its rooms leave of its outline, so walls need no geometry of their own.

use super::{Builder, FLOORING};
use crate::{
    geometry::{Polygon, boolean},
    plan::{BuildingPlan, Furniture, Room, furniture::catalogue::CHIMNEY_BREAST},
    scene::{Color, Material, Part, drawing::Panel, furniture::Model, kit, palette},
};

/// Metres of floor that show round a stairwell.
const SLAB: f64 = 0.22;

impl Builder<'_> {
    pub(super) fn add_rooms(&mut self, plan: &BuildingPlan) {
        for (storey, levels) in self.shell.levels.windows(2).enumerate() {
            let spaces: Vec<Polygon> =
                indoor_rooms(plan, storey).map(|room| self.local_polygon(&room.polygon)).collect();
            for side in spaces.iter().flat_map(Polygon::edges) {
                let face = Panel::new(side.reversed(), levels[0], levels[1]);
                self.add_wall(Part::Wall.on(storey), face, palette::INNER_WALL);
            }
            let masses = self.shell.masses.iter().filter(|mass| mass.storeys > storey);
            for solid in boolean::difference(masses.map(|mass| &mass.outline), &spaces) {
                self.drawing.mesh(Part::Wall.on(storey), Material::Wall).level(&solid, levels[1], palette::WALL_CAP);
            }
        }
        (0..plan.floors.len()).for_each(|storey| self.add_floors(plan, storey));
    }

    pub(super) fn add_furniture(&mut self, plan: &BuildingPlan) {
        for (storey, floor) in plan.floors.iter().enumerate() {
            let indoors = |piece: &Furniture| floor.rooms.iter().any(|room| room.id == piece.room && is_indoors(room));
            // In the open, the chimney itself stands there.
            let shown = floor.furniture.iter().filter(|piece| piece.kind != CHIMNEY_BREAST.kind || indoors(piece));
            for (piece, model) in shown.filter_map(|piece| Some((piece, Model::of(piece)?))) {
                // Standing on the flooring, what reaches the ceiling would show through the floor above.
                let reaches_ceiling = piece.base + piece.height > floor.height - FLOORING;
                let height = piece.height - if reaches_ceiling { FLOORING } else { 0.0 };
                let local = Furniture { polygon: self.local_quad(&piece.polygon), height, ..*piece };
                let transform = model.transform(&local, floor.elevation + FLOORING);
                self.drawing.place(Part::Furniture.on(storey), kit::furniture(model), transform, Color::WHITE);
            }
        }
    }

    fn add_floors(&mut self, plan: &BuildingPlan, storey: usize) {
        let flights = plan.floors[..storey].last().into_iter().flat_map(|below| &below.stairs);
        let wells: Vec<Polygon> = flights.map(|flight| self.local_polygon(&flight.polygon)).collect();
        let surface = plan.floors[storey].elevation + FLOORING;
        for room in plan.floors[storey].rooms.iter().filter(|room| is_indoors(room)) {
            // Slightly uneven, so that one room can be told from the next.
            let shade = self.shell.key.with("flooring").nth(room.id.into()).stream().between(0.93, 1.04);
            for piece in boolean::difference([&self.local_polygon(&room.polygon)], &wells) {
                let mesh = self.drawing.mesh(Part::Floor.on(storey), Material::Floor);
                mesh.level(&piece, surface, palette::flooring(room.flooring).shade(shade));
            }
        }
        for side in wells.iter().flat_map(Polygon::edges) {
            // A hair inside the well, or it would flicker through a wall that the flight runs along.
            let side = side.map(|end| end + side.inward() * 0.01);
            let mesh = self.drawing.mesh(Part::Floor.on(storey), Material::Floor);
            mesh.wall(side.b, side.a, surface - SLAB, surface, palette::DARK_WOOD);
        }
    }
}

fn indoor_rooms(plan: &BuildingPlan, storey: usize) -> impl Iterator<Item = &Room> {
    plan.floors.get(storey).into_iter().flat_map(|floor| &floor.rooms).filter(|room| is_indoors(room))
}

fn is_indoors(room: &Room) -> bool {
    room.purpose != "terrace"
}
