//! Fields and orchards on the land that a town leaves, and the trails that lead away from it.

use super::{TownGround, tiling::Wanted};
use crate::{
    Color,
    geometry::{Aabb, Frame, Point, Polygon, Segment, bounds, cut, direction, inset},
    kit::{
        Species,
        shore::HAYSTACK,
        trees::{VINE_ROW, VINE_ROW_LENGTH},
    },
    random::Random,
    theme::pick_species,
    town::{Town, strip},
    world::{
        Cover, STREET_LEVEL,
        claims::Rank,
        palette::{self, Finish},
    },
};

/// Square metres of the largest field, which is about a block, and the metres across the circle that the smallest holds.
const LARGEST: f64 = 1900.0;
const LEAST_CIRCLE: f64 = 9.0;
/// Metres of grass round a field, which parts its crop from the next.
const BALK: f64 = 0.9;
/// The chance that a field along the boundary lies fallow.
const FALLOW: f64 = 0.45;
/// Metres from one row of vines to the next.
const VINES_APART: f64 = 2.6;
/// Metres from one fruit tree to the next, at which their crowns stay apart.
const TREES_APART: f64 = 7.5;
/// Metres up for each metre along. Steeper land stays wood.
const STEEPEST_FIELD: f64 = 0.27;
/// A trail is this many steps of this many metres long.
const STEPS: u32 = 12;
const STEP: f64 = 9.0;
/// Metres from the edge of the land within which fields may lie fallow, or be too small to sow.
const FRINGE: f64 = 30.0;

impl TownGround<'_> {
    pub(super) fn least_farmland(&self) -> f64 {
        let shown = self.town.ground.fields.iter().flat_map(|land| self.clipped(self.of_ground(land)));
        let inner_area = |land: Polygon| land.area() - FRINGE * land.edges().map(Segment::length).sum::<f64>();
        shown.map(|land| inner_area(land).max(0.0)).sum()
    }

    /// Plants the orchards, and returns the trails and then the fields.
    pub(super) fn lay_out_country(&mut self) -> Vec<Wanted> {
        let ground = &self.town.ground;
        let country = &ground.countryside;
        let boundary = self.boundary();
        let mut wanted = trails(self.town, self.outdoors.frame);
        let mut pending: Vec<Polygon> = ground.fields.iter().map(|land| self.of_ground(land)).collect();
        while let Some(land) = pending.pop() {
            if !land.holds_circle(LEAST_CIRCLE) || self.shown_of(land.bounds()).is_empty() {
                continue;
            }
            let mut random = ground.key.with("field").at(land.centroid()).stream();
            let longest = land.edges().max_by(|a, b| a.length().total_cmp(&b.length()));
            let furrow = longest.map_or(Point::X, Segment::direction);
            if let Some(parts) = halves(&land, furrow, &mut random) {
                pending.extend(parts);
                continue;
            }
            // Some fields along the boundary lie fallow, or it would show as a line.
            if land.outer.iter().any(|&at| boundary.depth(at) < 1.0) && random.chance(FALLOW) && !self.is_steep(&land) {
                continue;
            }
            for shape in inset::uniform(&land, BALK) {
                if self.is_steep(&shape) {
                    self.plant_wood(&shape);
                } else if ground.is_village && random.chance(country.hay_chance) {
                    self.stack_hay(&shape, &mut random);
                } else if !random.chance(1.0 - country.orchard_chance) {
                    self.plant_orchard(&shape, furrow);
                } else if ground.key.with("vines").at(shape.centroid()).unit() < country.vineyard_chance {
                    self.plant_vines(&shape, furrow);
                    wanted.push(Wanted { cover: Cover::Field, finish: palette::TILTH, shape, stays_inland: false });
                } else {
                    let finish = country.crop(|count| random.below(count)).shade(random.between(0.94, 1.04));
                    wanted.push(Wanted { cover: Cover::Field, finish, shape, stays_inland: false });
                }
            }
        }
        wanted
    }

    fn is_steep(&self, field: &Polygon) -> bool {
        let middle = self.outdoors.frame.to_world(field.centroid());
        self.entry.ground.landform().is_some_and(|land| land.gradient(middle, TREES_APART).length() > STEEPEST_FIELD)
    }

    fn plant_wood(&mut self, land: &Polygon) {
        let (low, high) = land.bounds();
        let mut random = self.town.ground.key.with("wood").at(low).stream();
        for _ in 0..((high - low).element_product() / (TREES_APART * TREES_APART)) as u32 {
            let at = low + (high - low) * Point::new(random.unit(), random.unit());
            let radius = random.between(2.6, 4.6);
            let is_free =
                land.depth(at) > radius / 2.0 && !self.rivals.block(Rank::Country, self.outdoors.frame, at, radius);
            if is_free && self.shows(at) {
                let key = self.town.ground.key.at(at);
                let species = pick_species(&self.town.ground.countryside.woods, key);
                let sunk = if species == Species::Broadleaf { radius / 3.0 } else { 0.0 };
                self.outdoors.plant(species, at.extend(-sunk), radius, &mut key.stream());
            }
        }
    }

    fn stack_hay(&mut self, meadow: &Polygon, random: &mut Random) {
        let Some(first) = meadow.place_for_circle(2.0 * TREES_APART) else { return };
        let row = direction(random.between(0.0, 360.0));
        for at in [-1.0, 0.0, 1.0].map(|step| first + row * step * 0.7 * TREES_APART) {
            if self.shows(at) && !self.rivals.block(Rank::Country, self.outdoors.frame, at, TREES_APART / 2.0) {
                self.outdoors.stand(&HAYSTACK, at.extend(STREET_LEVEL), row, Color::WHITE);
            }
        }
    }

    fn plant_vines(&mut self, field: &Polygon, furrow: Point) {
        let (low, high) = extent(field, furrow);
        let apart = Point::new(VINE_ROW_LENGTH, VINES_APART);
        let counts = ((high - low) / apart).as_uvec2();
        for place in (0..=counts.x).flat_map(|x| (0..=counts.y).map(move |y| Point::new(x.into(), y.into()))) {
            let at = furrow.rotate(low + (place + 0.6) * apart);
            let fits = [-0.5, 0.5].iter().all(|end| field.depth(at + furrow * end * VINE_ROW_LENGTH) > 0.5);
            let reach = VINE_ROW_LENGTH / 2.0;
            if fits && self.shows(at) && !self.rivals.block(Rank::Country, self.outdoors.frame, at, reach) {
                let shade = 0.94 + 0.12 * self.town.ground.key.at(at).unit();
                self.outdoors.stand(&VINE_ROW, at.extend(STREET_LEVEL), furrow, palette::VINES.shade(shade));
            }
        }
    }

    fn plant_orchard(&mut self, field: &Polygon, furrow: Point) {
        let (low, high) = extent(field, furrow);
        let species = pick_species(&self.town.ground.countryside.orchards, self.town.ground.key.at(low));
        let counts = ((high - low) / TREES_APART).as_uvec2();
        for place in (0..=counts.x).flat_map(|x| (0..=counts.y).map(move |y| Point::new(x.into(), y.into()))) {
            let at = furrow.rotate(low + (place + 0.4) * TREES_APART);
            let mut random = self.town.ground.key.with("orchard").at(at).stream();
            if field.depth(at) > 2.0 && self.shows(at) && random.chance(0.9) {
                let radius = random.between(1.9, 2.6);
                if !self.rivals.block(Rank::Country, self.outdoors.frame, at, radius) {
                    self.outdoors.plant(species, at.extend(STREET_LEVEL), radius, &mut random);
                }
            }
        }
    }
}

