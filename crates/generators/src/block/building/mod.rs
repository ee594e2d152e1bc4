//! Puts a building on each lot: its footprint, its kind, and what each of its walls faces.

mod buildable;
mod footprint;
mod locked;
mod mix;
mod model;
mod options;
mod trim;
mod walls;

pub use options::{Fallback, Finished, check};
pub use walls::party as party_walls;

use super::{
    BlockInput, MeshBakeStrategy,
    kept::{Record, Surroundings},
    plot::Plot,
    region::{Region, box_of, meet},
    tract::Tract,
};
use crate::{
    Result,
    geometry::{
        Frame, Point, Polygon, Position, Segment,
        input::{positions, read_ring},
        ring,
    },
    plan::{BuildingInput, KindChoice, Shape},
    random::Key,
};
use buildable::Buildable;
use footprint::{Bulk, Footprint};

/// A building whose neighbours are not yet known.
pub struct Proposal {
    options: BuildingInput,
    footprint: Footprint,
    buildable: Buildable,
    key: Key,
    /// Something was asked of it that its lot may not hold.
    forced: bool,
    /// Its kind came from the mix.
    is_mixed: bool,
    lit_walls: Vec<Segment>,
    /// What stood round it when it was locked, if it still stands as it did then.
    pub held: Option<Surroundings>,
}

pub struct BuildingPlacer<'a> {
    input: &'a BlockInput,
    frame: Frame,
    /// Edges of the block against which a neighbour may stand.
    closed: Vec<Segment>,
    landmarks_left: usize,
    /// Where the newest landmark stands.
    landmark: Option<Point>,
}

