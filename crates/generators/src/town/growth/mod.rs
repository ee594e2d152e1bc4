//! Grows streets: main streets first, then one across each sector that is too large, until all are blocks.
//!
//! Every new street starts on an older one, so the network is connected however crooked the boundary is.
//! A pattern only proposes main streets and cuts.

mod banks;
mod closes;
mod grid;
mod loose_ends;
mod organic;
mod radial;
mod suburban;
mod winding;

use super::{
    StreetPattern, StreetRank, TownContext, TownModel, TownStreet,
    density::Density,
    junctions,
    network::{Nodes, StreetIndex, segment},
    sector::{Crosscut, Sector},
    territory::{Territory, outwardness, radius_of},
    waterfront::{PAST_BOUNDARY, Waterfront},
};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, boolean, cut, grid::Grid, inset, outset, ring},
    options::Range,
    random::Key,
    theme::Streetscape,
};

/// Room for a town of the largest radius and the usual size of block, in any pattern: some 200,000 buildings.
pub const MOST_BLOCKS: usize = 16_000;
/// Metres inside the boundary at which sectors end, so that every street that reaches it closes one.
const INSIDE: f64 = 0.2;
/// The same for the banks of water, where it is little enough for a street that ends there to be joined to theirs.
const SHORT_OF_BANK: f64 = 0.015;
/// The least girth that a new street may leave on either side, as a share of the short side asked for: between streets,
/// and at the edge of the town. Anything thinner is a sliver.
const LEAST_GIRTH: f64 = 0.3;
const LEAST_OPEN_GIRTH: f64 = 0.12;
/// Metres across the widest street that fits along a bank or inside a wall.
const WIDEST_HEMMED_IN: f64 = 7.5;
/// Metres by which the main streets of the smallest town are narrower, and its radius for each metre of that won back.
const NARROWER_MAIN: f64 = 4.0;
const RADIUS_PER_METRE: f64 = 55.0;

pub struct Growth<'a> {
    territory: &'a Territory,
    /// The land inside the wall, if there is one.
    built_up: &'a Polygon,
    wall: Option<&'a Polygon>,
    waterfront: &'a Waterfront,
    design: &'a Streetscape,
    density: Density,
    size: Range,
    /// Where streets end, for others to carry on from.
    junctions: Vec<Point>,
    near_junctions: Grid,
}

/// Adds the streets of the town's pattern, if it has one. The streets are joined before and after.
pub fn grow_streets(context: &TownContext, model: &mut TownModel) -> Result<()> {
    let territory = &context.territory;
    if !territory.grows() {
        return Ok(());
    }
    let size = context.input.block_size;
    let streets = &mut model.streets;
    let expected = (territory.boundary.area() / (size.min * size.max) * 1.3) as usize;
    if expected > MOST_BLOCKS {
        let reason =
            format!("gives some {expected} blocks; the limit is {MOST_BLOCKS}. Use larger blocks or less land");
        return Err(Error::too_large("blockSize", reason));
    }
    let built_up = context.built_up();
    let (wall, waterfront) = (context.wall_line(), &context.waterfront);
    let near_junctions = Grid::new(50.0, 2 * expected);
    let mut growth = Growth {
        territory,
        built_up,
        wall,
        waterfront,
        design: &context.theme.street,
        density: context.density,
        size,
        junctions: Vec::new(),
        near_junctions,
    };
    if !streets.iter().any(|street| street.rank == StreetRank::Main && street.level == 0) {
        streets.extend(growth.main_streets());
    }
    let lanes = context.circuit.iter().flat_map(|circuit| waterfront.banks.ring_runs(&circuit.lane.outer, false));
    streets.extend(lanes.map(|line| growth.narrow_street(line, StreetRank::Lane)));
    streets.extend(growth.bank_streets());
    junctions::join(streets)?;
    let extensions = loose_ends::extensions(streets, model.given_streets, &territory.boundary);
    streets.extend(extensions.into_iter().filter_map(|street| growth.up_to_bank(street)));
    junctions::join(streets)?;
    streets.extend(loose_ends::spokes(&growth.sectors(streets), growth.design.widths));
    junctions::join(streets)?;

    let index = StreetIndex::of(streets);
    Nodes::of(streets).junctions().for_each(|node| growth.add_junction(node.at));
    let is_street =
        |at| index.near_point(at, 0.0).into_iter().any(|it| segment(streets, it).distance(at) < INSIDE / 2.0);
    let sector = |shape: Polygon| Sector {
        streets: ring::edges(&shape.outer).map(|edge| is_street(edge.middle())).collect(),
        ring: shape.outer,
    };
    let is_inside = |shape: &Polygon| shape.place_for_circle(2.0).is_some_and(|at| built_up.contains(at));
    let sectors: Vec<Sector> = growth.sectors(streets).into_iter().filter(is_inside).map(sector).collect();
    match territory.pattern {
        StreetPattern::Suburban => suburban::fill(&mut growth, sectors, streets)?,
        _ => growth.divide(sectors, streets)?,
    }
    if !waterfront.is_empty() {
        streets.extend(growth.more_bridges(streets));
        junctions::join(streets)?;
        growth.drop_stranded(streets, model.given_streets);
    }
    Ok(())
}