/// In the frame's coordinates.
pub fn trails(town: &Town, frame: Frame) -> Vec<Wanted> {
    let boundary = frame.localised(&town.boundary.clone().into());
    let of_exit = |exit: &Segment| {
        let local = exit.map(|at| frame.to_local(town.ground.frame.to_world(at)));
        trail(local, &boundary, town, &mut town.ground.key.with("road").at(exit.b).stream())
    };
    // The land of a terrain carries the road on from its first step.
    let steps = if town.terrain.is_some() { 1 } else { STEPS as usize };
    town.ground.exits.iter().flat_map(|exit| of_exit(exit).into_iter().take(steps)).collect()
}

/// A rustic one narrows as it goes, and the grass takes it back.
fn trail(exit: Segment, boundary: &Polygon, town: &Town, random: &mut Random) -> Vec<Wanted> {
    let design = &town.ground.theme.street;
    let track = town.ground.finishes.track;
    let half_mouth =
        if design.rustic { design.widths.main } else { design.widths.street.midpoint(design.widths.main) } / 2.0;
    let bend = random.between(-1.6, 1.6);
    let mut heading = exit.direction();
    let mut at = exit.b + heading * half_mouth / 2.0;
    let mut mouth = strip(Segment::new(exit.b, at), half_mouth).outer[1..3].to_vec();
    let mut pieces = Vec::new();
    for step in 1..=STEPS {
        let gone = if design.rustic { f64::from(step) / f64::from(STEPS) } else { 0.0 };
        heading = direction(bend + random.between(-2.0, 2.0)).rotate(heading);
        at += heading * STEP;
        if boundary.contains(at) {
            break;
        }
        let half = heading.perp() * (design.widths.street / 2.0) * (1.0 - gone).sqrt().max(0.1);
        let finish = Finish { color: track.color.mix(palette::MEADOW.color, gone * gone), ..track };
        let shape = [mouth[0], at - half, at + half, mouth[1]].into();
        pieces.push(Wanted { cover: Cover::Trail, finish, shape, stays_inland: false });
        mouth = vec![at - half, at + half];
    }
    pieces
}

/// Cuts land across its longer extent, unless it is small enough for one field.
fn halves(land: &Polygon, furrow: Point, random: &mut Random) -> Option<Vec<Polygon>> {
    let (low, high) = extent(land, furrow);
    let size = high - low;
    let through = furrow.rotate(low + size * random.between(0.38, 0.62));
    let is_large = land.area() > LARGEST * random.between(0.5, 1.0);
    let parts = is_large.then(|| cut::by_line(land, through, if size.x > size.y { furrow.perp() } else { furrow }))?;
    (parts.len() > 1).then_some(parts)
}

/// The box round some land, in axes that lie along a unit vector.
fn extent(land: &Polygon, axis: Point) -> Aabb {
    bounds(land.outer.iter().map(|&corner| Point::new(axis.dot(corner), axis.perp_dot(corner))))
}