impl<'a> BuildingPlacer<'a> {
    /// The landmarks among `records`, which are those of the lots, count towards the block's share.
    pub fn new<'r>(input: &'a BlockInput, tract: &Tract, records: impl Iterator<Item = &'r Record> + Clone) -> Self {
        let standing = records.clone().filter(|record| record.kind.is_some_and(mix::is_landmark)).count();
        let landmarks_left = records.count().div_ceil(mix::LOTS_PER_LANDMARK).saturating_sub(standing);
        let closed = tract.islands.iter().flat_map(|island| island.closed_edges()).collect();
        Self { input, frame: tract.frame, closed, landmarks_left, landmark: None }
    }

    /// Chooses a building, and notes the choice in its record. It stands back from `lit_walls`, which are those of
    /// locked neighbours. None when the insets, or the lot's own shape, leave no room.
    pub fn propose(&mut self, plot: &Plot, record: &mut Record, lit_walls: Vec<Segment>) -> Option<Proposal> {
        self.propose_as_locked(plot, record).or_else(|| self.propose_on(&plot.region, plot, record, lit_walls, None))
    }

    fn propose_on(
        &mut self,
        region: &Region,
        plot: &Plot,
        record: &mut Record,
        lit_walls: Vec<Segment>,
        held: Option<Surroundings>,
    ) -> Option<Proposal> {
        let key = Key(record.seed.into());
        let (mut options, inset) = match &record.lock {
            Some(lock) => (lock.options.clone(), lock.inset),
            None => {
                (options::from_rules(&self.input.building_rules, region.frontage, key), self.input.default_edge_inset)
            }
        };
        let insets: Vec<_> = lit_walls.iter().map(locked::light_gap).chain(plot.insets.iter().copied()).collect();
        let buildable = Buildable::of(region, inset, &insets)?;
        let edited =
            |building| plot.changes.iter().fold(building, |so_far, change| options::overridden(&so_far, change));
        let is_mixed = held.as_ref().map_or(options.kind.is_none(), |held| held.is_mixed);
        let asked = edited(BuildingInput { kind: options.kind.clone().filter(|_| !is_mixed), ..options.clone() });
        let forced = asked.kind.is_some()
            || asked.shape.is_some()
            || asked.asked_storeys().is_some()
            || asked.height.is_some()
            || !asked.masses.is_empty()
            || asked.footprint.is_some()
            || asked.layout.is_some();

        let mut footprint = None;
        if options.kind.is_none() {
            let (kind, drawn) = self.mixed(&buildable, record, key)?;
            options.kind = Some(kind.into());
            footprint = Some((drawn, if mix::is_landmark(kind) { Bulk::Grand } else { Bulk::House }));
        }
        options.seed = Some(u64::from(record.seed).into());
        if plot.locked_at.is_some() {
            record.set_lock(&plot.region.polygon, &options, inset);
        }
        let options = edited(options);

        let footprint = match (&options.footprint, footprint, bulk(&options)) {
            (Some(outer), ..) => self.given_footprint(outer, &options.holes, &buildable)?,
            (None, Some((footprint, drawn_as)), bulk) if drawn_as == bulk => footprint,
            (None, _, bulk) => footprint::draw(&buildable, bulk, key)?,
        };
        Some(Proposal { options, footprint, buildable, key, forced, is_mixed, lit_walls, held })
    }

    /// The record's own kind if it suits this lot, and otherwise one from the mix.
    fn mixed(&mut self, buildable: &Buildable, record: &mut Record, key: Key) -> Option<(&'static str, Footprint)> {
        let grand = || footprint::draw(buildable, Bulk::Grand, key);
        let landmark = match record.kind {
            Some(kind) if mix::is_landmark(kind) => {
                grand().filter(|drawn| mix::suits(kind, drawn)).map(|drawn| (kind, drawn))
            }
            None if self.landmarks_left > 0 && mix::wants_landmark(buildable, self.landmark, key) => {
                let chosen = grand().and_then(|drawn| Some((mix::landmark(&drawn, key)?, drawn)));
                if chosen.is_some() {
                    (self.landmarks_left, self.landmark) =
                        (self.landmarks_left - 1, Some(buildable.streets[0].middle()));
                }
                chosen
            }
            _ => None,
        };
        let (kind, footprint) = landmark.or_else(|| {
            let drawn = footprint::draw(buildable, Bulk::House, key)?;
            let own = record.kind.filter(|&kind| !mix::is_landmark(kind) && mix::suits(kind, &drawn));
            Some((own.unwrap_or_else(|| mix::everyday(&drawn, key)), drawn))
        })?;
        record.kind.get_or_insert(kind);
        Some((kind, footprint))
    }

    fn given_footprint(&self, outer: &[Position], holes: &[Vec<Position>], buildable: &Buildable) -> Option<Footprint> {
        let read = |ring: &[Position]| read_ring(ring, self.frame, "").ok();
        let outline = Polygon::new(read(outer)?, holes.iter().map(|hole| read(hole)).collect::<Option<_>>()?);
        // However far back it stands, it faces the street.
        Some(Footprint { front: walls::fronts(&outline, &buildable.fronts, f64::INFINITY), outline })
    }

    /// The building as `planBuilding` takes it. `built` are all the lots that may have one, `own` among them.
    pub fn finish(&self, proposal: Proposal, own: &Region, built: &[&Region]) -> Result<Finished> {
        let Proposal { options, footprint, buildable, key, forced, held, .. } = proposal;
        let placed = |options: BuildingInput, footprint: &Footprint| match &held {
            Some(held) => self.placed(options, footprint, &held.neighbours),
            None => self.placed(options, footprint, &self.neighbours(footprint.outline.bounds(), own, built)),
        };
        if !forced && footprint.has_wall_for_stair() {
            let building = placed(options, &footprint);
            return Ok(Finished { building, shell: None, fallbacks: Vec::new() });
        }
        let plannable = |options: &BuildingInput, footprint: &Footprint| {
            options::plannable(placed(options.clone(), footprint), mix::everyday(footprint, key))
        };
        let mut first = plannable(&options, &footprint)?;
        // A footprint drawn deep for a named shape is too deep without it.
        let plain = BuildingInput { shape: first.building.shape, ..options.clone() };
        let redraws = options.footprint.is_none() && bulk(&plain) != bulk(&options);
        let Some(footprint) = redraws.then(|| footprint::draw(&buildable, Bulk::House, key)).flatten() else {
            return Ok(first);
        };
        let second = plannable(&plain, &footprint)?;
        first.fallbacks.retain(|&fallback| fallback == Fallback::Shape);
        Ok(Finished { fallbacks: [first.fallbacks, second.fallbacks].concat(), ..second })
    }

    fn placed(&self, mut options: BuildingInput, footprint: &Footprint, neighbours: &[Segment]) -> BuildingInput {
        let (outline, world) = (&footprint.outline, |point| self.frame.to_world(point));
        let ends = |walls: &[Segment]| walls.iter().map(|wall| [wall.a, wall.b].map(world).map(Position)).collect();
        if options.front.is_empty() {
            options.front = ends(&footprint.front);
        }
        if options.party_walls.is_none() {
            let party = walls::spare_the_front(walls::party(outline, neighbours), &footprint.front);
            options.party_walls = (!party.is_empty()).then(|| ends(&party));
        }
        let placed = outline.map(world);
        options.footprint = Some(positions(&placed.outer));
        options.holes = placed.holes_anticlockwise().iter().map(|hole| positions(hole)).collect();
        options.shape.get_or_insert(Shape::Footprint);
        options.library = self.input.library.clone();
        options.bake = match self.input.mesh_bake_strategy {
            MeshBakeStrategy::PerBuilding => options.bake,
            strategy => Some(strategy == MeshBakeStrategy::ForceBakeAll),
        };
        options
    }

    /// The lines near a box against which a neighbour may stand.
    fn neighbours(&self, bounds: (Point, Point), own: &Region, built: &[&Region]) -> Vec<Segment> {
        let near = |other| meet(bounds, other, walls::PARTY_REACH);
        let neighbours = built.iter().filter(|&&other| !std::ptr::eq(other, own) && near(other.bounds));
        let mut lines: Vec<Segment> = self.closed.iter().copied().filter(|&line| near(box_of(line))).collect();
        for each in neighbours.flat_map(|other| other.polygon.rings()) {
            lines.extend(ring::edges(each).filter(|&line| near(box_of(line))).map(Segment::reversed));
        }
        lines
    }
}

fn bulk(options: &BuildingInput) -> Bulk {
    let has_wings = options.shape.is_some_and(|shape| !matches!(shape, Shape::Footprint | Shape::Block));
    let is_landmark = matches!(&options.kind, Some(KindChoice::Named(name)) if mix::is_landmark(name));
    if has_wings || is_landmark { Bulk::Grand } else { Bulk::House }
}
