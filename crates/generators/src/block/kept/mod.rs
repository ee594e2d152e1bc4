//! What a block remembers between one generation and the next: its buildings, standing and hidden.
//!
//! A building is an id, a place and a kind. Its seed follows from the block's seed and its id, and all else from its
//! seed, so it takes about five bytes in a link. Only a locked building holds more.

mod addressed;
mod format;
mod lock;
mod nearest;

use std::collections::BTreeMap;

pub use addressed::AddressBook;

pub use format::remembered_kind;
pub use lock::{FrontEnd, Lock, Surroundings, Terms};

use super::{BlockInput, plot::Plot, tract::Tract};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, TOUCH, ring, snap, snap_value},
    plan::{BuildingInput, kinds, styles},
    random::Key,
};

/// Metres to which a building's place is remembered.
const PLACE_STEP: f64 = 0.5;
/// Buildings remembered, at most: twice the lots of the largest block. The newest hidden ones are forgotten first.
const MOST_RECORDS: usize = 20_000;

pub struct Kept {
    /// The high half of the key of the block's seed.
    seed: u32,
    anchor: Anchor,
    /// The buildings, by rising id.
    pub records: Vec<Record>,
    /// For each plot, the house of its address, if the block goes by addresses and not by the nearest earlier house.
    addressed: Option<Vec<Option<Record>>>,
    /// What `assign` last returned.
    assigned: Vec<Option<usize>>,
}

/// What is remembered of one building.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: u32,
    /// Where it last stood.
    place: Point,
    pub seed: u32,
    /// What the mix made it, once it has stood on a lot without a rule.
    pub kind: Option<&'static str>,
    hidden: bool,
    pub lock: Option<Lock>,
    /// The point of the edit that locks it: it takes the lot there, and no other.
    locked_at: Option<Point>,
}

/// Enough of an outline to tell that it was moved or turned whole, and to take its buildings along.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Anchor {
    origin: Point,
    /// The vector from the first point to the centroid.
    heading: Point,
    perimeter: f64,
}

impl Kept {
    fn new(seed: u32, anchor: Anchor, records: Vec<Record>) -> Self {
        Self { seed, anchor, records, addressed: None, assigned: Vec::new() }
    }

    /// The earlier buildings that the input still wants, in the tract's coordinates.
    pub fn read(input: &BlockInput, tract: &Tract) -> Result<Self> {
        let seed = seed_of(input);
        let anchor = Anchor::of(tract);
        let Some(text) = &input.kept else { return Ok(Self::new(seed, anchor, Vec::new())) };
        let Self { seed: old_seed, anchor: old_anchor, mut records, .. } = format::decode(text)?;
        for BuildingInput { kind, style, .. } in records.iter().filter_map(|it| Some(&it.lock.as_ref()?.options)) {
            let kind = kind.iter().try_for_each(|kind| kinds::check(kind, &input.library));
            let both = kind.and_then(|()| style.iter().try_for_each(|style| styles::check(style, &input.library)));
            both.map_err(|error| Error::invalid("kept", format!("has a locked house that cannot be built: {error}")))?;
        }
        let moved = |point: Point| old_anchor.carry(point, anchor);
        let locks: Vec<Point> =
            input.edits.iter().filter(|edit| edit.locked).filter_map(|edit| edit.point_in(tract.frame)).collect();
        for record in &mut records {
            record.place = moved(record.place);
            // A slight change of shape can pass for a turn. The lock's edit tells them apart, since a turn moves it.
            let unmoved = |point: Point| snap(point + (old_anchor.origin - anchor.origin));
            let lock = record.lock.take().map(|lock| match &lock.surroundings {
                Some(before) if locks.iter().any(|at| at.distance(unmoved(before.at)) < TOUCH / 2.0) => {
                    lock.moved(unmoved)
                }
                _ => lock.moved(moved),
            });
            record.locked_at =
                lock.as_ref().and_then(|lock| locks.iter().copied().find(|&at| lock.lot.depth(at) >= -TOUCH));
            record.lock = lock.zip(record.locked_at).map(|(lock, at)| lock.with_point(at));
        }
        if old_seed != seed {
            for at in locks {
                lock_nearest(&mut records, at);
            }
            records.retain(|record| record.locked_at.is_some());
        }
        Ok(Self::new(seed, anchor, records))
    }

    /// Where a lock that names its lot by id finds the building, in the tract's coordinates. These are the buildings
    /// that would be lost without it: those that are locked already, and with a new seed all that stand.
    pub fn places_to_lock(input: &BlockInput, tract: &Tract) -> Result<BTreeMap<String, Point>> {
        let Some(earlier) = input.kept.as_deref().map(format::decode).transpose()? else { return Ok(BTreeMap::new()) };
        let anchor = Anchor::of(tract);
        let place = |record: &Record| {
            let at = match &record.lock {
                Some(lock) => lock.surroundings.as_ref().map_or_else(|| lock.lot.inner_point(), |before| before.at),
                None if earlier.seed != seed_of(input) && !record.hidden => record.place,
                None => return None,
            };
            Some((record.lot_id(), earlier.anchor.carry(at, anchor)))
        };
        Ok(earlier.records.iter().filter_map(place).collect())
    }

