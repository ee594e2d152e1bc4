//! The inside of each floor: its boards, ceilings and furniture, the faces of its walls and their tops.
//! The solid of a storey is whatever its rooms leave of its outline, so walls need no geometry of their own.

use super::{
    Builder, FLOORING,
    cellar::{CELLAR, CELLAR_WALL},
    gablet::Gablet,
};
use crate::{
    facade::openings::{is_passage, spaces},
    furniture::{Model, catalogue::CHIMNEY_BREAST},
    geometry::{Point, Polygon, TOUCH, boolean, ring},
    kit::Material,
    plan::{BuildingPlan, Floor, Level, Room, Void},
    scene::{
        Part,
        drawing::{Finish, Panel},
        palette,
    },
};

/// Metres of floor that show round a stairwell.
const SLAB: f64 = 0.22;
/// Metres high.
const DADO: f64 = 0.82;
const DADOS: &[u32] = &[0xa9b69a, 0xc9a488, 0xa3b3b8, 0xcdb488];

impl Builder<'_> {
    pub(super) fn add_rooms(&mut self, plan: &BuildingPlan, gablets: &[Gablet]) {
        for level in plan.levels() {
            indoors(level.floor).for_each(|room| self.add_room_walls(level, room));
            level.floor.voids.iter().for_each(|void| self.add_void_walls(level, void));
            self.add_floors(level);
        }
        for storey in 0..self.shell.levels.len() - 1 {
            let masses = self.shell.masses.iter().filter(|mass| mass.has_storey(storey));
            let outlines: Vec<&Polygon> = masses.map(|mass| &mass.outline).collect();
            let floor = plan.level(storey as i32).map(|level| level.floor);
            self.cap_walls(storey as i32, &outlines, floor, self.shell.levels[storey + 1]);
        }
        if let Some(cellar) = &plan.cellar {
            self.face_cellar(cellar);
            self.cap_walls(CELLAR, &[&cellar.region()], Some(cellar), cellar.elevation + cellar.height);
        }
        if let Some(attic) = self.attic {
            self.cap_attic(attic, gablets);
        }
    }

    fn cap_walls(&mut self, number: i32, outlines: &[&Polygon], floor: Option<&Floor>, top: f64) {
        let spaces: Vec<Polygon> = floor.into_iter().flat_map(spaces).map(|space| space.to_vec().into()).collect();
        for solid in boolean::difference(outlines.iter().copied(), &spaces) {
            self.drawing.mesh(Part::Wall.on(number), Material::Plain).level(&solid, top, palette::WALL_CAP);
        }
    }

    /// A room that is lived in may have a painted dado.
    fn add_room_walls(&mut self, level: Level, room: &Room) {
        let finish = match () {
            () if level.number == CELLAR && self.shell.style.interior.walls.is_none() => CELLAR_WALL,
            () if is_passage(level.floor, room) => self.dress().ground_floor,
            () => self.indoors().wall(Some(room.polygon[0])),
        };
        let dado =
            (room.heated && self.shell.style.interior.dados).then(|| palette::weathered(DADOS, &mut self.random));
        let bottom = level.floor.elevation;
        let rail = bottom + if dado.is_some() { DADO } else { 0.0 };
        for side in ring::edges(&room.polygon) {
            let face = Panel::new(side.reversed(), rail, self.top_of(level, side.middle()));
            self.add_inner_wall(level, face, finish);
            if let Some(color) = dado {
                self.add_inner_wall(level, face.between(bottom, rail - TOUCH), Finish { color, ..finish });
            }
        }
    }

    fn add_void_walls(&mut self, level: Level, void: &Void) {
        for side in ring::edges(&void.polygon) {
            // Where the room below runs on under this floor, the wall also covers the edge of its ceiling.
            let beyond = side.middle() - side.inward() * 10.0 * TOUCH;
            let overhangs = level.below.into_iter().flat_map(spaces).any(|space| ring::contains(space, beyond));
            let bottom = level.floor.elevation - if overhangs { SLAB } else { 0.0 };
            let face = Panel::new(side.reversed(), bottom, self.top_of(level, side.middle()));
            self.add_inner_wall(level, face, self.indoors().wall(None));
        }
    }

    fn add_inner_wall(&mut self, level: Level, face: Panel, finish: Finish) {
        let tag = Part::Wall.on(level.number);
        match self.attic_at(level.number, face.base.middle()) {
            Some(attic) => self.add_attic_wall(attic, tag, face, finish),
            None => self.add_wall(tag, face, finish),
        }
    }

    /// The elevation of the top of a floor's walls at a point. In an attic the roof may cut them short of that.
    pub(super) fn top_of(&self, Level { number, floor, .. }: Level, point: Point) -> f64 {
        let top = floor.elevation + floor.height;
        match self.attic_at(number, point) {
            Some(_) => top + self.knee,
            None => self.shell.levels.get((number + 1) as usize).copied().unwrap_or(top),
        }
    }

    pub(super) fn add_furniture(&mut self, level: Level) {
        let floor = level.floor;
        for piece in &floor.furniture {
            let attic = self.attic_at(level.number, piece.polygon[0].midpoint(piece.polygon[2]));
            let is_breast = piece.kind == CHIMNEY_BREAST.kind;
            // In an attic and in the open, the chimney itself stands there.
            if is_breast && (attic.is_some() || indoors(floor).all(|room| room.id != piece.room)) {
                continue;
            }
            let base = floor.elevation + FLOORING + piece.base;
            // Standing on the flooring, what reaches the ceiling would show through the floor above.
            let reaches_ceiling = piece.base + piece.height > floor.height - FLOORING;
            let top = base + piece.height - if reaches_ceiling { FLOORING } else { 0.0 };
            let rafters = attic.iter().flat_map(|attic| piece.polygon.map(|corner| attic.soffit.elevation_at(corner)));
            let top = rafters.fold(top, f64::min);
            let is_own = self.shell.library.furniture.part_of(piece.kind).is_some();
            let Some(model) = Model::on(piece.kind, &piece.polygon).filter(|_| !is_own) else {
                let space =
                    Panel::new(ring::edge(&piece.polygon, 2), base, top).solid(ring::edge(&piece.polygon, 1).length());
                self.outside.furnish(Part::Furniture.on(level.number), piece.kind, space);
                continue;
            };
            let tint = model.tint(&mut self.random);
            let mut place = |number: i32, bottom: f64, top: f64| {
                let transform = model.transform(&piece.polygon, bottom, top - bottom);
                self.drawing.place(Part::Furniture.on(number), model.piece(), transform, tint);
            };
            // In a tall room, the upper part of a breast is lifted off with the floor that it passes.
            let next_floor = floor.elevation + floor.height;
            if is_breast && base < next_floor && top > next_floor + FLOORING {
                place(level.number, base, next_floor);
                place(level.number + 1, next_floor, top);
            } else {
                place(level.number, base, top);
            }
        }
    }

    pub(super) fn add_floors(&mut self, level: Level) {
        let Level { number, floor, below, .. } = level;
        let wells: Vec<Polygon> = below.into_iter().flat_map(wells_over).collect();
        let (surface, tag) = (floor.elevation + FLOORING, Part::Floor.on(number));
        for room in indoors(floor) {
            let finish = if is_passage(floor, room) {
                palette::STREET
            } else {
                self.indoors().floor(room.flooring, Some(room.polygon[0]))
            };
            // Slightly uneven, so that one room can be told from the next.
            let finish = finish.shade(self.random.between(0.93, 1.04));
            for piece in without(&room.polygon, &wells) {
                self.drawing.mesh(tag, finish.material).level(&piece, surface, finish.color);
                if self.is_rising() && number > 0 {
                    self.add_joists(tag, &piece, surface);
                }
            }
        }
        let edge = self.indoors().strings();
        for side in wells.iter().flat_map(Polygon::edges) {
            // A hair inside the well, or it would flicker through a wall that the flight runs along.
            let side = side.map(|end| end + side.inward() * 0.01);
            self.drawing.mesh(tag, Material::Plain).wall(side.b, side.a, surface - SLAB, surface, edge);
        }
        if self.shows_rooms() {
            self.add_ceilings(level);
        }
    }

    /// An attic has none, and is open to the rafters.
    fn add_ceilings(&mut self, level: Level) {
        let voids = level.above.iter().flat_map(|above| &above.voids).map(|void| void.polygon.clone().into());
        let openings: Vec<Polygon> = wells_over(level.floor).chain(voids).collect();
        let tag = Part::Floor.on(level.number + 1);
        let finish = self.indoors().ceiling();
        for space in spaces(level.floor) {
            if self.attic_at(level.number, space[0]).is_some() {
                continue;
            }
            let elevation = self.top_of(level, space[0]) + FLOORING - SLAB;
            for piece in without(space, &openings) {
                self.drawing.mesh(tag, finish.material).ceiling(&piece, elevation, finish.color);
                if self.shell.style.interior.lights {
                    self.add_lights(tag, &piece, elevation);
                }
            }
        }
    }
}

fn indoors(floor: &Floor) -> impl Iterator<Item = &Room> {
    floor.rooms.iter().filter(|room| !room.outdoors)
}

/// The holes that a floor's stairs make in the one above.
pub fn wells_over(floor: &Floor) -> impl Iterator<Item = Polygon> {
    floor.stairs.iter().map(|stair| stair.polygon.into())
}

/// A floor or a ceiling, less the holes in it.
pub fn without(space: &[Point], holes: &[Polygon]) -> Vec<Polygon> {
    let whole = Polygon::from(space.to_vec());
    let (low, high) = whole.bounds();
    let may_cut = |hole: &Polygon| (hole.bounds().0.cmplt(high) & hole.bounds().1.cmpgt(low)).all();
    if holes.iter().any(may_cut) { boolean::difference([&whole], holes) } else { vec![whole] }
}
