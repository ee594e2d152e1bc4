//! The land that a building may stand on: its lot, less the insets.

use super::walls;
use crate::{
    block::{
        EdgeInset,
        region::{self, Region},
    },
    geometry::{Point, Polygon, Segment, TOUCH, boolean, cut, inset, simplify},
    order::SortByNumber,
};

/// A street that strays fewer metres than this from its chord gets a straight back wall.
const STRAIGHT: f64 = 1.6;
/// The cosine of the greatest turn within what a person would call one edge of a lot.
const ONE_EDGE: f64 = 0.985;
/// The cosine of the greatest angle between a street and an edge that lies opposite it.
const OPPOSITE: f64 = 0.6;
/// Metres from an edge of a lot within which a street lies on it, as ready-made lots are allowed.
const ON_EDGE: f64 = 0.12;
/// Metres along the shortest side of a corner lot that a house may face.
const LEAST_FACED: f64 = 13.0;
/// Metres across one building at most, on a ready-made lot of any size.
const WIDEST: f64 = 100.0;

/// Metres from the edges of a lot.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SetBacks {
    pub front: f64,
    pub side: f64,
    pub rear: f64,
    /// From a street that turns away from the one that the house faces, if that is not `front` too.
    pub flank: Option<f64>,
}

#[derive(Clone)]
pub struct Buildable {
    pub polygon: Polygon,
    /// The streets as a few straight lines, moved in to where the facades stand. The one that it faces is first.
    pub streets: Vec<Segment>,
    /// The lot's own stretches of street.
    pub fronts: Vec<Segment>,
    /// The greatest inset from a street, in metres.
    pub setback: f64,
}

impl Buildable {
    /// Insets a lot by `usual` metres or its set-backs, except on the edges to which `moved` gives an inset of their own.
    pub fn of(lot: &Region, usual: f64, set_backs: SetBacks, moved: &[EdgeInset]) -> Option<Self> {
        let edges: Vec<Segment> = lot.polygon.edges().collect();
        let mut distances = vec![usual; edges.len()];
        let is_even = moved.is_empty() && set_backs == SetBacks::default();
        let mut chords = Vec::new();
        for path in lot.stretches().map(region::path) {
            for pair in simplify::kept_points(&path.points, STRAIGHT).windows(2) {
                let chord = Segment::new(path.points[pair[0]], path.points[pair[1]]);
                chords.extend((chord.length() > TOUCH).then_some(chord));
            }
        }
        let faced = set_backs.flank.and_then(|_| faced_on_corner(&chords));
        if set_backs != SetBacks::default() {
            for (index, distance) in distances.iter_mut().enumerate() {
                *distance = usual.max(set_backs.of_edge(&edges, index, lot, faced));
            }
        }
        for inset in moved {
            whole_edge(&edges, inset.edge_among(&edges)).for_each(|index| distances[index] = inset.distance);
        }
        let is_inset = distances.iter().any(|&distance| distance > 0.0);
        let inset_at = |point: Point| if is_even { usual } else { distances[nearest(&edges, point)] };

        let set_back = |chord: &Segment| {
            let setback = chord.inward() * inset_at(chord.middle());
            chord.map(|end| end + setback)
        };
        let mut streets: Vec<Segment> = chords.iter().map(set_back).collect();
        streets.sort_by_number(|each| -each.length());
        if let Some(faced) = faced {
            streets.sort_by_number(|each| f64::from(is_flank(*each, faced)));
        }
        let main = *streets.first()?;

        let mut parts = inset::by_edge(&lot.polygon, &distances);
        if (lot.bounds.1 - lot.bounds.0).min_element() > WIDEST || lot.frontage > 2.0 * WIDEST {
            let middle = main.middle();
            parts = boolean::intersection(&parts, [&Polygon::rectangle(middle - WIDEST / 2.0, middle + WIDEST / 2.0)]);
        }
        if is_inset {
            parts = parts.into_iter().flat_map(cut::tidy).collect();
        }
        let fronts: Vec<Segment> = lot.fronts.iter().map(|front| front.segment).collect();
        let setback = fronts.iter().map(|front| inset_at(front.middle())).fold(0.0, f64::max);
        let mut buildable = Self { polygon: Polygon::default(), streets, fronts, setback };
        buildable.polygon = buildable.best_of(parts)?;
        Some(buildable)
    }

    /// The stretches of an outline that face the street.
    pub fn front_of(&self, outline: &Polygon) -> Vec<Segment> {
        walls::fronts(outline, &self.fronts, self.setback)
    }

    /// The largest of the parts that have a street.
    pub fn best_of(&self, mut parts: Vec<Polygon>) -> Option<Polygon> {
        if parts.len() > 1 {
            parts.retain(|part| {
                self.front_of(part).iter().map(|front| front.length()).sum::<f64>() >= walls::CLEAR_FRONT
            });
        }
        boolean::largest(parts)
    }
}

impl SetBacks {
    /// The rear is what looks away from a street and reaches none, so a plain corner lot has two sides and no rear.
    fn of_edge(self, edges: &[Segment], index: usize, lot: &Region, faced: Option<Segment>) -> f64 {
        let edge = edges[index];
        let streets = || lot.fronts.iter().map(|front| front.segment);
        if streets().any(|street| edge.shared(street, ON_EDGE).is_some_and(|(from, to)| to - from > TOUCH)) {
            return self.flank.filter(|_| faced.is_some_and(|faced| is_flank(edge, faced))).unwrap_or(self.front);
        }
        let reaches_street = |other: usize| {
            streets().any(|street| street.distance(edges[other].a).min(street.distance(edges[other].b)) < ON_EDGE)
        };
        let looks_away = streets().any(|street| street.direction().dot(edge.direction()) < -OPPOSITE);
        if looks_away && !whole_edge(edges, index).any(reaches_street) { self.rear } else { self.side }
    }
}

/// The shorter street of a corner lot, if a house has room to face it, and else the longer. None on any other lot.
fn faced_on_corner(streets: &[Segment]) -> Option<Segment> {
    let longest_of =
        |streets: &mut dyn Iterator<Item = Segment>| streets.max_by(|a, b| a.length().total_cmp(&b.length()));
    let longest = longest_of(&mut streets.iter().copied())?;
    let second = longest_of(&mut streets.iter().copied().filter(|&street| is_flank(street, longest)))?;
    Some(if second.length() >= LEAST_FACED { second } else { longest })
}

fn is_flank(street: Segment, faced: Segment) -> bool {
    street.direction().dot(faced.direction()) < OPPOSITE
}

fn nearest(edges: &[Segment], point: Point) -> usize {
    (0..edges.len()).min_by(|&a, &b| edges[a].distance(point).total_cmp(&edges[b].distance(point))).unwrap_or(0)
}

/// An edge, with those that carry straight on from it either way.
fn whole_edge(edges: &[Segment], index: usize) -> impl Iterator<Item = usize> + '_ {
    let carries_on =
        |(i, j): (usize, usize)| edges[i].b == edges[j].a && edges[i].direction().dot(edges[j].direction()) >= ONE_EDGE;
    let count = edges.len();
    let onward = (0..count).map(move |step| ((index + step) % count, (index + step + 1) % count));
    let back = (0..count).map(move |step| ((index + 2 * count - step - 1) % count, (index + count - step) % count));
    let onward = onward.take_while(move |&pair| carries_on(pair)).map(|pair| pair.1);
    let back = back.take_while(move |&pair| carries_on(pair)).map(|pair| pair.0);
    [index].into_iter().chain(onward).chain(back)
}
