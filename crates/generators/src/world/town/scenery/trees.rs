//! The trees that a town was given, and those of its woods and parks.

use super::{TownGround, Ways};
use crate::{
    geometry::{Point, Polygon, bounds, boxes, runs::Area},
    kit::Species,
    theme::pick_species,
    town::OpenCover,
    world::STREET_LEVEL,
};

/// Metres: the radius of a crown, at least and at most, and the room that a trunk needs.
const CROWN: [f64; 2] = [2.4, 3.8];
const WOOD_CROWN: [f64; 2] = [3.0, 4.8];
const TRUNK: f64 = 0.4;
/// Metres from one place for a tree to the next, and the chance that it has one.
const WOOD: (f64, f64) = (7.5, 0.92);
const PARK: (f64, f64) = (13.0, 0.45);
/// Places in all woods and parks together. Where there would be more, they lie farther apart.
const MOST_PLACES: f64 = 40_000.0;

impl TownGround<'_> {
    pub(super) fn add_trees(&mut self, ways: &Ways) {
        let ground = &self.town.ground;
        let usual = ground.theme.street.trees.as_ref().map_or(&[][..], |trees| &trees.species);
        for tree in &ground.scenery.trees {
            let at = self.local(tree.at.0);
            if !self.shows(at) || self.is_wet(at) || self.is_built_on(at, TRUNK) {
                continue;
            }
            // The width of a street is mostly a guess, so a tree gives way only where it would stand in the traffic.
            let mut near = ways.near(boxes::grown((at, at), TRUNK));
            if near.any(|(line, street)| street.usage.is_none() && line.distance(at) < street.width / 4.0) {
                continue;
            }
            let key = ground.key.with("tree").at(at);
            let mut random = key.stream();
            let radius = tree.radius.unwrap_or(random.between(CROWN[0], CROWN[1]));
            let species = tree.species.unwrap_or_else(|| pick_species(usual, key));
            self.outdoors.plant(species, at.extend(STREET_LEVEL), radius, &mut random);
        }
    }

    /// Each tree has a cell of one lattice to itself, so that any part of the town gives the same trees.
    pub(super) fn plant_space(&mut self, land: &Polygon, cover: OpenCover, ways: &Ways) {
        let ground = &self.town.ground;
        let inside = Area::new(vec![land.clone()]);
        if cover == OpenCover::Park && ground.scenery.trees.iter().any(|tree| inside.contains(self.local(tree.at.0))) {
            return;
        }
        let planted = ground.scenery.spaces.iter().filter(|it| matches!(it.cover, OpenCover::Wood | OpenCover::Park));
        let sparsest = (planted.map(|it| it.shape.area()).sum::<f64>() / MOST_PLACES).sqrt();
        let (apart, chance) = if cover == OpenCover::Wood { WOOD } else { PARK };
        let apart = apart.max(sparsest);
        // What is laid in its place, such as a pitch or a pool, has no trees.
        let others = ground.scenery.spaces.iter().filter(|it| it.cover < cover.min(OpenCover::Lawn));
        let cleared: Vec<Polygon> = (others.map(|it| self.outdoors.frame.localised(&it.shape)))
            .chain(self.town.squares.iter().map(|it| self.outdoors.frame.localised(&it.shape())))
            .filter(|shape| boxes::meet(shape.bounds(), land.bounds()))
            .collect();
        let boundary = self.boundary();

        let shown = self.shown_of(land.bounds());
        let (low, high) = bounds(shown.iter().flat_map(|part| &part.outer).copied());
        let [first, last] = [low, high].map(|corner| (corner / apart).floor().as_ivec2());
        for (x, y) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| (x, y))) {
            let cell = Point::new(x.into(), y.into());
            let key = ground.key.with("planted").at(cell);
            let mut random = key.stream();
            let at = (cell + Point::new(random.between(0.1, 0.9), random.between(0.1, 0.9))) * apart;
            let radius = random.between(WOOD_CROWN[0], WOOD_CROWN[1]);
            let is_free = random.chance(chance)
                && inside.contains(at)
                && self.shows(at)
                && boundary.contains(at)
                && !ways.come_within(at, 3.0 * TRUNK)
                && !self.is_blocked(at, radius / 2.0)
                && !cleared.iter().any(|shape| shape.depth(at) > -radius / 2.0);
            if is_free {
                let species = pick_species(&ground.countryside.woods, key);
                let sunk = if species == Species::Broadleaf && cover == OpenCover::Wood { radius / 3.0 } else { 0.0 };
                self.outdoors.plant(species, at.extend(STREET_LEVEL - sunk), radius, &mut random);
            }
        }
    }
}
