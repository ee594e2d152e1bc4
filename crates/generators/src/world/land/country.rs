//! Parts the land into fields, meadows, woods and roads.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{
    Focus, LandFacet,
    planting::{FAR, ROADSIDE},
    rows::Rows,
};
use crate::{
    geometry::{Frame, Point, Point3, Segment, bounds, boxes, ring},
    random::Key,
    terrain::{Corner, Facet, Ground, Landform, ease, noise},
    theme::pick_species,
    world::{
        Cover, Outdoors,
        palette::{self, Finish},
    },
};

/// Metres along and across a parcel, and the share of those by which its corners stray. It stays convex.
const PARCEL: Point = Point::new(125.0, 90.0);
const STRAY: f64 = 0.24;
/// The way that parcels run, which is along neither axis of the lattice.
const AXIS: Point = Point::new(0.96, 0.28);
/// Metres across a square of land that is still parted into parcels. Larger ones are only shaded where woods are.
const LARGEST_PARTED: f64 = 128.0;
/// Metres across a wooded tract, and the noise above which land is wooded.
const TRACT: f64 = 420.0;
const WOODED: f64 = 0.26;
/// Metres up for each metre along: the steepest that is ploughed, that is grazed, and that bears trees.
const STEEPEST_FIELD: f64 = 0.17;
const STEEPEST_MEADOW: f64 = 0.3;
const STEEPEST_WOOD: f64 = 0.9;
/// The same for the terraces of a grove.
const STEEPEST_GROVE: f64 = 0.5;
/// Metres round an entry within which only steep land is left wooded.
const CLEARED: f64 = 170.0;
/// The chance that gentle land is sown.
const SOWN: f64 = 0.6;

#[derive(Clone, Copy)]
struct Parcel {
    /// Anticlockwise, in the outdoors' frame.
    corners: [Point; 4],
    cover: Cover,
    finish: Finish,
    is_near_road: bool,
    rows: Option<Rows>,
}

pub struct Country<'a> {
    pub outdoors: Outdoors,
    pub(super) focus: &'a Focus,
    /// Without its marks, so that sculpting changes no field far from the brush.
    pub(super) land: Landform,
    pub(super) key: Key,
    parcels: BTreeMap<(i32, i32), Parcel>,
    latest: Option<Parcel>,
}

impl<'a> Country<'a> {
    pub fn new(ground: &Ground, focus: &'a Focus) -> Self {
        let relief = ground.terrain().and_then(|terrain| terrain.relief.as_ref());
        let key = relief.map_or(Key(0), |relief| relief.seed.key()).with("country");
        let land = ground.landform().map(|land| land.with_marks(0)).unwrap_or_default();
        let outdoors = Outdoors::of_street(focus.anchor).on(ground);
        Self { outdoors, focus, land, key, parcels: BTreeMap::new(), latest: None }
    }

    /// Lays a facet of a square that is so many metres wide.
    pub fn cover(&mut self, facet: &Facet, metres: f64) {
        let upland = if facet.len() > 2 { self.wash(facet, metres) } else { None };
        self.cover_upland(upland.as_deref().unwrap_or(facet), metres);
    }

