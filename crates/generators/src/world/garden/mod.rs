//! The ground of one lot: its lawn, its paving, the walls round it and what grows on it.

mod boundaries;
mod planting;

use super::{
    Cover, Lod, LotLand, Outdoors, Part, PlacedModel,
    claims::Rank,
    grounded,
    palette::{self, Finish},
    rivals::Rivals,
    stoop,
};
use crate::{
    block::LotUse,
    geometry::{Frame, Polygon, Segment, boolean, ring},
    kit::Material,
    plan::shell::Shell,
    random::{Key, Random},
    terrain::Ground,
};

/// Metres of paving round a caller's model, whose doors are not known.
const ROUND_MODEL: f64 = 2.0;
/// Metres from a block's street edge within which an edge of a lot lies on it.
const ON_STREET: f64 = 0.2;

/// Metres across the narrowest way under a house that a path leads to, and across the widest such path.
const NARROWEST_MOUTH: f64 = 1.4;
const WIDEST_PATH: f64 = 2.6;

/// What stands on a lot.
#[derive(Clone, Copy)]
pub enum Occupant<'a> {
    Nothing,
    /// The thresholds of its doors are in the shell's coordinates, with the house on their left.
    House {
        shell: &'a Shell,
        doors: &'a [Segment],
    },
    Model(&'a PlacedModel),
}

/// What a lot knows of its block.
pub struct BlockContext<'a> {
    pub key: Key,
    /// The edges of the block that have a street.
    pub streets: &'a [Segment],
    pub ground: &'a Ground,
    pub rivals: &'a Rivals,
    pub rank: Rank,
}

/// One piece of land while it is laid out, in its house's coordinates.
struct Garden<'a> {
    land: Polygon,
    house: Option<&'a Shell>,
    random: Random,
    /// From each door to the street or into the garden.
    paths: Vec<Segment>,
    outdoors: Outdoors,
}

pub fn of_lot(id: &str, lot: &LotLand, occupant: Occupant, context: &BlockContext, lod: Lod) -> Outdoors {
    let (house, doors) = match occupant {
        Occupant::House { shell, doors } => (Some(shell), doors),
        _ => (None, &[][..]),
    };
    let frame = house.map_or(Frame::at(lot.shape.outer[0]), |shell| shell.frame);
    let mut outdoors =
        Outdoors::new(frame, if lot.usage == LotUse::Yard { Part::Yard } else { Part::Lot }).on(context.ground);
    let pieces = context.rivals.leave(context.rank, frame, vec![frame.localised(&lot.shape)]);
    if lot.is_forecourt {
        outdoors.lay(pieces, Cover::Patio, palette::PAVEMENT);
        return outdoors;
    }
    let Some(land) = boolean::largest(pieces.clone()) else { return outdoors };
    let random = context.key.with("garden").with(id).stream();
    let mut garden = Garden { land, house, random, paths: Vec::new(), outdoors };
    let lawn = garden.lawn();
    if let Occupant::Model(model) = occupant {
        let before = |wall: Segment| wall.part(-ROUND_MODEL, wall.length() + ROUND_MODEL).reversed().strip(ROUND_MODEL);
        let paved: Vec<Polygon> =
            ring::edges(&model.corners).map(|wall| frame.localised(&before(wall).into())).collect();
        garden.lay(pieces, &paved, palette::PAVEMENT, lawn);
        return garden.outdoors;
    }
    let is_street = |edge: Segment| {
        let middle = frame.to_world(edge.middle());
        context.streets.iter().any(|street| street.distance(middle) < ON_STREET)
    };
    let trunks = garden.plant_trees();
    let sheltered = house.map_or(&[][..], Shell::sheltered);
    // A lot goes down with a sunken house, and is then left plain.
    let depth = house.map_or(0.0, |shell| shell.raised_by().min(0.0));
    if lod < Lod::Near || depth < 0.0 {
        garden.lay(pieces, sheltered, palette::PAVEMENT, lawn);
        garden.outdoors.surfaces.iter_mut().for_each(|surface| surface.level += depth);
        garden.outdoors.props.iter_mut().for_each(|prop| prop.at.z += depth);
        return garden.outdoors;
    }
    let ways_in: Vec<Segment> = doors.iter().copied().chain(house.into_iter().flat_map(mouths)).collect();
    let (mut paved, mut paving) = garden.plan_paving(&ways_in, is_street);
    if !sheltered.is_empty() {
        // The sidewalk runs on under the house.
        paved.extend_from_slice(sheltered);
        paving = palette::PAVEMENT;
    }
    garden.lay(pieces, &paved, paving, lawn);
    garden.enclose(is_street);
    if let Some(shell) = house {
        garden.paths.extend(stoop::add(&mut garden.outdoors, shell, doors, Some(&garden.land)));
    }
    garden.furnish(trunks);
    garden.outdoors
}

/// The open sides of what a house shelters, each no wider than a path that leads to it.
fn mouths(shell: &Shell) -> impl Iterator<Item = Segment> {
    let lowest = shell.undersides().iter().filter(|underside| underside.level == 1);
    let sides = lowest.flat_map(|underside| underside.outline.edges().zip(&underside.is_free));
    sides.filter(|(side, is_free)| **is_free && side.length() > NARROWEST_MOUTH).map(|(side, _)| {
        let spare = (side.length() - WIDEST_PATH).max(0.0) / 2.0;
        side.part(spare, side.length() - spare)
    })
}

/// A lawn with trees behind a house of a row, and a wall along each of `walls`. `scraps` are only grassed.
pub fn walled(land: Polygon, scraps: Vec<Polygon>, walls: &[Segment], frame: Frame, key: Key, lod: Lod) -> Outdoors {
    let outdoors = Outdoors::new(frame, Part::Yard);
    let mut garden = Garden { land: land.clone(), house: None, random: key.stream(), paths: Vec::new(), outdoors };
    let lawn = garden.lawn();
    garden.outdoors.lay([vec![land], scraps].concat(), Cover::Lawn, lawn);
    let trunks = garden.plant_trees();
    if lod == Lod::Near {
        let finish = garden.wall_finish();
        let height = garden.random.between(0.8, 1.3);
        walls.iter().for_each(|&wall| garden.add_wall(wall, height, finish));
        garden.furnish(trunks);
    }
    garden.outdoors
}

impl Garden<'_> {
    fn lawn(&mut self) -> Finish {
        Finish { material: Material::Grass, color: palette::weathered(palette::LAWNS, &mut self.random) }
    }

    /// Paves what `paved` covers of the pieces, and grasses the rest.
    fn lay(&mut self, pieces: Vec<Polygon>, paved: &[Polygon], paving: Finish, lawn: Finish) {
        if paved.is_empty() {
            return self.outdoors.lay(pieces, Cover::Lawn, lawn);
        }
        self.outdoors.lay(boolean::difference(&pieces, paved), Cover::Lawn, lawn);
        self.outdoors.lay(boolean::intersection(&pieces, paved), Cover::Patio, paving);
    }

    fn built(&self) -> impl Iterator<Item = &Polygon> {
        self.house.iter().flat_map(|shell| grounded(shell).map(|mass| &mass.outline).chain(shell.sheltered()))
    }
}
