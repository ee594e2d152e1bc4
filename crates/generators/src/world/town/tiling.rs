//! Covers all of a town that its blocks and other entries leave. It goes a patch at a time, so that no polygon grows
//! large, and the work grows only as the town does.

use glam::IVec2;

use super::{TownGround, inland};
use crate::{
    geometry::{Point, Polygon, Ring, Segment, boolean, bounds, convex, inset, ring},
    town::{OpenCover, StreetSurface},
    world::{
        Cover,
        claims::Rank,
        palette::{self, Finish},
        rivals::CROWD,
    },
};

/// Metres across a patch, which is a dozen blocks.
const PATCH: f64 = 200.0;
/// A shape that is longer than this many patches, or has more corners, is cut where patches part. Otherwise each of
/// them would cross all of it with its neighbours again.
const MOST_PATCHES: f64 = 4.0;
const MOST_CORNERS: usize = 400;
/// Metres by which such a part reaches past its patches, so that the cut itself is never seen.
const OVERHANG: f64 = 1.0;
/// Patches that hold no more shapes than this, and no other entry, are laid as one.
const FEW_SHAPES: usize = 2;
/// Metres of mean width. Blocks give up thinner land to have fewer corners, and the street takes it.
const SLIVER: f64 = 0.24;

/// Land that is to have a cover, wherever nothing before it in the list has taken it.
#[derive(Clone)]
pub struct Wanted {
    pub cover: Cover,
    pub finish: Finish,
    pub shape: Polygon,
    /// Whether it is laid only where a meadow would be: inside the boundary, and clear of the shores.
    pub stays_inland: bool,
}

