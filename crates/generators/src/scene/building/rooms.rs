//! The inside of each storey: floors, ceilings, furniture, the faces of its walls and their tops.
//! The solid of a storey is whatever its rooms leave of its outline, so walls need no geometry of their own.

use super::{Builder, FLOORING};
use crate::{
    Color,
    furniture::{Model, catalogue::CHIMNEY_BREAST},
    geometry::{Polygon, TOUCH, boolean, ring},
    kit::Material,
    plan::{BuildingPlan, Floor, Furniture, Room},
    scene::{
        Part,
        drawing::{Finish, Panel, Tag},
        palette,
    },
};

/// Metres of floor that show round a stairwell.
const SLAB: f64 = 0.22;
/// Metres high.
const DADO: f64 = 0.82;
const DADOS: &[u32] = &[0xa9b69a, 0xc9a488, 0xa3b3b8, 0xcdb488];
const CEILING: Finish = Finish::new(Material::Planks, 0xd8b890);

impl Builder<'_> {
    pub(super) fn add_rooms(&mut self, plan: &BuildingPlan) {
        for (storey, levels) in self.shell.levels.windows(2).enumerate() {
            let rooms = plan.floors.get(storey).into_iter().flat_map(indoors);
            let spaces: Vec<Polygon> = rooms.map(|room| room.polygon.clone().into()).collect();
            for room in plan.floors.get(storey).into_iter().flat_map(indoors) {
                self.add_room_walls(room, Part::Wall.on(storey), [levels[0], levels[1]]);
            }
            let masses = self.shell.masses.iter().filter(|mass| mass.storeys > storey);
            for solid in boolean::difference(masses.map(|mass| &mass.outline), &spaces) {
                self.drawing.mesh(Part::Wall.on(storey), Material::Plain).level(&solid, levels[1], palette::WALL_CAP);
            }
        }
        (0..plan.floors.len()).for_each(|storey| self.add_floors(plan, storey));
    }

    /// A room that is lived in has a painted dado.
    fn add_room_walls(&mut self, room: &Room, tag: Tag, [bottom, top]: [f64; 2]) {
        let dado = room.heated.then(|| palette::weathered(DADOS, &mut self.random));
        let rail = bottom + if dado.is_some() { DADO } else { 0.0 };
        for side in ring::edges(&room.polygon) {
            let face = Panel::new(side.reversed(), rail, top);
            self.add_wall(tag, face, palette::INNER_WALL);
            if let Some(color) = dado {
                self.add_wall(tag, face.between(bottom, rail - TOUCH), Finish { color, ..palette::INNER_WALL });
            }
        }
    }

    pub(super) fn add_furniture(&mut self, plan: &BuildingPlan) {
        for (storey, floor) in plan.floors.iter().enumerate() {
            let is_indoors = |piece: &Furniture| indoors(floor).any(|room| room.id == piece.room);
            // In the open, the chimney itself stands there.
            let shown = floor.furniture.iter().filter(|piece| piece.kind != CHIMNEY_BREAST.kind || is_indoors(piece));
            for (piece, model) in shown.filter_map(|piece| Some((piece, Model::on(piece.kind, &piece.polygon)?))) {
                // Standing on the flooring, what reaches the ceiling would show through the floor above.
                let reaches_ceiling = piece.base + piece.height > floor.height - FLOORING;
                let height = piece.height - if reaches_ceiling { FLOORING } else { 0.0 };
                let transform = model.transform(&piece.polygon, floor.elevation + FLOORING + piece.base, height);
                self.drawing.place(Part::Furniture.on(storey), model.piece(), transform, Color::WHITE);
            }
        }
    }

    pub(super) fn add_floors(&mut self, plan: &BuildingPlan, storey: usize) {
        let wells_over = |floor: &Floor| floor.stairs.iter().map(|flight| flight.polygon.to_vec().into()).collect();
        let floor = &plan.floors[storey];
        let (below, above): (Vec<Polygon>, Vec<Polygon>) =
            (plan.floors[..storey].last().map_or_else(Vec::new, wells_over), wells_over(floor));
        let (surface, tag) = (floor.elevation + FLOORING, Part::Floor.on(storey));
        for room in indoors(floor) {
            // Slightly uneven, so that one room can be told from the next.
            let finish = palette::flooring(room.flooring).shade(self.random.between(0.93, 1.04));
            for piece in without(room, &below) {
                self.drawing.mesh(tag, finish.material).level(&piece, surface, finish.color);
                if self.is_rising() && storey > 0 {
                    self.add_joists(tag, &piece, surface);
                }
            }
            let ceilings = if self.shows_rooms() { without(room, &above) } else { Vec::new() };
            for piece in ceilings {
                let mesh = self.drawing.mesh(Part::Floor.on(storey + 1), CEILING.material);
                mesh.ceiling(&piece, floor.elevation + floor.height + FLOORING - SLAB, CEILING.color);
            }
        }
        for side in below.iter().flat_map(Polygon::edges) {
            // A hair inside the well, or it would flicker through a wall that the flight runs along.
            let side = side.map(|end| end + side.inward() * 0.01);
            self.drawing.mesh(tag, Material::Plain).wall(side.b, side.a, surface - SLAB, surface, palette::DARK_WOOD);
        }
    }
}

fn indoors(floor: &Floor) -> impl Iterator<Item = &Room> {
    floor.rooms.iter().filter(|room| room.purpose != "terrace")
}

/// A room less its stairwells.
fn without(room: &Room, wells: &[Polygon]) -> Vec<Polygon> {
    let whole = Polygon::from(room.polygon.clone());
    if wells.iter().any(|well| whole.contains(well.centroid())) {
        boolean::difference([&whole], wells)
    } else {
        vec![whole]
    }
}
