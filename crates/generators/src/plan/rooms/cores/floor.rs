//! Lays out one floor round the corridors and the shafts that all floors share.

use super::{
    doors,
    filling::Filling,
    leftovers,
    plate::Plate,
    runs::{self, Run, Wanted},
    shafts::{Shaft, Sizes},
    tiles::{Role, SEAM, Spare, Tile, tidied},
    units::{Brief, Common, Unit},
    ways::{Corridor, Way},
};
use crate::{
    Warning,
    geometry::{Point, boolean},
    plan::{
        LayoutFloor,
        kinds::Core,
        rooms::{cell::Side, envelope::Envelope, weights::cheapest},
        shell::Shell,
    },
    random::Key,
};

/// Metres across the least piece of a corridor that is worth having.
const LEAST_CORRIDOR: f64 = 1.1;
/// In metres of walking: what it counts against the lobby that it is off the street, and against any way in that it
/// is from a courtyard.
const OFF_STREET: f64 = 200.0;
const FROM_COURT: f64 = 30.0;

/// What all the floors of a building share.
pub struct Planner<'a> {
    pub shell: &'a Shell,
    pub core: &'a Core,
    pub common: &'a Common,
    pub sizes: &'a Sizes,
    pub ways: &'a [Way],
    pub shafts: &'a [Shaft],
    pub key: Key,
    /// How many there are so far.
    pub dwellings: u32,
    pub warnings: Vec<Warning>,
}

impl<'a> Planner<'a> {
    /// The cellar's level is -1. None if some room gets no door.
    pub fn floor(
        &mut self,
        level: i32,
        plate: &Plate,
        brief: &Brief<'a>,
        envelopes: &[Envelope],
    ) -> Option<LayoutFloor> {
        let width = self.sizes.corridor;
        // The ways in part the runs of the ground floor, so that no room there is sure to be wide enough to overhang.
        let overhang = if level > 0 { brief.overhang() } else { 0.0 };
        let corridors: Vec<Corridor> = self.ways.iter().map(|way| way.on(plate, overhang)).collect();
        let mut spare = Spare(vec![plate.floor.clone()]);
        let mut tiles: Vec<Tile<'a>> = Vec::new();
        for corridor in &corridors {
            let pieces = spare.take(&corridor.strip(width));
            let (wide, scraps): (Vec<_>, Vec<_>) = pieces.into_iter().partition(|it| it.holds_circle(LEAST_CORRIDOR));
            tiles.extend(wide.into_iter().map(|piece| Tile::new(piece, &self.common.corridor, Role::Corridor)));
            spare.0.extend(scraps);
        }
        self.shafts.iter().for_each(|shaft| shaft.add_to(&mut tiles, &mut spare, self.common));
        let mut runs = [Wanted::InWing, Wanted::Lit, Wanted::Dark]
            .map(|wanted| runs::take(wanted, &corridors, width, plate, &mut spare))
            .concat();
        if level < 0 {
            runs.iter_mut().for_each(|run| run.outlook = None);
        } else if level == 0 {
            self.add_entrances(&mut runs, brief, &mut tiles)?;
        }

        let random = self.key.nth(level.unsigned_abs().into()).stream();
        let mut filling = Filling { brief, girth: self.sizes.girth, random };
        let (shares, missing) = filling.share_out(&runs);
        for (run, counted) in runs.iter().zip(&shares) {
            self.add_run(run, &filling.fill(run, counted), &mut tiles, &mut spare);
        }
        // What flats have left behind them in a deep floor, or what no unit fitted.
        for wanted in [Wanted::Lit, Wanted::Dark] {
            for run in runs::take(wanted, &corridors, width, plate, &mut spare) {
                let run = Run { outlook: None, ..run };
                self.add_run(&run, &filling.fill(&run, &[]), &mut tiles, &mut spare);
            }
        }
        missing.into_iter().for_each(|unit| self.warn_of(unit));
        let is_plain =
            |unit: &&Unit| level >= 0 && unit.hall.is_none() && unit.wants_light() && !unit.columns[0].street_door;
        let lit_room = brief.fillers.iter().find(is_plain).map(|unit| unit.columns[0]);
        leftovers::share_out(spare, &mut tiles, plate, (&self.common.store, lit_room), self.shell.clearance);
        let inner = doors::inner(&mut tiles, self.common, self.shell.clearance)?;
        // The end of a corridor may be the only part of the ground floor that reaches the street.
        if level != 0 || runs.iter().any(|run| run.outlook == Some(Side::Street)) {
            corridors.iter().for_each(|corridor| leftovers::shorten(corridor, &inner, &mut tiles));
        }
        self.written(level, tiles, &inner, brief, envelopes)
    }