impl TownGround<'_> {
    /// `farmed` are its trails and fields.
    pub(super) fn tile(&mut self, farmed: Vec<Wanted>) {
        let ground = &self.town.ground;
        let design = &ground.theme.street.squares;
        let wanted = |cover, finish| move |shape| Wanted { cover, finish, shape, stays_inland: false };
        let squares = self.town.squares.iter().map(|square| self.outdoors.frame.localised(&square.shape()));
        let flagged = squares.enumerate().flat_map(|(index, square)| {
            let is_green = (ground.is_village || design.green) && index < self.town.square_points.len();
            let (cover, finish) =
                if is_green { (Cover::Green, palette::GREEN) } else { (Cover::Square, ground.finishes.square) };
            let inner = if design.margin > 0.0 { inset::uniform(&square, design.margin) } else { vec![square] };
            inner.into_iter().map(wanted(cover, finish))
        });
        let waters = self.entry.ground.waters();
        let meadows =
            if self.rivals.has_land { inland(self.town, waters, self.outdoors.frame) } else { vec![self.boundary()] };
        let paved = |shapes: &[Polygon], cover, finish| -> Vec<Wanted> {
            shapes.iter().map(|shape| self.of_ground(shape)).map(wanted(cover, finish)).collect()
        };
        let surfaced = |(surface, shapes): &(StreetSurface, Vec<Polygon>)| {
            let own = if *surface == StreetSurface::Asphalt { palette::ASPHALT } else { palette::STREET };
            let usual = ground.finishes.roadway;
            paved(shapes, Cover::Street, if usual.material == own.material { usual } else { own })
        };
        let all: Vec<Wanted> = flagged
            .chain(ground.surfaced.iter().flat_map(surfaced))
            .chain(paved(&ground.paving, Cover::Street, ground.finishes.roadway))
            .chain(paved(&ground.steps, Cover::Street, ground.finishes.pavement))
            .chain(self.ballast())
            .chain(paved(&ground.footways, Cover::Pavement, ground.finishes.pavement))
            .chain(paved(&ground.pavements, Cover::Pavement, ground.finishes.pavement))
            // The aisles of a car park are tracks, which it paves over.
            .chain(self.covered_land(|cover| cover == OpenCover::CarPark))
            .chain(paved(&ground.tracks, Cover::Track, ground.finishes.path))
            .chain(self.covered_land(|cover| cover != OpenCover::CarPark))
            .chain(farmed)
            .chain(meadows.into_iter().map(wanted(Cover::Meadow, palette::MEADOW)))
            .collect();
        let extent = bounds(all.iter().flat_map(|each| &each.shape.outer).copied());
        self.divide(<[Point; 2]>::from(extent).map(|corner| (corner / PATCH).floor().as_ivec2()), all);
    }

    /// Halves the patches from `first` to `last` until there is one, or little is in them.
    fn divide(&mut self, [first, last]: [IVec2; 2], all: Vec<Wanted>) {
        let area = (first.as_dvec2() * PATCH, (last + 1).as_dvec2() * PATCH);
        let shown = self.shown_of(area);
        if all.is_empty() || shown.is_empty() {
            return;
        }
        if first == last || all.len() <= FEW_SHAPES && !self.rivals.any_near(self.outdoors.frame, area) {
            return self.lay_patch(shown, &all);
        }
        let span = last - first;
        let axis = if span.x > span.y { IVec2::X } else { IVec2::Y };
        let second_half = first + axis * (span.max_element() / 2 + 1);
        let halves = [[first, last - axis * (last - second_half + 1)], [second_half, last]];
        for (patches, outward) in halves.into_iter().zip([axis.as_dvec2(), -axis.as_dvec2()]) {
            let on_cut = second_half.as_dvec2() * PATCH + outward * OVERHANG;
            let cut = Segment::new(on_cut, on_cut + outward.perp());
            let part = |each: &Wanted| Some(Wanted { shape: left_of(&each.shape, cut)?, ..*each });
            self.divide(patches, all.iter().filter_map(part).collect());
        }
    }

    fn lay_patch(&mut self, shown: Vec<Polygon>, all: &[Wanted]) {
        let frame = self.outdoors.frame;
        let area = bounds(shown.iter().flat_map(|piece| &piece.outer).copied());
        let mut bare = self.rivals.leave(Rank::TownStreet, frame, shown);
        let mut has_streets = false;
        // Fields lie apart, so they can be cut all at once whatever their crops.
        let is_alike = |a: &Wanted, b: &Wanted| {
            a.cover == b.cover && a.stays_inland == b.stays_inland && (a.cover == Cover::Field || a.finish == b.finish)
        };
        for layer in all.chunk_by(is_alike) {
            let Wanted { cover, finish, stays_inland, .. } = layer[0];
            let mut shapes: Vec<Polygon> = layer.iter().map(|each| each.shape.clone()).collect();
            if shapes.len() > CROWD {
                shapes = boolean::union_of_crowd(&shapes);
            }
            if stays_inland {
                let meadows = all.iter().filter(|each| each.cover == Cover::Meadow);
                shapes = boolean::intersection(&shapes, meadows.map(|each| &each.shape));
            }
            let mut pieces = boolean::intersection(&shapes, &bare);
            if cover != Cover::Meadow {
                bare = boolean::difference(&bare, &pieces);
            }
            if stays_inland || matches!(cover, Cover::Trail | Cover::Field | Cover::Meadow) {
                let of_towns =
                    self.rivals.near(frame, area, |it| it.beats(Rank::Country) && !it.beats(Rank::TownStreet));
                pieces = if of_towns.is_empty() { pieces } else { boolean::difference(&pieces, &of_towns) };
            } else {
                has_streets = true;
            }
            for piece in pieces {
                let (cover, finish) = match cover {
                    Cover::Meadow if has_streets && is_sliver(&piece) => {
                        (Cover::Street, self.outdoors.finishes.roadway)
                    }
                    Cover::Field => (cover, nearest(layer, piece.inner_point()).finish),
                    _ => (cover, finish),
                };
                self.outdoors.lay(vec![piece], cover, finish);
            }
        }
    }
}

fn is_sliver(piece: &Polygon) -> bool {
    2.0 * piece.area() < SLIVER * ring::perimeter(&piece.outer)
}

fn nearest(layer: &[Wanted], point: Point) -> &Wanted {
    let holder = layer.iter().find(|each| each.shape.contains(point));
    let by_depth = || layer.iter().max_by(|a, b| a.shape.depth(point).total_cmp(&b.shape.depth(point)));
    holder.or_else(by_depth).expect("a layer has a shape")
}

/// A shape, if any of it is on the left of a line; of a large one, only that part. Its rings may then touch, as a
/// boolean allows.
fn left_of(shape: &Polygon, line: Segment) -> Option<Polygon> {
    if shape.outer.iter().all(|&corner| line.vector().perp_dot(corner - line.a) <= 0.0) {
        return None;
    }
    let (low, high) = shape.bounds();
    if (high - low).max_element() < MOST_PATCHES * PATCH && shape.edges().count() <= MOST_CORNERS {
        return Some(shape.clone());
    }
    let kept = |ring: &Ring| convex::left_of(ring, line);
    let holes = shape.holes.iter().map(kept).filter(|hole| hole.len() > 2).collect();
    Some(Polygon { outer: kept(&shape.outer), holes }).filter(|part| part.outer.len() > 2)
}