    /// For each fit plot, the index of its record: a locked one, else that of its address or the nearest that is
    /// free, else a new one.
    pub fn assign(&mut self, plots: &[Plot]) -> Vec<Option<usize>> {
        let places: Vec<Point> = plots.iter().map(|plot| on_step(plot.region.house_position())).collect();
        let mut assigned: Vec<Option<usize>> = vec![None; plots.len()];
        for (index, record) in self.records.iter().enumerate() {
            let Some(locked_at) = record.locked_at else { continue };
            let vacant = |&plot: &usize| assigned[plot].is_none() && plots[plot].fit && plots[plot].holds(locked_at);
            if let Some(plot) = (0..plots.len()).find(vacant) {
                assigned[plot] = Some(index);
            }
        }
        match &self.addressed {
            Some(houses) => addressed::assign(houses, &mut self.records, &mut assigned),
            None => nearest::pair(plots, &places, &self.records, &mut assigned),
        }
        self.records.iter_mut().for_each(|record| record.hidden = true);
        for (plot, slot) in assigned.iter_mut().enumerate().filter(|(plot, _)| plots[*plot].fit) {
            let index = *slot.get_or_insert_with(|| self.add());
            (self.records[index].place, self.records[index].hidden) = (places[plot], false);
        }
        self.assigned.clone_from(&assigned);
        assigned
    }

    pub fn write(mut self) -> String {
        if self.addressed.is_some() {
            self.records.retain(|record| record.lock.is_some());
        }
        let mut surplus = self.records.len().saturating_sub(MOST_RECORDS);
        while surplus > 0
            && let Some(index) = self.records.iter().rposition(|each| each.hidden)
        {
            self.records.remove(index);
            surplus -= 1;
        }
        format::encode(&self)
    }

    fn add(&mut self) -> usize {
        let id = self.records.last().map_or(1, |last| last.id + 1);
        self.records.push(self.new_record(id));
        self.records.len() - 1
    }

    fn new_record(&self, id: u32) -> Record {
        let seed = usual_seed(self.seed, id);
        Record { id, place: Point::ZERO, seed, kind: None, hidden: false, lock: None, locked_at: None }
    }
}

impl Record {
    pub fn lot_id(&self) -> String {
        format!("b{}", self.id)
    }

    pub fn set_lock(&mut self, lot: &Polygon, options: &BuildingInput, inset: f64, terms: Option<Terms>) {
        let options = BuildingInput { seed: None, ..options.clone() };
        self.lock.get_or_insert_with(|| Lock {
            lot: lot.clone(),
            options,
            inset: snap_value(inset),
            terms,
            surroundings: None,
        });
    }
}

impl Anchor {
    fn of(tract: &Tract) -> Self {
        let perimeter = ring::perimeter(&tract.outline.outer);
        Self { origin: tract.frame.origin, heading: snap(tract.outline.centroid()), perimeter }
    }

    /// A point of this outline, in the coordinates of a later one.
    fn carry(self, point: Point, later: Self) -> Point {
        let same = |a: f64, b: f64| (a - b).abs() < 0.02;
        let is_congruent = same(self.perimeter, later.perimeter) && same(self.heading.length(), later.heading.length());
        match (self.heading.try_normalize(), later.heading.try_normalize()) {
            _ if !is_congruent => snap(point + (self.origin - later.origin)),
            (Some(from), Some(to)) if from != to => snap(Point::new(from.dot(to), from.perp_dot(to)).rotate(point)),
            _ => point,
        }
    }
}

/// A lock that arrives together with a new seed has no lot on record yet, so it goes to the nearest building.
fn lock_nearest(records: &mut [Record], at: Point) {
    if records.iter().flat_map(|each| &each.lock).all(|lock| lock.lot.depth(at) < -TOUCH) {
        let standing = records.iter_mut().filter(|each| !each.hidden && each.locked_at.is_none());
        let nearest = standing.min_by(|a, b| a.place.distance_squared(at).total_cmp(&b.place.distance_squared(at)));
        nearest.into_iter().for_each(|record| record.locked_at = Some(at));
    }
}

fn seed_of(input: &BlockInput) -> u32 {
    (input.seed.key().0 >> 32) as u32
}

fn usual_seed(block: u32, id: u32) -> u32 {
    (Key(block.into()).nth(id.into()).0 >> 32) as u32
}

fn on_step(point: Point) -> Point {
    (point / PLACE_STEP).round() * PLACE_STEP
}
