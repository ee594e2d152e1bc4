//! The ground of one lot, as its theme would have it: its lawn, its paving, its boundaries and what stands on it.
//!
//! ```text
//!   ┌─────────────┬─────────────┐
//!   │ back        │        back │      All is laid out in the house's coordinates, in which x runs along the
//!   │   ┌patio────┼────patio┐   │      front and y away from the street. A house of several households has a
//!   │ ┌─┤  house  │  house  ├─┐ │      plot for each.
//!   │ ├─┼─────────┴─────────┼─┤ │
//!   │ │drive  front │ front  drive
//!   └─┘ └── gate ───┴─ gate ┘ └─┘
//! ```

mod boundaries;
mod drives;
mod paving;
mod picking;
mod planting;
mod things;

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
    geometry::{Aabb, Frame, Point, Polygon, Segment, boolean, ring},
    kit::Material,
    plan::{Door, Library, shell::Shell},
    random::{Key, Random},
    terrain::Ground,
    theme::GardenDesign,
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
    /// The outer doors of its ground floor are in the shell's coordinates.
    House {
        shell: &'a Shell,
        doors: &'a [Door],
    },
    Model(&'a PlacedModel),
}

/// What a lot knows of its block.
pub struct BlockContext<'a> {
    pub key: Key,
    pub design: &'a GardenDesign,
    pub library: &'a Library,
    /// The edges of the block that have a street.
    pub streets: &'a [Segment],
    pub ground: &'a Ground,
    pub rivals: &'a Rivals,
    pub rank: Rank,
}

/// What a garden behind a row knows of that row.
pub struct RowContext<'a> {
    pub key: Key,
    pub design: &'a GardenDesign,
    pub library: &'a Library,
    pub frame: Frame,
}

/// One piece of land while it is laid out, in its house's coordinates.
struct Garden<'a> {
    design: &'a GardenDesign,
    library: &'a Library,
    land: Polygon,
    house: Option<&'a Shell>,
    /// Whether all of it lies behind a house that it does not hold.
    is_behind_row: bool,
    key: Key,
    random: Random,
    /// From each door to the street or into the garden.
    paths: Vec<Segment>,
    /// Each starts with its side in the street.
    drives: Vec<[Point; 4]>,
    /// The thresholds of its main doors, with the house on their left.
    main_doors: Vec<Segment>,
    /// The lines between its households' plots, each from the house to the edge of the lot.
    partings: Vec<Segment>,
    outdoors: Outdoors,
}

/// Shapes that are covered alike. They may overlap, and reach past the lot.
struct Layer {
    shapes: Vec<Polygon>,
    cover: Cover,
    finish: Finish,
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
    let design = context.design;
    let key = context.key.with("garden").with(id);
    let mut garden = Garden { house, ..Garden::new(design, context.library, land, key, outdoors) };
    let ground = garden.pick_finish(&design.grounds);
    if let Occupant::Model(model) = occupant {
        let before = |wall: Segment| wall.part(-ROUND_MODEL, wall.length() + ROUND_MODEL).reversed().strip(ROUND_MODEL);
        let paved = ring::edges(&model.corners).map(|wall| frame.localised(&before(wall).into())).collect();
        garden.lay(pieces, &[Layer::paved(paved, palette::PAVEMENT)], ground);
        return garden.outdoors;
    }
    let is_street = |edge: Segment| {
        let middle = frame.to_world(edge.middle());
        context.streets.iter().any(|street| street.distance(middle) < ON_STREET)
    };
    let sheltered = house.map_or(&[][..], Shell::sheltered);
    // A lot goes down with a sunken house, and is then left plain.
    let depth = house.map_or(0.0, |shell| shell.raised_by().min(0.0));
    if depth < 0.0 || (lod < Lod::Near && !(design.from_afar && lod == Lod::Far)) {
        garden.plant_trees();
        garden.lay(pieces, &[Layer::paved(sheltered.to_vec(), palette::PAVEMENT)], ground);
        garden.outdoors.surfaces.iter_mut().for_each(|surface| surface.level += depth);
        garden.outdoors.props.iter_mut().for_each(|prop| prop.at.z += depth);
        return garden.outdoors;
    }

