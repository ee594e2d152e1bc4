//! Lays out a town: its streets, squares and wall, and the blocks between them. It builds no block itself.
//!
//! ```text
//! site ─► junctions ─► growth ─► paving ─► squares ─► land ─► blocks
//!  given streets,      new       what       the land between   districts,
//!  joined              streets   they cover                    landmarks
//! ```

mod blocks;
pub mod districts;
mod face;
mod growth;
mod holders;
mod input;
mod junctions;
mod land;
mod landmarks;
mod network;
mod open_spaces;
mod paving;
mod result;
mod seats;
mod site;
mod squares;
mod wall;

pub use input::{OpenSpace, Street, StreetPattern, StreetRank, TownInput, Zone};
#[doc(hidden)]
pub use paving::strip;
pub(crate) use result::Ground;
pub use result::{Gate, Town, TownDistrict, TownStreet, TownWall};

use crate::{
    Error, Result, Warning,
    block::Land,
    geometry::{Point, Segment},
    options::Options,
    plan::styles,
};
use land::Between;
use network::Nodes;
use open_spaces::OpenSpaces;
use site::Site;
use wall::Circuit;

pub(crate) use growth::MOST_BLOCKS;

/// Metres from the boundary.
const AT_THE_EDGE: f64 = 12.0;
/// Metres past the boundary at which no grown street ends.
const OVERSHOOT: f64 = 0.5;

pub fn generate_town(input: &TownInput) -> Result<Town> {
    input.check_limits()?;
    lay_out(input)
}

/// As [`generate_town`], for an input that is known to be within its limits.
pub(crate) fn lay_out(input: &TownInput) -> Result<Town> {
    input.style.iter().try_for_each(styles::check)?;
    let entries = districts::resolve(&input.districts)?;
    let (site, mut streets) = Site::read(input)?;
    let open = OpenSpaces::read(input, &site)?;
    let circuit = input.wall.then(|| Circuit::round(&site, input.suburbs)).transpose()?;
    junctions::close_near_misses(&mut streets, input.snap_distance)?;
    junctions::join(&mut streets)?;
    let (given, has_countryside) = (streets.len(), input.countryside.unwrap_or(site.grows()));
    if site.grows() {
        growth::grow(&site, input.block_size, circuit.as_ref(), &mut streets)?;
    }

    let nodes = Nodes::of(&streets);
    let mut warnings = Vec::from_iter(apart(&streets, &nodes));
    let cover = |is_track: bool| {
        let is_covered = |street: &TownStreet| street.level >= 0 && (street.rank == StreetRank::Path) == is_track;
        paving::pieces(&streets, &nodes, 1.0, |it| is_covered(&streets[it]).then(|| streets[it].width / 2.0))
    };
    let (mut paving, tracks) = (cover(false), cover(true));
    let between = Between::of(&site, &[&paving[..], &tracks].concat());
    let built_up = circuit.as_ref().map_or(&site.boundary, |circuit| &circuit.lane);
    let (squares, square_points) =
        squares::open(input, (&site, built_up), (&streets, &nodes), &between.enclosed, &open, &mut warnings);
    let all_squares = [&squares[..], &open.squares].concat();
    let mut parcels = between.divide(&site, (&streets, &nodes), &all_squares, &open.unpaved, circuit.as_ref());
    if parcels.blocks.len() > MOST_BLOCKS {
        return Err(Error::too_large("streets", format!("enclose over {MOST_BLOCKS} blocks; use a part of them")));
    }
    if input.streets_only {
        parcels.blocks.clear();
    } else if parcels.blocks.is_empty() {
        warnings
            .push(Warning::new("noBlocks", "No land lies along a street; give streets, or a pattern that grows them."));
    }
    paving.extend(all_squares.iter().cloned().chain(parcels.paved));

    let wall = circuit.as_ref().map(|circuit| circuit.wall(&streets));
    let mains = streets.iter().enumerate().filter(|(_, street)| street.rank == StreetRank::Main);
    let mut exits: Vec<Segment> = Vec::new();
    for (index, street) in mains {
        // A given road may end anywhere, and leads away only from the edge.
        let leaves = |tip: &Segment| {
            let depth = site.boundary.depth(tip.b);
            let is_grown = index >= given || street.fixed && street.level == 0 && depth > -OVERSHOOT;
            is_grown || has_countryside && depth.abs() < AT_THE_EDGE
        };
        exits.extend(street.tips().into_iter().filter(|tip| nodes.arms(tip.b).len() == 1 && leaves(tip)));
    }
    let entrances: Vec<Point> = match &wall {
        Some(wall) => wall.gates.iter().map(|gate| gate.at - gate.direction * 14.0).collect(),
        None => exits.iter().map(|exit| exit.b.lerp(site.center, 0.25)).collect(),
    };
    let wall_line = circuit.as_ref().map(|circuit| &circuit.line);
    let setting = blocks::Setting { site: &site, entries: &entries, wall: wall_line, squares: &squares, entrances };
    let (blocks, districts) = blocks::settle(input, &setting, parcels.blocks, &mut warnings)?;

    let (frame, world) = (site.frame, |point| site.frame.to_world(point));
    let exactly = |point| site.to_world_exactly(point);
    streets.iter_mut().flat_map(|street| &mut street.path).for_each(|point| *point = exactly(*point));
    let (fields, exits) = if has_countryside { (parcels.fields, exits) } else { Default::default() };
    Ok(Town {
        streets,
        squares: all_squares.iter().map(|square| Land::from(square.map(world))).collect(),
        square_points: square_points.into_iter().map(exactly).collect(),
        wall: wall.map(|wall| wall.placed(frame)),
        boundary: site.boundary.map(exactly).outer,
        center: world(site.center),
        districts,
        blocks,
        warnings,
        ground: Ground { frame, key: site.key, paving, tracks, fields, exits },
        extras: input.extras.clone(),
    })
}

fn apart(streets: &[TownStreet], nodes: &Nodes) -> Option<Warning> {
    let groups = nodes.groups(streets.len()).into_iter().enumerate().filter(|(street, first)| street == first).count();
    (groups > 1).then(|| Warning::new("streetsApart", format!("The streets form {groups} groups that do not meet.")))
}
