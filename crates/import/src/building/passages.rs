//! Cuts the ways that a map leads through buildings out of their ground floors: archways, closes and arcades.

use frontage_generators::{
    geometry::{Polygon, boolean, grid::Grid},
    plan::Library,
};
use serde_json::{Value, json};

use super::shell_of;
use crate::{
    ImportLayer,
    entries::Job,
    mending::{mended, set_polygon, widened},
    open_land::band,
    tally::Tally,
};

/// Metres across a way that no tag measures: one for carts, an arcade, and one for people on foot.
const ARCHWAY: f64 = 3.4;
const ARCADE: f64 = 3.2;
const CLOSE: f64 = 1.9;
/// Metres across the narrowest and the widest.
const WIDTHS: [f64; 2] = [1.6, 12.0];
/// Metres across the narrowest piece of a ground floor that is left standing beside one.
const NARROWEST_REST: f64 = 1.8;
/// Metres that a way must reach into a footprint. Less is a wall that it only runs along.
const LEAST_CUT: f64 = 0.7;
/// Metres by which a cut overshoots the walls, so that it leaves no skin across its ends.
const OVERSHOOT: f64 = 0.1;
const MOST_CUTS: usize = 5;
/// Metres across a cell of the index.
const CELL: f64 = 60.0;

pub struct Passages {
    /// The land that each segment takes.
    pieces: Vec<Polygon>,
    index: Grid,
}

impl Passages {
    pub fn of(job: &Job) -> Self {
        let mut pieces = Vec::new();
        for shape in job.shapes_of(&[ImportLayer::Streets, ImportLayer::Paths]) {
            let tags = &shape.tags;
            let is_arcade = tags.has("covered tunnel", "arcade colonnade");
            let is_on_ground = || {
                !tags.is_on("bridge")
                    && !tags.has("tunnel", "yes")
                    && tags.number("layer level").is_none_or(|it| it == 0.0)
            };
            if !(is_arcade || tags.has("tunnel", "building_passage") || tags.has("covered", "yes") && is_on_ground()) {
                continue;
            }
            let usual = match shape.layer {
                _ if is_arcade => ARCADE,
                Some(ImportLayer::Streets) => ARCHWAY,
                _ => CLOSE,
            };
            let width = tags.length("width").map_or(usual, |width| width.clamp(WIDTHS[0], WIDTHS[1]));
            pieces.extend(shape.parts.iter().flat_map(|part| band(&part[0], width)));
        }
        let mut index = Grid::new(CELL, pieces.len());
        pieces.iter().for_each(|piece| index.add(piece.bounds()));
        Self { pieces, index }
    }

    /// The entry with an open mass for each way through it. There is none if it has no such way, or cannot have one.
    pub fn cut(&self, entry: &Value, footprint: &Polygon, library: &Library, tally: &mut Tally) -> Option<Value> {
        let ways = boolean::union(self.index.near(footprint.bounds()).map(|index| &self.pieces[index]));
        let is_through =
            |way: &&Polygon| boolean::intersection([*way], [footprint]).iter().any(|it| it.holds_circle(LEAST_CUT));
        let ways: Vec<&Polygon> = ways.iter().filter(is_through).collect();
        if ways.is_empty() {
            return None;
        }
        // The strip between an arcade and the street goes too, and posts take its place.
        let rest = boolean::difference([footprint], ways.iter().copied());
        let scraps = rest.iter().filter(|piece| !piece.holds_circle(NARROWEST_REST)).map(|it| widened(it, OVERSHOOT));
        let scraps: Vec<Polygon> = scraps.collect();
        let open =
            boolean::intersection(&boolean::union(ways.into_iter().chain(&scraps)), [&widened(footprint, OVERSHOOT)]);
        let open = open.into_iter().filter(|it| it.holds_circle(LEAST_CUT)).flat_map(mended);

        let mut cut = entry.clone();
        let mut masses = entry["masses"].as_array().cloned().unwrap_or_else(|| vec![json!({})]);
        for outline in open.take(MOST_CUTS) {
            let mut mass = json!({ "to": 1, "open": true });
            set_polygon(&mut mass, "outline", &outline);
            masses.push(mass);
        }
        cut["masses"] = masses.into();
        match shell_of(&cut, library).map(|shell| shell.misfit) {
            Ok(None) => Some(cut),
            Ok(Some(_)) => {
                tally.change("building* whose passage leaves no room for a stair, to one that cannot be entered");
                Some(cut)
            }
            Err(_) => {
                tally.skip("passage* that could not be cut through a building");
                None
            }
        }
    }
}