    // Trees must stand in the same places from afar, so they keep off only the ways that are known from there.
    let early_trunks = (!design.from_afar).then(|| garden.plant_trees());
    garden.main_doors = doors.iter().filter(|door| door.main).map(threshold).collect();
    garden.part_between_households();
    garden.plan_drives(doors, &is_street);
    let on_foot = || doors.iter().filter(|door| !drives::is_for_vehicles(door));
    let mut paved = garden.plan_patios();
    let ways_in = on_foot().filter(|door| door.main || !design.patio_at_rear).map(threshold);
    paved.extend(garden.plan_paths(ways_in.chain(house.into_iter().flat_map(mouths)), &is_street));
    let mut paving = if house.is_some() { garden.pick_finish(&design.pavings) } else { palette::PAVEMENT };
    if !sheltered.is_empty() {
        // The sidewalk runs on under the house.
        paved.extend_from_slice(sheltered);
        paving = palette::PAVEMENT;
    }
    let layers = [garden.drive_layer(paving), Layer::paved(paved, paving), garden.front_layer(ground)];
    garden.lay(pieces, &layers, ground);
    garden.add_ramps(doors, layers[0].finish);
    garden.enclose(&is_street);
    let trunks = early_trunks.unwrap_or_else(|| garden.plant_trees_off_ways());
    garden.park_cars();
    if lod == Lod::Near {
        if let Some(shell) = house {
            let thresholds: Vec<Segment> = on_foot().map(threshold).collect();
            garden.paths.extend(stoop::add(&mut garden.outdoors, shell, &thresholds, Some(&garden.land)));
        }
        garden.furnish(trunks);
    }
    garden.outdoors
}

/// It has the house on its left.
fn threshold(door: &Door) -> Segment {
    ring::edge(&door.polygon, 0)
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

/// A garden behind a house of a row, with a boundary along each of `sides`. `scraps` only get its ground.
pub fn behind_row(land: Polygon, scraps: Vec<Polygon>, sides: &[Segment], context: &RowContext, lod: Lod) -> Outdoors {
    let design = context.design;
    let outdoors = Outdoors::new(context.frame, Part::Yard);
    let mut garden =
        Garden { is_behind_row: true, ..Garden::new(design, context.library, land.clone(), context.key, outdoors) };
    let ground = garden.pick_finish(&design.grounds);
    garden.lay([vec![land], scraps].concat(), &[], ground);
    let trunks = garden.plant_trees();
    if lod == Lod::Near || design.from_afar {
        garden.enclose_row(sides);
    }
    if lod == Lod::Near {
        garden.furnish(trunks);
    }
    garden.outdoors
}

impl Layer {
    fn paved(shapes: Vec<Polygon>, finish: Finish) -> Self {
        Self { shapes, cover: Cover::Patio, finish }
    }
}

/// What open ground counts as.
fn cover_of(ground: Finish) -> Cover {
    if matches!(ground.material, Material::Grass | Material::Earth) { Cover::Lawn } else { Cover::Patio }
}

impl<'a> Garden<'a> {
    fn new(design: &'a GardenDesign, library: &'a Library, land: Polygon, key: Key, outdoors: Outdoors) -> Self {
        Self {
            design,
            library,
            land,
            house: None,
            is_behind_row: false,
            key,
            random: key.stream(),
            paths: Vec::new(),
            drives: Vec::new(),
            main_doors: Vec::new(),
            partings: Vec::new(),
            outdoors,
        }
    }

    /// Each layer takes what those before it leave of the pieces, and the ground has the rest.
    fn lay(&mut self, mut pieces: Vec<Polygon>, layers: &[Layer], ground: Finish) {
        let mut taken = Vec::new();
        for layer in layers.iter().filter(|layer| !layer.shapes.is_empty()) {
            taken.push((boolean::intersection(&pieces, &layer.shapes), layer));
            pieces = boolean::difference(&pieces, &layer.shapes);
        }
        self.outdoors.lay(pieces, cover_of(ground), ground);
        taken.into_iter().for_each(|(pieces, layer)| self.outdoors.lay(pieces, layer.cover, layer.finish));
    }

    fn built(&self) -> impl Iterator<Item = &'a Polygon> + use<'a> {
        self.house.into_iter().flat_map(|shell| grounded(shell).map(|mass| &mass.outline).chain(shell.sheltered()))
    }

    /// The box round the main mass of its house. The front garden lies before that, and the back garden behind it.
    fn house_box(&self) -> Option<Aabb> {
        self.house.map(|shell| shell.masses[0].outline.bounds())
    }

    /// From and to along x, for each household.
    fn plots(&self) -> Vec<[f64; 2]> {
        let (low, high) = self.land.bounds();
        let between = self.house.map(Shell::household_lines).unwrap_or_default();
        let ends = [vec![low.x], between, vec![high.x]].concat();
        ends.windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }
}
