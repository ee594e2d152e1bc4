//! Parts the land into fields, meadows and woods, with hedges between them.

use std::collections::BTreeMap;

use glam::IVec2;

use super::{Focus, LandFacet};
use crate::{
    geometry::{Frame, Point, Point3, Segment, bounds, direction, ring},
    kit::plants::FAR_CROWN,
    random::Key,
    terrain::{Corner, Facet, Ground, Landform, ease, noise},
    world::{
        Cover, Outdoors, Prop, PropKind,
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
/// The chance that gentle land is sown, and that a side of a parcel has a hedge.
const SOWN: f64 = 0.6;
const HEDGED: f64 = 0.55;
/// Metres from one tree of a wood to the next, and from one bush of a hedge to the next.
const TREES_APART: f64 = 11.0;
const BUSHES_APART: f64 = 3.4;
/// Metres across the largest square of land that has trees, and hedges. Those lie some hundred metres from an entry.
const LARGEST_WOODED: f64 = 64.0;
const LARGEST_HEDGED: f64 = 32.0;
/// The share of the bushes of a hedge that have grown into trees.
const STANDARDS: f64 = 0.05;
/// Metres round an entry that have no tree or hedge.
const CLEARING: f64 = 5.0;

#[derive(Clone, Copy)]
struct Parcel {
    /// Anticlockwise, in the outdoors' frame.
    corners: [Point; 4],
    cover: Cover,
    finish: Finish,
}

pub struct Country<'a> {
    pub outdoors: Outdoors,
    focus: &'a Focus,
    /// Without its marks, so that sculpting changes no field far from the brush.
    land: Landform,
    key: Key,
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
        if facet.len() < 3 {
            return;
        }
        if metres > LARGEST_PARTED {
            let shaded = |&corner: &Corner| {
                let wooded = (self.woodedness(self.world(corner.at.truncate()), corner.gradient) + 0.15) / 0.3;
                (corner, palette::MEADOW.color.mix(palette::WOODLAND.color.shade(0.85), ease(wooded)))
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
            let part = ring::edges(&parcel.corners)
                .fold(facet.to_vec(), |part, side| Corner::clipped(&part, |at| left_of(side, at)));
            if part.len() > 2 {
                self.latest = Some(parcel);
                self.lay(&part, parcel, metres);
                // Each parcel plants two of its sides, and its neighbours the others.
                for side in ring::edges(&parcel.corners)
                    .take(2)
                    .filter(|_| metres <= LARGEST_HEDGED && parcel.cover != Cover::Wood)
                {
                    self.plant_hedge(&part, side);
                }
            }
        }
    }

    fn lay(&mut self, facet: &Facet, Parcel { cover, finish, .. }: Parcel, metres: f64) {
        // Woods that are too far off for trees have the colour of their crowns.
        let color =
            if cover == Cover::Wood && metres > LARGEST_WOODED { finish.color.shade(0.85) } else { finish.color };
        let corners = facet.iter().map(|&corner| (corner, color)).collect();
        self.outdoors.land.push(LandFacet { cover, material: finish.material, corners });
        if cover == Cover::Wood && metres <= LARGEST_WOODED && facet[0].gradient.length() < STEEPEST_WOOD {
            self.plant_wood(facet);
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
        let (cover, finish) = match () {
            // The meadows of a town or a block so run on past its edge.
            () if self.focus.is_within((middle, middle), PARCEL.y / 2.0) => (Cover::Meadow, palette::MEADOW),
            () if self.woodedness(middle, gradient) > 0.0 => (Cover::Wood, palette::WOODLAND.shade(shade)),
            () if gradient.length() < STEEPEST_FIELD && random.chance(SOWN) => {
                (Cover::Field, palette::CROPS[random.below(palette::CROPS.len())].shade(shade))
            }
            () => (Cover::Meadow, palette::MEADOW.shade(shade)),
        };
        let parcel = Parcel { corners: corners.map(|corner| corner - self.outdoors.frame.origin), cover, finish };
        self.parcels.insert(place.into(), parcel);
        parcel
    }

    /// Above 0 where the land is wooded.
    fn woodedness(&self, at: Point, gradient: Point) -> f64 {
        (noise(self.key, at / TRACT) - WOODED).max(gradient.length() - STEEPEST_MEADOW)
    }

    /// Trees stand on one scattered lattice, so each is planted by the one facet that holds it.
    fn plant_wood(&mut self, facet: &Facet) {
        let (low, high) = bounds(facet.iter().map(|corner| self.world(corner.at.truncate()) / TREES_APART));
        let (first, last) = (low.round().as_i64vec2(), high.round().as_i64vec2());
        for node in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x as f64, y as f64))) {
            let key = self.key.with("tree").at(node);
            let at = (node + 0.45 * scatter(key)) * TREES_APART - self.outdoors.frame.origin;
            if let Some(foot) = point_on(facet, at).filter(|_| self.is_clear(at)) {
                let mut random = key.stream();
                self.outdoors.plant_tree(foot - Point3::Z * 2.2, random.between(4.4, 6.4), &mut random);
            }
        }
    }

    fn plant_hedge(&mut self, part: &Facet, side: Segment) {
        let key = self.key.with("hedge").at(self.world(side.middle()));
        let on_side = part.iter().filter(|corner| left_of(side, corner.at).abs() < 1e-6 * side.length());
        let along: Vec<(f64, Point3)> =
            on_side.map(|it| (side.direction().dot(it.at.truncate() - side.a), it.at)).collect();
        let [mut first, mut last] = along[..] else { return };
        if first.0 > last.0 {
            std::mem::swap(&mut first, &mut last);
        }
        let bushes = (first.0 / BUSHES_APART).ceil() as u64..(last.0 / BUSHES_APART).ceil() as u64;
        for bush in bushes.filter(|_| (scatter(key).x + 1.0) / 2.0 < HEDGED) {
            let foot = first.1.lerp(last.1, (bush as f64 * BUSHES_APART - first.0) / (last.0 - first.0));
            let mut random = key.nth(bush).stream();
            if !self.is_clear(foot.truncate()) {
                continue;
            }
            if random.chance(STANDARDS) {
                self.outdoors.plant_tree(foot - Point3::Z * 0.5, random.between(2.8, 4.2), &mut random);
                continue;
            }
            let scale = Point3::new(0.8 * BUSHES_APART, 1.3, 1.3) * random.between(0.85, 1.2);
            let direction = side.direction().rotate(direction(random.between(-8.0, 8.0)));
            let color = palette::weathered(palette::LEAVES, &mut random).shade(0.8);
            self.outdoors.props.push(Prop {
                kind: PropKind::Piece(&FAR_CROWN),
                at: foot + Point3::Z * 0.6,
                direction,
                scale,
                color,
            });
        }
    }

    fn is_clear(&self, at: Point) -> bool {
        !self.focus.is_within((self.world(at), self.world(at)), CLEARING)
    }

    fn world(&self, at: Point) -> Point {
        at + self.outdoors.frame.origin
    }
}

/// Positive on the left of a line.
fn left_of(line: Segment, at: Point3) -> f64 {
    line.vector().perp_dot(at.truncate() - line.a)
}

/// A point from -1 to 1 each way. A stream would take longer to set up than all else that is done with it.
fn scatter(key: Key) -> Point {
    Point::new((key.0 as i16).into(), ((key.0 >> 16) as i16).into()) / -f64::from(i16::MIN)
}

/// The point of a facet that lies over another, if there is one.
fn point_on(facet: &Facet, at: Point) -> Option<Point3> {
    let corners: Vec<Point3> = facet.iter().map(|corner| corner.at).collect();
    let plan: Vec<Point> = corners.iter().map(|corner| corner.truncate()).collect();
    let normal = ring::contains(&plan, at).then(|| crate::geometry::normal_of(&corners))??;
    Some(at.extend(corners[0].z - normal.truncate().dot(at - plan[0]) / normal.z))
}