impl Growth<'_> {
    /// Cuts sectors in two until all are blocks.
    fn divide(&mut self, mut pending: Vec<Sector>, streets: &mut Vec<TownStreet>) -> Result<()> {
        let first_cut = streets.len();
        // All sectors of one size before any smaller one, so that the long streets are there for the short ones to meet.
        while !pending.is_empty() {
            for sector in std::mem::take(&mut pending) {
                let Some((cut, rank)) = self.cut(&sector) else { continue };
                pending.extend(sector.halves(&cut, true));
                [cut.chord().a, cut.chord().b].into_iter().for_each(|end| self.add_junction(end));
                streets.push(self.street(cut.path, rank));
            }
        }
        junctions::join(streets)?;
        loose_ends::prune(streets, first_cut, 0.9 * self.size.max, self.design);
        Ok(())
    }

    fn street(&self, path: Vec<Point>, rank: StreetRank) -> TownStreet {
        TownStreet::grown(path, rank, self.design.widths)
    }

    /// One that runs along a bank or a wall.
    fn narrow_street(&self, path: Vec<Point>, rank: StreetRank) -> TownStreet {
        let street = self.street(path, rank);
        TownStreet { width: street.width.min(WIDEST_HEMMED_IN), ..street }
    }

    /// The dry land between the streets. The banks are its edge, where the streets along them run.
    fn sectors(&self, streets: &[TownStreet]) -> Vec<Polygon> {
        let lines: Vec<Vec<Point>> = streets.iter().filter(|it| it.level >= 0).map(|it| it.path.clone()).collect();
        let mut land = inset::uniform(&self.territory.boundary, INSIDE);
        if self.waterfront.is_empty() {
            return land.iter().flat_map(|land| boolean::slice(land, &lines)).collect();
        }
        // Ending a hair short of the banks lets every street that reaches one close a sector.
        let beyond = |bank: &Polygon| outset::by_edge(bank, &vec![SHORT_OF_BANK; bank.edges().count()]);
        land = boolean::difference(&land, &self.waterfront.banks.shapes.iter().filter_map(beyond).collect::<Vec<_>>());
        // An edge has a street along all of it or none, so it needs a corner where one ends.
        let ends: Vec<Point> = streets.iter().flat_map(TownStreet::ends).collect();
        let with_ends = |sector: Polygon| {
            let on_edge = |&end: &Point| {
                sector.edges().find(|edge| edge.distance(end) < 2.0 * SHORT_OF_BANK).map(|edge| edge.nearest(end))
            };
            let on_banks = ends.iter().filter(|&&end| self.waterfront.banks.nearest_edge(end, SHORT_OF_BANK).is_some());
            let is_new = |at: &Point| sector.outer.iter().all(|corner| corner.distance(*at) > 1.0);
            cut::weld(&sector, &on_banks.filter_map(on_edge).filter(is_new).collect::<Vec<_>>())
        };
        land.iter().flat_map(|land| boolean::slice(land, &lines)).map(with_ends).collect()
    }

    fn main_streets(&self) -> Vec<TownStreet> {
        let (center, boundary) = (self.territory.center, &self.territory.boundary);
        let farthest = boundary.outer.iter().map(|corner| corner.distance(center)).fold(0.0, f64::max) + 50.0;
        let farthest = farthest + if self.waterfront.is_empty() { 0.0 } else { PAST_BOUNDARY };
        let lines = match self.territory.pattern {
            StreetPattern::Grid => grid::main_streets(self, farthest),
            StreetPattern::Radial => radial::main_streets(self, farthest),
            StreetPattern::Suburban => suburban::main_streets(self, farthest),
            _ => organic::main_streets(self, farthest),
        };
        let count = lines.len();
        let may_wind = self.territory.land.is_some() && self.territory.pattern != StreetPattern::Grid;
        let lines = lines.into_iter().map(|line| if may_wind { winding::wound(self, line, count) } else { line });
        let lines = lines.map(|line| if self.waterfront.is_empty() { line } else { self.over_water(line) });
        let as_far_as_the_boundary = |line: Vec<Point>| {
            let widths = self.design.widths;
            let width = (widths.main - NARROWER_MAIN + self.radius() / RADIUS_PER_METRE).round();
            let width = width.max(widths.street).min(widths.main);
            let mut street = TownStreet { width, ..self.street(line, StreetRank::Main) };
            let leaves = street.segments().enumerate().find_map(|(step, piece)| {
                let (_, distance) = cut::first_hit(piece.a, piece.direction(), boundary.edges())?;
                (distance <= piece.length() + 0.02).then(|| (step, piece.a + piece.direction() * distance))
            });
            if let Some((step, end)) = leaves {
                let beyond: Vec<Point> = street.path.splice(step + 1.., [end]).collect();
                if let Some(onward) = self.over_moat(end, &beyond) {
                    street.path.splice(step + 1.., onward);
                }
            }
            // One that does not leave the town has stopped at the water.
            (leaves.is_some() || !self.waterfront.is_empty()).then_some(street)
        };
        lines.filter(|line| line.len() > 1).filter_map(as_far_as_the_boundary).collect()
    }

    fn cut(&self, sector: &Sector) -> Option<(Crosscut, StreetRank)> {
        if self.territory.is_too_steep(&sector.ring) {
            return None;
        }
        let middle = sector.shape().centroid();
        let (cut, rank) = match self.territory.pattern {
            StreetPattern::Grid => grid::cut(self, sector, middle),
            StreetPattern::Radial => radial::cut(self, sector, middle),
            _ => organic::cut(self, sector, middle),
        }?;
        let is_rural = self.design.rustic && self.looseness(cut.chord().middle()) > super::districts::RURAL;
        Some((cut, if is_rural && rank >= StreetRank::Lane { StreetRank::Path } else { rank }))
    }

    /// Whether a cut starts or ends on a street, and leaves no sliver.
    fn allows(&self, sector: &Sector, cut: &Crosscut) -> bool {
        let is_stout = |half: &Sector| {
            half.girth() >= self.size.min * if half.is_enclosed() { LEAST_GIRTH } else { LEAST_OPEN_GIRTH }
        };
        (sector.streets[cut.from] || sector.streets[cut.to]) && sector.halves(cut, true).iter().all(is_stout)
    }

    /// The longest stretch of a line that makes a street.
    fn cut_along(&self, sector: &Sector, line: &[Point]) -> Option<Crosscut> {
        let allowed = sector.cuts_along(line).into_iter().filter(|cut| self.allows(sector, cut));
        allowed.max_by(|a, b| a.chord().length().total_cmp(&b.chord().length()))
    }

    fn looseness(&self, at: Point) -> f64 {
        self.density.looseness(
            outwardness(self.built_up, self.territory.center, at),
            self.radius(),
            self.wall.is_some(),
        )
    }

    fn radius(&self) -> f64 {
        radius_of(self.built_up)
    }

    /// The key of a sector follows from its place, so a change elsewhere does not redraw it.
    fn key_at(&self, at: Point) -> Key {
        self.territory.key.with("growth").at(at)
    }

    fn add_junction(&mut self, at: Point) {
        self.junctions.push(at);
        self.near_junctions.add((at, at));
    }
}
