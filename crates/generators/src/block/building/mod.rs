//! Puts a building on each lot: its footprint, its kind, and what each of its walls faces.

mod buildable;
mod bulk;
mod footprint;
mod locked;
mod mix;
mod model;
mod options;
mod standing;
mod trim;
mod walls;

pub use options::{Fallback, Finished, check};
pub use walls::party as party_walls;

use super::{
    BlockInput, MeshBakeStrategy, Zoning,
    kept::{self, Record, Surroundings, Terms},
    plot::Plot,
    region::{Region, box_of, meet},
    tract::Tract,
};
use crate::{
    Result,
    geometry::{
        Frame, Point, Polygon, Position, Segment,
        input::{positions, read_ring},
        ring, snap_value,
    },
    options::is_default,
    plan::{BuildingInput, KindChoice, Shape},
    random::Key,
    theme::{self, HouseSiting, KindShare, Theme},
};
use buildable::Buildable;
use bulk::Fitter;
use footprint::Footprint;
use standing::{Site, Standing};

/// The greatest floor-area ratio that a zoning can have.
const MOST_RATIO: f64 = 60.0;

/// A building whose neighbours are not yet known.
pub struct Proposal {
    options: BuildingInput,
    footprint: Footprint,
    buildable: Buildable,
    key: Key,
    terms: Terms,
    /// How it would sit without the shape that it is asked to have.
    plain_siting: HouseSiting,
    lot_area: f64,
    /// Something was asked of it that its lot may not hold.
    forced: bool,
    /// An edit has set its storeys or its height, which no limit then changes.
    is_sized_by_hand: bool,
    /// Its kind came from the mix.
    is_mixed: bool,
    lit_walls: Vec<Segment>,
    /// What stood round it when it was locked, if it still stands as it did then.
    pub held: Option<Surroundings>,
}

impl Proposal {
    /// Infill would stand in a side set-back, or cover land that a limit keeps open.
    pub fn takes_infill(&self) -> bool {
        let Terms { siting, zoning } = &self.terms;
        let stands_free = zoning.side.unwrap_or(siting.side) > 0.0 || siting.width.is_some();
        !stands_free && zoning.max_coverage.is_none()
    }
}

pub struct BuildingPlacer<'a> {
    input: &'a BlockInput,
    theme: &'a Theme,
    /// That of the block, with a target that makes up for the land on which nothing can stand.
    zoning: Zoning,
    frame: Frame,
    /// Edges of the block against which a neighbour may stand.
    closed: Vec<Segment>,
    landmarks_left: usize,
    /// Where the newest landmark stands.
    landmark: Option<Point>,
}