    fn warn_of(&mut self, unit: &Unit) {
        let message = format!("{} breaks `count`: a floor has a place for too few", unit.columns[0].name);
        let warning = Warning::new("roomsShort", message);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The lobby on the street, near the first shaft, and a way out near each other one.
    fn add_entrances(&self, runs: &mut Vec<Run>, brief: &Brief<'a>, tiles: &mut Vec<Tile<'a>>) -> Option<()> {
        let exit = Unit::room(&self.common.exit);
        let first = self.shafts.first().map_or(self.ways[0].line.middle(), |shaft| shaft.front);
        self.add_entrance(&brief.lobby, first, OFF_STREET, runs, brief, tiles)?;
        for shaft in self.shafts.iter().skip(1) {
            // Without it, that stair is still reached by the corridor.
            self.add_entrance(&exit, shaft.front, 0.0, runs, brief, tiles);
        }
        Some(())
    }

    /// Cuts it from the run that is nearest to a point.
    fn add_entrance(
        &self,
        unit: &Unit<'a>,
        near: Point,
        off_street: f64,
        runs: &mut Vec<Run>,
        brief: &Brief,
        tiles: &mut Vec<Tile<'a>>,
    ) -> Option<()> {
        let girth = self.sizes.girth;
        let place = |(index, run): (usize, &Run)| {
            let side = match run.outlook? {
                Side::Street => 0.0,
                Side::Open => off_street,
                Side::Court => off_street * 2.0 + FROM_COURT,
                _ => return None,
            };
            let depth = run.depth_between(run.from, run.to);
            let wanted = unit.width(depth, girth);
            let width = wanted.max.min(run.length());
            let middle = run.frame.to_local(near).x.max(run.contact.0 + width / 2.0).min(run.contact.1 - width / 2.0);
            let mut from = (middle - width / 2.0).min(run.to - width).max(run.from);
            // It moves up to the end of the run, rather than leave a scrap there.
            let shortest = brief.shortest_run(depth, girth);
            let gaps = [from - run.from, run.to - width - from];
            let end = usize::from(gaps[1] < gaps[0]);
            if gaps[end] < shortest && run.overhangs()[end] <= SEAM {
                from = [run.from, run.to - width][end];
            }
            let is_whole = run.length() - width < shortest.min(width / 2.0);
            let (from, to) = if is_whole { (run.from, run.to) } else { (from, from + width) };
            let own =
                unit.tiles(run, [from, to], girth).filter(|own| doors::can_enter(own, tiles, self.shell.clearance))?;
            let walk = run.frame.to_world(Point::X * from.midpoint(to)).distance(near);
            Some((side + walk + OFF_STREET * (1.0 - width / wanted.min).max(0.0), (index, from, to, own)))
        };
        let (_, (index, from, to, own)) = cheapest(runs.iter().enumerate().filter_map(place))?;
        let run = runs.remove(index);
        let sides = [(run.from, from), (to, run.to)].into_iter().filter(|(from, to)| to - from > SEAM);
        runs.extend(sides.filter_map(|(from, to)| run.part(from, to)));
        let first = tiles.len();
        tiles.extend(own.into_iter().map(|tile| Tile { entry: tile.entry.map(|entry| first + entry), ..tile }));
        tiles[first].role = Role::Entrance;
        Some(())
    }

    /// What the units leave of the run is spare again.
    fn add_run(&mut self, run: &Run, placed: &[(&Unit<'a>, f64)], tiles: &mut Vec<Tile<'a>>, spare: &mut Spare) {
        let before = tiles.len();
        let mut from = run.from;
        for (index, &(unit, width)) in placed.iter().enumerate() {
            let to = from + width;
            // The chief room takes the corner of the building. Between the corners, flats mirror each other.
            let is_mirrored = match placed.len() {
                1 => run.is_outermost[1] && !run.is_outermost[0],
                count => index + 1 == count || index % 2 == 1,
            };
            let ends = if is_mirrored { [to, from] } else { [from, to] };
            let girth = self.sizes.girth;
            let own = unit.tiles(run, ends, girth).filter(|own| doors::can_enter(own, tiles, self.shell.clearance));
            from = to;
            let Some(own) = own else { continue };
            self.dwellings += u32::from(unit.is_dwelling);
            let dwelling = unit.is_dwelling.then_some(self.dwellings);
            let first = tiles.len();
            for tile in own {
                let role = if std::ptr::eq(tile.rule, &self.common.store) { Role::Store } else { tile.role };
                tiles.push(Tile { entry: tile.entry.map(|entry| first + entry), dwelling, role, ..tile });
            }
        }
        let shapes = || tiles[before..].iter().map(|tile| &tile.shape);
        if run.land.area() - shapes().map(|shape| shape.area()).sum::<f64>() > LEAST_CORRIDOR {
            spare.0.extend(tidied(boolean::difference([&run.land], shapes())));
        }
    }
}
