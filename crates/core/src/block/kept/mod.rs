//! What a block remembers between one generation and the next: its buildings, standing and hidden.
//!
//! A building is an id, a place and a kind. Its seed follows from the block's seed and its id, and all else from its
//! seed, so it takes about five bytes in a link. Only a locked building holds more.

mod addressed;
mod format;
mod lock;
mod nearest;

pub use addressed::Directory;

pub use lock::{FrontEnd, Lock, Surroundings};

use super::{BlockInput, plot::Plot, site::Site};
use crate::{
    Result,
    geometry::{Point, Polygon, TOUCH, ring, snap, snap_value},
    plan::BuildingInput,
    random::Key,
};

/// Metres to which a building's place is remembered.
const PLACE_STEP: f64 = 0.5;
/// Buildings remembered, at most: twice the lots of the largest block. The newest hidden ones are forgotten first.
const MOST_RESIDENTS: usize = 20_000;

pub struct Kept {
    /// The high half of the key of the block's seed.
    seed: u32,
    anchor: Anchor,
    /// The buildings, by rising id.
    pub residents: Vec<Resident>,
    /// For each plot, the house of its address, if the block goes by addresses and not by the nearest earlier house.
    addressed: Option<Vec<Option<Resident>>>,
    /// What `assign` last returned.
    housed: Vec<Option<usize>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Resident {
    pub id: u32,
    /// Where it last stood.
    place: Point,
    pub seed: u32,
    /// What the mix made it, once it has stood on a lot without a rule.
    pub kind: Option<&'static str>,
    hidden: bool,
    pub lock: Option<Lock>,
    /// The point of the edit that locks it: it takes the lot there, and no other.
    claim: Option<Point>,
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
    fn new(seed: u32, anchor: Anchor, residents: Vec<Resident>) -> Self {
        Self { seed, anchor, residents, addressed: None, housed: Vec::new() }
    }

    /// The earlier buildings that the input still wants, in the site's coordinates.
    pub fn read(input: &BlockInput, site: &Site) -> Result<Self> {
        let (seed, outline) = ((input.seed.key().0 >> 32) as u32, &site.outline);
        let perimeter = ring::perimeter(&outline.outer);
        let anchor = Anchor { origin: site.frame.origin, heading: snap(outline.centroid()), perimeter };
        let Some(text) = &input.kept else { return Ok(Self::new(seed, anchor, Vec::new())) };
        let Self { seed: old_seed, anchor: old_anchor, mut residents, .. } = format::decode(text)?;
        let moved = |point: Point| old_anchor.carry(point, anchor);
        let locks: Vec<Point> =
            input.edits.iter().filter(|edit| edit.locked).map(|edit| site.frame.to_local(edit.at.0)).collect();
        for resident in &mut residents {
            resident.place = moved(resident.place);
            // A slight change of shape can pass for a turn. The lock's edit tells them apart, since a turn moves it.
            let unmoved = |point: Point| snap(point + (old_anchor.origin - anchor.origin));
            let lock = resident.lock.take().map(|lock| match &lock.surroundings {
                Some(before) if locks.iter().any(|at| at.distance(unmoved(before.at)) < TOUCH / 2.0) => {
                    lock.moved(unmoved)
                }
                _ => lock.moved(moved),
            });
            resident.claim =
                lock.as_ref().and_then(|lock| locks.iter().copied().find(|&at| lock.lot.depth(at) >= -TOUCH));
            resident.lock = lock.zip(resident.claim).map(|(lock, at)| lock.claimed_at(at));
        }
        if old_seed != seed {
            for at in locks {
                spare(&mut residents, at);
            }
            residents.retain(|resident| resident.claim.is_some());
        }
        Ok(Self::new(seed, anchor, residents))
    }

    /// For each fit plot, the index of its resident: a locked one, else that of its address or the nearest that is
    /// free, else a new one.
    pub fn assign(&mut self, plots: &[Plot]) -> Vec<Option<usize>> {
        let places: Vec<Point> = plots.iter().map(|plot| on_step(plot.face.house_site())).collect();
        let mut housed: Vec<Option<usize>> = vec![None; plots.len()];
        for (index, resident) in self.residents.iter().enumerate() {
            let Some(claim) = resident.claim else { continue };
            let vacant = |&plot: &usize| housed[plot].is_none() && plots[plot].fit && plots[plot].holds(claim);
            if let Some(plot) = (0..plots.len()).find(vacant) {
                housed[plot] = Some(index);
            }
        }
        match &self.addressed {
            Some(houses) => addressed::move_in(houses, &mut self.residents, &mut housed),
            None => nearest::pair(plots, &places, &self.residents, &mut housed),
        }
        self.residents.iter_mut().for_each(|resident| resident.hidden = true);
        for (plot, home) in housed.iter_mut().enumerate().filter(|(plot, _)| plots[*plot].fit) {
            let index = *home.get_or_insert_with(|| self.add());
            (self.residents[index].place, self.residents[index].hidden) = (places[plot], false);
        }
        self.housed.clone_from(&housed);
        housed
    }

    pub fn write(mut self) -> String {
        if self.addressed.is_some() {
            self.residents.retain(|resident| resident.lock.is_some());
        }
        let mut surplus = self.residents.len().saturating_sub(MOST_RESIDENTS);
        while surplus > 0
            && let Some(index) = self.residents.iter().rposition(|each| each.hidden)
        {
            self.residents.remove(index);
            surplus -= 1;
        }
        format::encode(&self)
    }

    fn add(&mut self) -> usize {
        let id = self.residents.last().map_or(1, |last| last.id + 1);
        self.residents.push(self.newcomer(id));
        self.residents.len() - 1
    }

    fn newcomer(&self, id: u32) -> Resident {
        let seed = usual_seed(self.seed, id);
        Resident { id, place: Point::ZERO, seed, kind: None, hidden: false, lock: None, claim: None }
    }
}

impl Resident {
    pub fn lock_in(&mut self, lot: &Polygon, options: &BuildingInput, inset: f64) {
        let options = BuildingInput { seed: None, ..options.clone() };
        self.lock.get_or_insert_with(|| Lock {
            lot: lot.clone(),
            options,
            inset: snap_value(inset),
            surroundings: None,
        });
    }
}

impl Anchor {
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
fn spare(residents: &mut [Resident], at: Point) {
    if residents.iter().flat_map(|each| &each.lock).all(|lock| lock.lot.depth(at) < -TOUCH) {
        let standing = residents.iter_mut().filter(|each| !each.hidden && each.claim.is_none());
        let nearest = standing.min_by(|a, b| a.place.distance_squared(at).total_cmp(&b.place.distance_squared(at)));
        nearest.into_iter().for_each(|resident| resident.claim = Some(at));
    }
}

fn usual_seed(block: u32, id: u32) -> u32 {
    (Key(block.into()).nth(id.into()).0 >> 32) as u32
}

fn on_step(point: Point) -> Point {
    (point / PLACE_STEP).round() * PLACE_STEP
}
