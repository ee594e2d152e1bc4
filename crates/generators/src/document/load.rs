//! How much work entries ask for, told without generating them.
//!
//! Each list and each entry has a limit of its own, but those multiply: a link of a few kilobytes can hold thousands of
//! the largest block. These are the limits on the sums.

use super::{Document, Entry, Input, Selector};
use crate::{
    Error, Result, block,
    brick::BrickWall,
    geometry::{Point, Position, bounds, ring},
    model::Model,
    options::is_default,
    plan::{BuildingInput, shell::plan_any_shell},
    row::{self, RowInput},
    town::{MOST_BLOCKS, Street, StreetPattern, TownInput},
};

const MOST_LOTS: f64 = 250_000.0;
const MOST_PIECES: f64 = 1_000_000.0;
const MOST_BRICKS: f64 = 5_000_000.0;
/// Metres across a house and a bay of infill of a row that brings no models, and across the least bay.
const USUAL_HOUSE: f64 = 8.0;
const USUAL_BAY: f64 = 3.0;
const NARROWEST_BAY: f64 = 0.5;
/// Square metres of floor that count as one building, and the storeys of a building that names none.
const FLOOR_OF_ONE: f64 = 5000.0;
const USUAL_STOREYS: u32 = 3;
/// Metres of a given height that count as a storey, and the most storeys that a building has.
const USUAL_STOREY_HEIGHT: f64 = 3.5;
const MOST_STOREYS: f64 = 60.0;
/// A grown town has a building for every 13 m of street or less, by its pattern and the size of its blocks. This is
/// twice that, so that no town is refused on a guess.
const STREET_PER_BUILDING: f64 = 25.0;
/// Metres beside a boundary, an open space or a given street within which the land may be too cut up to build on.
const FRINGE: f64 = 40.0;
/// Square metres of the largest block, which one point can paint, take over or open as a square.
const LARGEST_BLOCK: f64 = 100_000.0;

impl Document {
    /// The buildings that its towns are sure to have, told without laying them out. With `only`, of those that it
    /// names whole.
    #[doc(hidden)]
    pub fn fewest_in_towns(&self, only: Option<&[Selector]>) -> usize {
        let is_selected = |(index, town): &(usize, &TownInput)| {
            let name = town.id.clone().unwrap_or_else(|| format!("towns[{index}]"));
            only.is_none_or(|only| only.contains(&Selector::Entry(name)))
        };
        self.towns.iter().enumerate().filter(is_selected).map(|(_, town)| fewest_buildings(town)).sum::<f64>() as usize
    }
}

/// No entry counts for more than its generator allows, since that can say better what is wrong.
pub fn check_entries(entries: &[Entry]) -> Result<()> {
    let (mut lots, mut pieces, mut bricks) = (0.0, 0.0, 0.0);
    for entry in entries {
        match entry.input {
            // A basis is divided too. One that cannot be read is for the block's own check to name.
            Input::Block(block) => {
                lots += lots_of(block) + block.earlier().ok().flatten().as_ref().map_or(0.0, lots_of)
            }
            Input::Row(row) => {
                let (houses, bays) = houses_and_bays(row);
                (lots, pieces) = (lots + houses, pieces + bays);
            }
            Input::Sidewalk(sidewalk) => {
                let path: Vec<Point> = sidewalk.path.iter().map(|knot| knot.0.truncate()).collect();
                pieces += (length(&path, sidewalk.closed) / sidewalk.piece_length).min(sidewalk.max_pieces.into());
            }
            Input::BrickWall(wall) => bricks += BrickWall::of(wall).map_or(0.0, |wall| wall.bricks),
            Input::Building(_) | Input::Town(_) | Input::Land(_) => {}
        }
        let sums = [(lots, MOST_LOTS, "lots"), (pieces, MOST_PIECES, "pieces"), (bricks, MOST_BRICKS, "bricks")];
        if let Some((_, most, noun)) = sums.into_iter().find(|(sum, most, _)| sum > most) {
            let reason = format!("makes over {most} {noun} with the entries before it; use fewer or smaller ones");
            return Err(Error::too_large(&entry.path, reason));
        }
    }
    Ok(())
}

fn lots_of(block: &block::BlockInput) -> f64 {
    if block.lots.is_empty() {
        (length(&points(&block.outline), true) / block.lot_width.middle()).min(block::MOST_LOTS)
    } else {
        block.lots.len() as f64
    }
}

/// By the land that they grow over. Laying them out gives the true count, and one alone a better message.
pub fn check_towns(towns: &[TownInput]) -> Result<()> {
    check_town_blocks(towns.iter().filter(|_| towns.len() > 1).map(grown_blocks).sum::<f64>() as usize)
}

