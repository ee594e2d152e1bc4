//! Chooses houses and stands them along a street. Each leg is filled from its start, and then its houses are spread
//! so that the last one reaches its end.

use super::{
    Neighbour, RowInput,
    houses::House,
    street::{Leg, Mitre, Street},
};
use crate::{
    Result, Warning,
    geometry::{Point, Segment, TOUCH, bounds, convex, grid::Grid},
    model::{self, Model},
    random::Random,
};

pub const MOST_HOUSES: usize = 5000;
/// Metres from one try to the next, and how many tries a house has before another is chosen.
const STEP: f64 = 0.5;
const PATIENCE: u32 = 8;
/// Other houses that are tried for the last place of a leg.
const LAST_TRIES: u32 = 8;
/// Metres between any two houses, unless `spacing` asks for less.
const ELBOW_ROOM: f64 = 1.0;
/// House depths along the street within which a corner matters.
const MITRE_REACH: f64 = 5.0;
/// Metres that a leg's last house is moved at most, and halvings to find how far it can be.
const MOST_SLACK: f64 = 32.0;
const HALVINGS: u32 = 12;

#[derive(Clone, Copy)]
struct Stand<'a> {
    model: &'a Model,
    setback: f64,
    /// The distances along the street of its two front corners.
    from: f64,
    to: f64,
    corners: [Point; 4],
}

struct Placer<'a, 's> {
    input: &'s RowInput,
    street: &'s Street,
    stands: Vec<Stand<'a>>,
    grid: Grid,
    /// Metres between houses.
    room: f64,
}

pub fn place<'a>(input: &RowInput, models: &[&'a Model], warnings: &mut Vec<Warning>) -> Result<Vec<House<'a>>> {
    let street = Street::read(input)?;
    let largest = models.iter().map(|model| model.width().max(model.depth())).fold(8.0, f64::max);
    let grid = Grid::new(2.0 * largest, (street.path.length() / 10.0) as usize);
    let mut placer =
        Placer { input, street: &street, stands: Vec::new(), grid, room: input.spacing.min.min(ELBOW_ROOM) };
    for (index, mut leg) in street.legs().into_iter().enumerate() {
        // A smooth loop leaves a gap where it closes, like any other.
        if street.closed && leg.mitres.is_empty() {
            leg.to -= input.spacing.middle();
        }
        let first = placer.stands.len();
        placer.fill(&leg, models, &mut input.seed.key().with("leg").nth(index as u64).stream());
        placer.spread(&leg, first);
    }
    match placer.stands.len() {
        0 => warnings.push(Warning::new("noHouses", "No house of the catalogue fits.")),
        MOST_HOUSES => warnings.push(Warning::new("tooManyHouses", format!("The row stops at {MOST_HOUSES} houses."))),
        _ => {}
    }
    let house = |&Stand { model, corners, .. }: &Stand<'a>| {
        let corners = corners.map(|corner| street.frame.to_world(corner));
        House {
            stand: Neighbour { corners, ground: 0.0, eave: model.eave(), ridge: model.height() },
            model: Some(model),
        }
    };
    Ok(placer.stands.iter().map(house).collect())
}

impl<'a> Placer<'a, '_> {
    fn fill(&mut self, leg: &Leg, models: &[&'a Model], random: &mut Random) {
        let mut at = leg.from;
        while at < leg.to && self.stands.len() < MOST_HOUSES {
            let mut found = None;
            let last = self.stands.last().map(|stand| stand.model);
            // Where the first choice has no room, a smaller one may.
            for _ in 0..=LAST_TRIES {
                let (model, setback) = (model::draw(models, &[last], random), random.within(self.input.setback));
                found = (0..PATIENCE).find_map(|tries| self.stand(leg, model, setback, at + STEP * f64::from(tries)));
                if found.is_some() {
                    break;
                }
            }
            at = found.map_or(at + STEP * f64::from(PATIENCE), |stand| stand.to + random.within(self.input.spacing));
            found.into_iter().for_each(|stand| self.add(stand));
        }
    }

    /// Shares the room left at the end of a leg among its gaps; a lone house moves to the middle.
    fn spread(&mut self, leg: &Leg, first: usize) {
        let packed = self.stands[first..].to_vec();
        let Some(&last) = packed.last().filter(|_| self.input.spacing.max > 0.0) else { return };
        self.truncate(self.stands.len() - 1);
        let fits = |slack: f64| self.stand(leg, last.model, last.setback, last.from + slack).is_some();
        let steps = (1..=HALVINGS).map(|halving| MOST_SLACK / f64::from(1 << halving));
        let slack = steps.fold(0.0, |slack, step| if fits(slack + step) { slack + step } else { slack });

        for slack in [slack, slack / 2.0] {
            self.truncate(first);
            for (index, old) in packed.iter().enumerate() {
                let share = if packed.len() == 1 { 0.5 } else { index as f64 / (packed.len() - 1) as f64 };
                // On a curve, a house that moves may need a little more room.
                let tries = [0.0, STEP / 2.0, STEP, -STEP / 2.0].map(|nudge| old.from + slack * share + nudge);
                match tries.iter().find_map(|&at| self.stand(leg, old.model, old.setback, at)) {
                    Some(stand) => self.add(stand),
                    None => break,
                }
            }
            if self.stands.len() == first + packed.len() {
                return;
            }
        }
        self.truncate(first);
        packed.into_iter().for_each(|stand| self.add(stand));
    }

    /// The house with its left front corner at this distance, if it has room there.
    fn stand(&self, leg: &Leg, model: &'a Model, setback: f64, from: f64) -> Option<Stand<'a>> {
        let path = &self.street.path;
        let start = (leg.from..leg.to).contains(&from).then(|| path.at(from))?;
        let (to, end) = path.leaves(from, leg.to + TOUCH, start, model.width())?;
        let chord = Segment::new(start, end);
        let bulge = path.between(from, to).map(|i| chord.inward().dot(path.points[i] - start)).fold(0.0, f64::max);
        let corners = chord.map(|end| end + chord.inward() * (bulge + setback)).strip(model.depth());

        // Each leg keeps to its own side of a corner, so that the gap across it can be closed.
        let keeps_off = |mitre: &Mitre| {
            (from - mitre.along).abs().min((to - mitre.along).abs()) > MITRE_REACH * (model.depth() + setback)
                || corners.iter().all(|&corner| (corner - mitre.at).dot(mitre.inward) >= self.room / 2.0)
        };
        let (low, high) = bounds(corners);
        let mut near = self.grid.near((low - self.room, high + self.room));
        let fits = leg.mitres.iter().all(keeps_off)
            && !near.any(|other| convex::overlap(&corners, &self.stands[other].corners, TOUCH - self.room))
            && self.street.holds(&corners);
        fits.then_some(Stand { model, setback, from, to, corners })
    }

    fn add(&mut self, stand: Stand<'a>) {
        self.grid.add(bounds(stand.corners));
        self.stands.push(stand);
    }

    fn truncate(&mut self, count: usize) {
        self.grid.truncate(count);
        self.stands.truncate(count);
    }
}
