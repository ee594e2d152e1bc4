//! What stops sight and what gives light between the houses of an area.

use frontage_generators::{
    Color, Result,
    geometry::{Point, Polygon, boolean, boxes},
    plan::Planning,
    scene::Scene,
    terrain::Ground,
    world::{Fidelity, Lod, Outdoors, WallKind, World},
};
use serde_json::Value;

use super::{light, lines_of, network::Network};
use crate::{
    lights::{Glow, glows},
    vtt::{board::Board, subject::View},
};

/// Metres from the ground to the eyes of a person who stands on it.
const EYE: f64 = 1.6;

/// An upright solid that has no rooms.
pub struct Obstacle {
    /// In the board's frame.
    base: Polygon,
    /// Metres over the ground there.
    bottom: f64,
    top: f64,
}

pub struct Lamp {
    /// In the board's frame.
    at: Point,
    range: f64,
    color: Color,
}

/// Walls, hedges, towers, infill, models and the buildings in which no rooms fit.
pub fn obstacles(world: &World, board: &Board) -> Result<Vec<Obstacle>> {
    let mut finder = Finder { board, found: Vec::new() };
    for place in &world.places {
        let ground = &place.entry.ground;
        place.outdoors(Lod::Near).iter().chain([&place.masonry(None)?]).for_each(|it| finder.add_walls(it, ground));
        for parcel in &place.parcels {
            // The garden of a row's house is on no lot, so nothing tells how far it reaches.
            if parcel.land.as_ref().is_some_and(|land| !finder.is_near(&land.shape)) {
                continue;
            }
            let planned = parcel.building.as_ref().map(|it| it.planned(Planning::Rooms, &mut Vec::new()));
            let garden = place.outdoors_of(parcel, planned.as_deref(), Fidelity::NEAR);
            garden.iter().chain([&place.masonry(Some(parcel))?]).for_each(|it| finder.add_walls(it, ground));
            if let Some(building) = parcel.building.as_ref().filter(|_| planned.is_some_and(|it| it.plan.is_none())) {
                let top = building.elevation() + building.eave_height();
                parcel.footprint().iter().for_each(|piece| finder.add(piece, f64::MIN, top, ground));
            }
        }
    }
    Ok(finder.found)
}

struct Finder<'a> {
    board: &'a Board,
    found: Vec<Obstacle>,
}

impl Finder<'_> {
    fn is_near(&self, shape: &Polygon) -> bool {
        boxes::meet(self.board.frame.localised(shape).bounds(), self.board.area())
    }

    fn add_walls(&mut self, outdoors: &Outdoors, ground: &Ground) {
        use WallKind::*;
        for wall in outdoors.all_walls() {
            // One sees through the first three, and walks on the others. A tabletop's wall would stop both.
            if !matches!(wall.kind, Fence | Railing | Car | Step | Plinth | Retaining | Quay | Pier) {
                self.add(&outdoors.frame.placed(&wall.base), wall.bottom, wall.top, ground);
            }
        }
    }

    /// `base` is in the document's coordinates.
    fn add(&mut self, base: &Polygon, bottom: f64, top: f64, ground: &Ground) {
        if self.is_near(base) {
            let level = ground.height(base.centroid());
            let base = self.board.frame.localised(base);
            self.found.push(Obstacle { base, bottom: bottom - level, top: top - level });
        }
    }
}

/// The faces of all that stands at the height of one's eyes. On the roofs and in the cellars nothing does.
pub fn walls(obstacles: &[Obstacle], view: View, board: &Board) -> Vec<Value> {
    let View::Floor(0..) = view else { return Vec::new() };
    let eye = view.lift() + EYE;
    let in_the_way = obstacles.iter().filter(|it| (it.bottom..it.top).contains(&eye));
    let mut network = Network::default();
    boolean::union(in_the_way.map(|it| &it.base)).iter().flat_map(Polygon::edges).for_each(|face| network.add(face));
    network.simplify();
    lines_of(&network, board)
}

/// Each piece that glows in a street, in a garden or by a door.
pub fn lamps(scene: &Scene, board: &Board) -> Vec<Lamp> {
    let lamp = |Glow { at, color, range, .. }| {
        let at = board.frame.to_local(Point::new(at.x.into(), (-at.z).into()) + scene.origin);
        Some(Lamp { at, range: range?, color }).filter(|_| board.holds(at))
    };
    glows(scene).into_iter().filter_map(lamp).collect()
}

impl Lamp {
    pub fn light(&self, board: &Board) -> Value {
        light(self.at, self.range, 1.0, self.color, board)
    }
}