pub fn check_town_blocks(count: usize) -> Result<()> {
    if count > MOST_BLOCKS {
        return Err(Error::too_large("towns", format!("have over {MOST_BLOCKS} blocks together")));
    }
    Ok(())
}

/// How many buildings this one counts as, towards the limit of a scene or an export.
pub fn weight_of(building: &BuildingInput) -> usize {
    let floor = match &building.footprint {
        Some(footprint) if building.layout.is_none() => {
            let by_height = building.height.map(|height| (height / USUAL_STOREY_HEIGHT).clamp(1.0, MOST_STOREYS));
            let storeys = building.asked_storeys().map(|storeys| storeys as f64).or(by_height);
            area(footprint) * storeys.unwrap_or(f64::from(USUAL_STOREYS))
        }
        _ => plan_any_shell(building).map_or(0.0, |shell| shell.masses[0].outline.area() * shell.floors() as f64),
    };
    // No building that can be planned weighs more, and one that cannot should be told why.
    (floor / FLOOR_OF_ONE).ceil().clamp(1.0, 13.0) as usize
}

/// As if infill ran along all of its front and its rear.
fn houses_and_bays(row: &RowInput) -> (f64, f64) {
    let along = |line: &Option<Vec<Position>>, closed| length(&points(line.as_deref().unwrap_or_default()), closed);
    let corners = row.houses.iter().flatten().filter_map(|house| Some(house.corners.first()?.0)).collect::<Vec<_>>();
    let metres = along(&row.street, false) + along(&row.plot, true) + length(&corners, false);
    let narrowest = |models: &[Model], usual| models.iter().map(Model::width).fold(usual, f64::min);
    let placed = metres / (narrowest(&row.catalogue, USUAL_HOUSE) + row.spacing.middle());
    let houses = row.houses.as_ref().map_or(placed, |houses| houses.len() as f64).min(row::MOST_HOUSES as f64);
    let bays = 2.0 * metres.min(houses * row.widest_gap) / narrowest(&row.templates, USUAL_BAY).max(NARROWEST_BAY);
    (houses, bays)
}

/// None are sure where the caller's own districts, or those of another theme, decide what is built.
fn fewest_buildings(town: &TownInput) -> f64 {
    if !grows(town) || town.hidden || town.streets_only || !is_default(&town.districts) || town.theme.is_some() {
        return 0.0;
    }
    // Streets grow only inside a wall.
    let scale = if town.wall { 1.0 - town.suburbs } else { 1.0 };
    let land = match (&town.boundary, town.radius) {
        (Some(boundary), _) => scale * scale * area(boundary) - FRINGE * length(&points(boundary), true),
        (None, Some(radius)) => std::f64::consts::PI * (scale * radius) * (scale * radius),
        (None, None) => 0.0,
    };
    let taken_by = |street: &Street| {
        let across = street.width.unwrap_or_default() + 2.0 * FRINGE;
        (length(&points(&street.path), false) + across) * across
    };
    let kept_clear = |ring: &[Position]| area(ring) + FRINGE * length(&points(ring), true);
    let land = land - town.open_spaces.iter().map(|space| kept_clear(&space.outline)).sum::<f64>();
    let marks = town.zones.len() + town.taken_over.len() + town.squares.as_ref().map_or(0, Vec::len);
    let free = land - town.streets.iter().map(taken_by).sum::<f64>() - marks as f64 * LARGEST_BLOCK;
    let streets = 2.0 * free.max(0.0) / town.block_size.middle();
    streets / STREET_PER_BUILDING
}

fn grows(town: &TownInput) -> bool {
    town.pattern.map_or(town.streets.is_empty(), |pattern| pattern != StreetPattern::None)
}

fn grown_blocks(town: &TownInput) -> f64 {
    if !grows(town) {
        return 0.0;
    }
    let (low, high) = bounds(town.streets.iter().flat_map(|street| &street.path).map(|point| point.0));
    let land = match (&town.boundary, town.radius) {
        (Some(boundary), _) => area(boundary),
        (None, Some(radius)) => std::f64::consts::PI * radius * radius,
        (None, None) => (high - low).max(Point::ZERO).element_product(),
    };
    land / (town.block_size.min * town.block_size.max)
}

fn points(given: &[Position]) -> Vec<Point> {
    given.iter().map(|position| position.0).collect()
}

fn length(line: &[Point], closed: bool) -> f64 {
    ring::edges(line).take(line.len().saturating_sub(usize::from(!closed))).map(|edge| edge.length()).sum()
}

fn area(outline: &[Position]) -> f64 {
    ring::signed_area(&points(outline)).abs()
}