    fn cover_upland(&mut self, facet: &Facet, metres: f64) {
        if facet.len() < 3 {
            return;
        }
        if metres > LARGEST_PARTED {
            let shaded = |&corner: &Corner| {
                let wooded = (self.woodedness(self.world(corner.at.truncate()), corner.gradient) + 0.15) / 0.3;
                (corner, self.focus.countryside.meadow.mix(self.focus.countryside.canopy, ease(wooded)))
            };
            let corners = facet.iter().map(shaded).collect();
            return self.outdoors.land.push(LandFacet {
                cover: Cover::Meadow,
                material: palette::MEADOW.material,
                corners,
            });
        }
        let holds = |parcel: &Parcel| {
            ring::edges(&parcel.corners).all(|side| facet.iter().all(|corner| left_of(side, corner.at) > 0.0))
        };
        if let Some(parcel) = self.latest.filter(holds) {
            return self.lay(facet, parcel, metres);
        }
        let in_parcels = |corner: &Corner| {
            Frame { origin: Point::ZERO, x_axis: AXIS }.unrotate(self.world(corner.at.truncate())) / PARCEL
        };
        let (low, high) = bounds(facet.iter().map(in_parcels));
        let (first, last) = ((low - STRAY).floor().as_ivec2(), (high + STRAY).floor().as_ivec2());
        for place in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y))) {
            let parcel = self.parcel(place);
            if ring::edges(&parcel.corners).any(|side| facet.iter().all(|corner| left_of(side, corner.at) <= 0.0)) {
                continue;
            }
            let part = ring::edges(&parcel.corners)
                .filter(|&side| facet.iter().any(|corner| left_of(side, corner.at) < 0.0))
                .fold(facet.to_vec(), |part, side| Corner::clipped(&part, |at| left_of(side, at)));
            if part.len() > 2 {
                self.latest = Some(parcel);
                self.lay(&part, parcel, metres);
                // Each parcel plants two of its sides, and its neighbours the others.
                for side in ring::edges(&parcel.corners).take(2).filter(|_| parcel.cover != Cover::Wood) {
                    self.plant_hedge(&part, side, metres);
                }
            }
        }
    }

    fn lay(&mut self, facet: &Facet, Parcel { cover, mut finish, is_near_road, rows, corners }: Parcel, metres: f64) {
        rows.into_iter().for_each(|rows| self.plant_rows(facet, rows, &corners, metres));
        if cover == Cover::Wood && facet[0].gradient.length() < STEEPEST_WOOD {
            self.plant_wood(facet, metres);
        }
        if cover == Cover::Wood && metres > FAR {
            finish.color = self.focus.countryside.canopy;
        }
        let area = || boxes::grown(bounds(facet.iter().map(|corner| self.world(corner.at.truncate()))), ROADSIDE);
        let near = if is_near_road { self.focus.roads.near(area()) } else { Vec::new() };
        if near.is_empty() {
            return self.add(facet, cover, finish);
        }
        let mut left = vec![facet.to_vec()];
        for stretch in near {
            self.line_road(facet, stretch, metres);
            let road = stretch.corners.map(|corner| corner - self.outdoors.frame.origin);
            for piece in std::mem::take(&mut left) {
                let (inside, outside) = parted(piece, &road);
                self.add(&inside, Cover::Trail, stretch.finish);
                left.extend(outside);
            }
        }
        left.iter().for_each(|piece| self.add(piece, cover, finish));
    }

    fn add(&mut self, facet: &Facet, cover: Cover, Finish { material, color }: Finish) {
        if facet.len() > 2 {
            let corners = facet.iter().map(|&corner| (corner, color)).collect();
            self.outdoors.land.push(LandFacet { cover, material, corners });
        }
    }

    fn parcel(&mut self, place: IVec2) -> Parcel {
        if let Some(&known) = self.parcels.get(&place.into()) {
            return known;
        }
        let corner = |step: IVec2| {
            let node = (place + step).as_dvec2();
            AXIS.rotate((node + STRAY * scatter(self.key.at(node))) * PARCEL)
        };
        let corners = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(corner);
        let middle = corners[0].midpoint(corners[2]);
        let gradient = self.land.gradient(middle, PARCEL.y / 3.0);
        let mut random = self.key.with("parcel").at(middle).stream();
        let shade = random.between(0.94, 1.05);
        let is_steep = gradient.length() > STEEPEST_MEADOW;
        let is_near = |metres| self.focus.is_within((middle, middle), metres);
        let country = &self.focus.countryside;
        let key = self.key.with("planting").at(middle);
        let way = gradient.perp().try_normalize().unwrap_or(AXIS);
        let is_grove = gradient.length() < STEEPEST_GROVE && key.unit() < country.grove_chance;
        let mut rows = is_grove.then(|| Rows { species: Some(pick_species(&country.orchards, key)), way });
        let (cover, finish) = match () {
            // The meadows of a town or a block so run on past its edge.
            () if !is_steep && is_near(PARCEL.y / 2.0) => (Cover::Meadow, country.grass()),
            () if is_grove => (Cover::Meadow, country.grass().shade(shade)),
            () if self.woodedness(middle, gradient) > 0.0 && (is_steep || !is_near(CLEARED)) => {
                (Cover::Wood, Finish { color: country.woodland, ..palette::WOODLAND }.shade(shade))
            }
            () if !is_steep && key.nth(1).unit() < country.vineyard_chance => {
                rows = Some(Rows { species: None, way });
                (Cover::Field, palette::TILTH.shade(shade))
            }
            () if gradient.length() < STEEPEST_FIELD && random.chance(SOWN) => {
                (Cover::Field, country.crop(|count| random.below(count)).shade(shade))
            }
            () => (Cover::Meadow, country.grass().shade(shade)),
        };
        let is_near_road = !self.focus.roads.near(boxes::grown(bounds(corners), ROADSIDE)).is_empty();
        let corners = corners.map(|corner| corner - self.outdoors.frame.origin);
        let parcel = Parcel { corners, cover, finish, is_near_road, rows };
        self.parcels.insert(place.into(), parcel);
        parcel
    }

    /// Above 0 where the land is wooded.
    fn woodedness(&self, at: Point, gradient: Point) -> f64 {
        (noise(self.key, at / TRACT) - WOODED).max(gradient.length() - STEEPEST_MEADOW)
    }

    pub(super) fn world(&self, at: Point) -> Point {
        at + self.outdoors.frame.origin
    }
}

/// What a convex ring has of a facet, and the pieces that it leaves.
fn parted(facet: Vec<Corner>, convex: &[Point]) -> (Vec<Corner>, Vec<Vec<Corner>>) {
    let (mut inside, mut outside) = (facet.clone(), Vec::new());
    for side in ring::edges(convex) {
        outside.extend(Some(Corner::clipped(&inside, |at| -left_of(side, at))).filter(|piece| piece.len() > 2));
        inside = Corner::clipped(&inside, |at| left_of(side, at));
    }
    if inside.len() > 2 { (inside, outside) } else { (Vec::new(), vec![facet]) }
}

/// Positive on the left of a line.
pub(super) fn left_of(line: Segment, at: Point3) -> f64 {
    line.vector().perp_dot(at.truncate() - line.a)
}

/// A point from -1 to 1 each way. A stream would take longer to set up than all else that is done with it.
pub(super) fn scatter(key: Key) -> Point {
    Point::new((key.0 as i16).into(), ((key.0 >> 16) as i16).into()) / -f64::from(i16::MIN)
}