impl<'a> BuildingPlacer<'a> {
    /// The landmarks among `records`, which are those of the lots, count towards the block's share.
    pub fn new<'r>(
        input: &'a BlockInput,
        theme: &'a Theme,
        tract: &Tract,
        plots: &[Plot],
        records: impl Iterator<Item = &'r Record> + Clone,
    ) -> Self {
        let standing = records.clone().filter(|record| record.kind.is_some_and(|kind| theme.is_landmark(kind))).count();
        let landmarks_left = records.count().div_ceil(mix::LOTS_PER_LANDMARK).saturating_sub(standing);
        let closed = tract.islands.iter().flat_map(|island| island.closed_edges()).collect();
        let area = |all: bool| plots.iter().filter(|plot| all || plot.fit).map(|plot| plot.region.area).sum::<f64>();
        let scaled = |ratio: f64| snap_value(ratio * area(true) / area(false)).min(MOST_RATIO);
        let zoning =
            Zoning { target_floor_area_ratio: input.zoning.target_floor_area_ratio.map(scaled), ..input.zoning };
        Self { input, theme, zoning, frame: tract.frame, closed, landmarks_left, landmark: None }
    }

    /// Chooses a building, and notes the choice in its record. It stands back from `lit_walls`, which are those of
    /// locked neighbours. None when the insets, the limits or the lot's own shape leave no room.
    pub fn propose(&mut self, plot: &Plot, record: &mut Record, lit_walls: Vec<Segment>) -> Option<Proposal> {
        self.propose_as_locked(plot, record).or_else(|| self.propose_on(&plot.region, plot, record, lit_walls, None))
    }

    /// The options of the zoning that leave a lot without a building.
    pub fn limits_at_fault(&self, plot: &Plot, record: &Record) -> Vec<&'static str> {
        self.site(&plot.region, plot, record, &[]).limits_at_fault(&self.theme.siting)
    }

    fn site<'r>(&self, region: &'r Region, plot: &Plot, record: &Record, lit_walls: &[Segment]) -> Site<'r> {
        let key = Key(record.seed.into());
        let (inset, zoning) = match &record.lock {
            Some(lock) => (lock.inset, lock.terms.as_ref().map(|terms| terms.zoning).unwrap_or_default()),
            None => {
                let rules = &self.input.building_rules;
                let rule = rules.iter().any(|rule| !is_default(&rule.zoning));
                let rule = rule.then(|| options::rule_for(rules, region.frontage, key).0).flatten();
                (self.input.default_edge_inset, rule.map_or(self.zoning, |rule| rule.zoning.within(self.zoning)))
            }
        };
        let insets = lit_walls.iter().map(locked::light_gap).chain(plot.insets.iter().copied()).collect();
        Site { region, inset, insets, zoning, key }
    }

    fn propose_on(
        &mut self,
        region: &Region,
        plot: &Plot,
        record: &mut Record,
        lit_walls: Vec<Segment>,
        held: Option<Surroundings>,
    ) -> Option<Proposal> {
        let site = self.site(region, plot, record, &lit_walls);
        let Site { key, zoning, .. } = site;
        if !zoning.leaves_a_storey() {
            return None;
        }
        let mut options = match &record.lock {
            Some(lock) => lock.options.clone(),
            None => options::from_rules(&self.input.building_rules, region.frontage, key),
        };
        let edited =
            |building| plot.changes.iter().fold(building, |so_far, change| options::overridden(&so_far, change));
        let is_mixed = held.as_ref().map_or(options.kind.is_none(), |held| held.is_mixed);
        let asked = edited(BuildingInput { kind: options.kind.clone().filter(|_| !is_mixed), ..options.clone() });
        let is_sized = |it: &BuildingInput| {
            it.asked_storeys().is_some() || it.height.is_some() || !it.masses.is_empty() || it.layout.is_some()
        };
        let forced = asked.kind.is_some() || asked.shape.is_some() || asked.footprint.is_some() || is_sized(&asked);

        let mut drawn = None;
        if options.kind.is_none() {
            let (kind, standing) = self.mixed(&site, record)?;
            options.kind = Some(kind.into());
            let share = self.theme.kinds.iter().chain(&self.theme.landmarks).find(|share| share.kind == kind);
            if let Some(share) = share.filter(|_| !forced && !zoning.limits_bulk()) {
                mix::vary(&mut options, share, &standing.footprint, key);
            }
            drawn = Some((standing, self.theme.siting_of(Some(kind), false)));
        }
        if let Some(kind) = options.kind.as_ref().filter(|_| record.lock.is_none() && options.style.is_none()) {
            options.style = self.theme.style_for(kind, key, &self.input.library);
        }
        options.seed = Some(u64::from(record.seed).into());
        let unedited = plot.locked_at.map(|_| options.clone());
        let mut options = edited(options);
        // Rooms that were laid out by hand stay as they are.
        options.clearance = options.clearance.or(self.input.clearance.filter(|_| options.layout.is_none()));

        // A lock that has no terms is one of an old town.
        let theme = if record.lock.is_some() { theme::old_town() } else { self.theme };
        let locked_siting = record.lock.as_ref().and_then(|lock| Some(lock.terms.as_ref()?.siting.clone()));
        let siting_with = |shape| locked_siting.clone().unwrap_or_else(|| siting_of(theme, &options, shape).clone());
        let plain_siting = siting_with(None);
        let terms = Terms { siting: siting_with(options.shape), zoning };
        let Standing { buildable, footprint } = match (&options.footprint, drawn) {
            (Some(outer), _) => {
                let buildable = site.buildable(&terms.siting, 0.0)?;
                Standing { footprint: self.given_footprint(outer, &options.holes, &buildable)?, buildable }
            }
            (None, Some((standing, siting))) if *siting == terms.siting => standing,
            (None, _) => site.stand(&terms.siting)?,
        };
        if let Some(unedited) = unedited {
            let is_old_town = self.input.theme.is_none() && is_default(&zoning);
            record.set_lock(&plot.region.polygon, &unedited, site.inset, (!is_old_town).then(|| terms.clone()));
        }
        Some(Proposal {
            options,
            footprint,
            buildable,
            key,
            terms,
            plain_siting,
            lot_area: region.area,
            forced,
            is_sized_by_hand: plot.changes.iter().any(|change| is_sized(change)),
            is_mixed,
            lit_walls,
            held,
        })
    }

    /// The record's own kind if it suits this lot, and otherwise one from the mix.
    fn mixed(&mut self, site: &Site, record: &mut Record) -> Option<(&'a str, Standing)> {
        let theme = self.theme;
        let library = &self.input.library;
        let own_among = |shares: &'a [KindShare]| shares.iter().find(|share| Some(&*share.kind) == record.kind);
        let accepted = |share: &'a KindShare, usual: &Standing| {
            let own = theme.sitings.get(&share.kind).map(|siting| site.stand(siting));
            let standing = own.as_ref().map_or(Some(usual), Option::as_ref)?;
            mix::suits(share, &standing.footprint, library).then(|| (share.kind.as_str(), standing.clone()))
        };
        let (own_landmark, own_everyday) = (own_among(&theme.landmarks), own_among(&theme.kinds));
        let is_new = own_landmark.is_none() && own_everyday.is_none();
        let mut landmark = own_landmark.and_then(|share| accepted(share, &site.stand(&theme.grand_siting)?));
        if is_new
            && self.landmarks_left > 0
            && let Some(land) = site.buildable(&theme.grand_siting, 0.0)
            && mix::wants_landmark(&land, self.landmark, site.key)
            && let Some(grand) = site.stand(&theme.grand_siting)
        {
            landmark = mix::choose(&theme.landmarks, &grand.footprint, site.key, |share| accepted(share, &grand));
            if landmark.is_some() {
                self.landmarks_left -= 1;
                self.landmark = Some(land.streets[0].middle());
            }
        }
        let (kind, standing) = landmark.or_else(|| {
            let usual = site.stand(&theme.siting)?;
            let own = own_everyday.and_then(|share| accepted(share, &usual));
            let chosen =
                own.or_else(|| mix::choose(&theme.kinds, &usual.footprint, site.key, |it| accepted(it, &usual)));
            // Only a long, thin footprint suits nothing.
            Some(chosen.unwrap_or_else(|| (theme.fallback(usual.footprint.outline.area()), usual)))
        })?;
        if is_new {
            record.kind = kept::remembered_kind(kind);
        }
        Some((kind, standing))
    }

    /// An everyday kind for a footprint that is drawn already.
    fn everyday(&self, footprint: &Footprint, key: Key) -> &'a str {
        let suited = |share: &'a KindShare| mix::suits(share, footprint, &self.input.library).then_some(&*share.kind);
        mix::choose(&self.theme.kinds, footprint, key, suited).unwrap_or(self.theme.fallback(footprint.outline.area()))
    }

    fn given_footprint(&self, outer: &[Position], holes: &[Vec<Position>], buildable: &Buildable) -> Option<Footprint> {
        let read = |ring: &[Position]| read_ring(ring, self.frame, "").ok();
        let outline = Polygon::new(read(outer)?, holes.iter().map(|hole| read(hole)).collect::<Option<_>>()?);
        // However far back it stands, it faces the street.
        Some(Footprint { front: walls::fronts(&outline, &buildable.fronts, f64::INFINITY), outline })
    }

    /// The building as `planBuilding` takes it. `built` are all the lots that may have one, `own` among them.
    pub fn finish(&self, proposal: Proposal, own: &Region, built: &[&Region]) -> Result<Finished> {
        let Proposal { mut options, footprint, buildable, key, terms, plain_siting, lot_area, held, .. } = proposal;
        let Terms { siting, zoning } = terms;
        let placed = |options: BuildingInput, footprint: &Footprint| match &held {
            Some(held) => self.placed(options, footprint, &held.neighbours),
            None => self.placed(options, footprint, &self.neighbours(footprint.outline.bounds(), own, built)),
        };
        let is_drawn = options.footprint.is_none();
        let takes_shape = is_drawn && options.shape.is_none() && options.masses.is_empty() && !siting.shapes.is_empty();
        if takes_shape {
            options.shape = key.with("shape").stream().pick(&siting.shapes).copied();
        }
        if !proposal.forced && !takes_shape && !zoning.limits_bulk() && footprint.has_wall_for_stair() {
            let building = placed(options, &footprint);
            return Ok(Finished { building, shell: None, fallbacks: Vec::new() });
        }
        let plan = |options: &BuildingInput, footprint: &Footprint| {
            options::plannable(placed(options.clone(), footprint), self.everyday(footprint, key))
        };
        let most_area = zoning.largest_footprint(lot_area);
        let mut footprint = footprint;
        let mut finished = plan(&options, &footprint)?;
        // A footprint drawn deep for a named shape is too deep without it.
        if is_drawn
            && plain_siting != siting
            && finished.fallbacks.contains(&Fallback::Shape)
            && let Some(plain) = footprint::draw(&buildable, &plain_siting, zoning.depth, most_area, key)
        {
            options.shape = finished.building.shape;
            footprint = plain;
            finished = plan(&options, &footprint)?;
            finished.fallbacks.insert(0, Fallback::Shape);
        }
        if zoning.limits_bulk() {
            if !proposal.is_sized_by_hand {
                let resize = |area: f64| {
                    footprint::resized(&buildable, &siting, zoning.depth, area.min(most_area)).filter(|_| is_drawn)
                };
                finished =
                    Fitter { zoning, lot_area, options, footprint, plan: &plan, resize: &resize }.fit(finished)?;
            }
            finished.fallbacks.extend(bulk::limit_passed(&finished, zoning, lot_area).map(Fallback::PastLimit));
        }
        // Nobody asked for the theme's shape.
        finished.fallbacks.retain(|&fallback| !takes_shape || fallback != Fallback::Shape);
        Ok(finished)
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

fn siting_of<'t>(theme: &'t Theme, options: &BuildingInput, shape: Option<Shape>) -> &'t HouseSiting {
    let has_wings = shape.is_some_and(|shape| !matches!(shape, Shape::Footprint | Shape::Block));
    let kind = if let Some(KindChoice::Named(name)) = &options.kind { Some(name.as_str()) } else { None };
    theme.siting_of(kind, has_wings)
}
