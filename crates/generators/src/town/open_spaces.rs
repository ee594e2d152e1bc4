//! The land that a town is told to leave unbuilt: water, railways, parks and squares of a given shape.

use super::{CoveredSpace, TownInput, territory::Territory};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, Position, Ring, boolean, cut, grid::is_tangled},
};

/// Points in all open spaces together: those of a city's parks and waters.
const MOST_POINTS: usize = 200_000;
/// Metres past the boundary to which spaces are kept, since a square may lie along a street at the very edge.
const MARGIN: f64 = 100.0;

/// The spaces, in the town's coordinates. Neither list overlaps itself, and no square lies on what is unpaved.
#[derive(Default)]
pub struct OpenSpaces {
    pub unpaved: Vec<Polygon>,
    pub squares: Vec<Polygon>,
}

impl OpenSpaces {
    /// Also gives those that have a cover.
    pub fn read(input: &TownInput, territory: &Territory) -> Result<(Self, Vec<CoveredSpace>)> {
        if input.open_spaces.is_empty() {
            return Ok(Default::default());
        }
        let (low, high) = territory.boundary.bounds();
        let local = |given: &Vec<Position>| {
            let points: Ring = given.iter().map(|position| territory.frame.to_local(position.0)).collect();
            cut::ring_to_box(&points, low - MARGIN, high + MARGIN)
        };
        let mut given = [Vec::new(), Vec::new()];
        let mut covered = Vec::new();
        for (index, space) in input.open_spaces.iter().enumerate() {
            if space.outline.len() < 3 {
                let reason = format!("needs at least 3 points, got {}", space.outline.len());
                return Err(Error::invalid(format!("openSpaces[{index}].outline"), reason));
            }
            let shape = Polygon::new(local(&space.outline), space.holes.iter().map(local).collect());
            if let Some(cover) = space.cover.filter(|_| !space.paved && !shape.outer.is_empty()) {
                let (name, source_id) = (space.name.clone(), space.source_id.clone());
                covered.push(CoveredSpace { cover, shape: territory.frame.placed(&shape), name, source_id });
            }
            given[usize::from(space.paved)].extend((!shape.outer.is_empty()).then_some(shape));
        }
        check_work(given.iter().flatten())?;
        let [unpaved, squares] = given;
        // Parks are often drawn round the squares in them, so a square is paved whatever else lies there.
        Ok((Self { unpaved: boolean::difference(&unpaved, &squares), squares: boolean::union(&squares) }, covered))
    }

    pub fn all(&self) -> impl Iterator<Item = &Polygon> + Clone {
        self.unpaved.iter().chain(&self.squares)
    }

    /// Tells whether any space comes within so many metres of a point.
    pub fn within(&self, reach: f64) -> impl Fn(Point) -> bool {
        let boxed: Vec<_> = self.all().map(|space| (space.bounds(), space)).collect();
        move |at| {
            boxed
                .iter()
                .any(|&((low, high), space)| at.clamp(low, high).distance(at) < reach && space.depth(at) > -reach)
        }
    }
}

fn check_work<'a>(spaces: impl Iterator<Item = &'a Polygon> + Clone) -> Result<()> {
    let too_large = |reason: String| Err(Error::too_large("openSpaces", reason));
    let points: usize = spaces.clone().map(|space| space.edges().count()).sum();
    if points > MOST_POINTS {
        return too_large(format!("have {points} points; the limit is {MOST_POINTS}"));
    }
    if is_tangled(spaces.flat_map(Polygon::edges)) {
        return too_large("cross one another too often; unite those that overlap".to_owned());
    }
    Ok(())
}
