//! Makes way in a new layout for locked lots, and keeps the land between them and their streets open.

use super::{
    Standard, merge,
    ready::{area, given, solid, streets},
};
use crate::{
    block::{
        island::StreetEdge,
        kept::Lock,
        region::{Region, Source, meet},
        tract::Tract,
    },
    geometry::{Point, Polygon, Segment, TOUCH, boolean, cut, ring},
    order::SortByNumber,
};

/// Metres by which a locked lot may miss its land. An outline that is turned and rounded is off by a few millimetres.
const DRIFT: f64 = 0.02;
/// Metres by which a new lot may differ from a locked one and be taken for it. Its neighbours are then off by as much.
const SAME_LOT: f64 = 0.005;
/// Metres across the smallest land beside a forecourt that is left as a garden.
const LEAST_GARDEN: f64 = 3.0;
/// Stretches of one lot's street that get a forecourt: more than any real lot has, and few enough to unite quickly.
const MOST_STRETCHES: usize = 200;
/// Carvings of one layout. The last takes in every lock, which bounds the work however many there are.
const MOST_CARVINGS: usize = 8;

/// Carves out the locks, in the order of the edits at `points`, only until the layout has the lots of the rest.
///
/// Carving reshapes the lots around. To carve again for a lock on one of those would reshape them a second time.
pub fn make_way(regions: &mut Vec<Region>, locks: &[&Lock], points: &[Point], tract: &Tract, standard: &Standard) {
    // A lock of the first format has no point, and was saved with a layout that was carved at once.
    if locks.is_empty() || locks.iter().any(|lock| lock.surroundings.is_none()) {
        if !restore(regions, locks, tract, standard) {
            reserve(regions, locks, tract, standard);
        }
        return;
    }
    let mut ranked: Vec<(usize, &Lock)> = Vec::new();
    for &lock in locks {
        let at = lock.surroundings.as_ref().map(|surroundings| surroundings.at);
        ranked.push((points.iter().position(|&point| Some(point) == at).unwrap_or(points.len()), lock));
    }
    ranked.sort_by_number(|&(rank, _)| rank as f64);
    let locks: Vec<&Lock> = ranked.into_iter().map(|(_, lock)| lock).collect();
    let drawn = regions.clone();
    let mut carved = 0;
    for carving in 1..=MOST_CARVINGS {
        let is_missing = |&index: &usize| !restore(regions, &locks[index..=index], tract, standard);
        let Some(missing) = (carved..locks.len()).find(is_missing) else { return };
        carved = if carving < MOST_CARVINGS { missing + 1 } else { locks.len() };
        regions.clone_from(&drawn);
        restore(regions, &locks[..carved], tract, standard);
        reserve(regions, &locks[..carved], tract, standard);
    }
}

/// Gives each locked lot that the layout already has its exact shape and its streets. Says whether it has them all.
pub fn restore(regions: &mut [Region], locks: &[&Lock], tract: &Tract, standard: &Standard) -> bool {
    let streets = streets(tract);
    let mut has_all = true;
    for lock in locks {
        if lock.surroundings.is_none() {
            has_all &= regions.iter().any(|region| region.polygon == lock.lot && standard.takes_building(region));
            continue;
        }
        let bounds = lock.lot.bounds();
        let is_same = |region: &&mut Region| meet(region.bounds, bounds, 0.0) && are_alike(&region.polygon, &lock.lot);
        match regions.iter_mut().find(is_same) {
            Some(region) => *region = region_of(lock.lot.clone(), lock, &streets),
            None => has_all = false,
        }
    }
    has_all
}

/// Carves locked lots out of a layout, as far as the land holds them.
fn reserve(regions: &mut Vec<Region>, locks: &[&Lock], tract: &Tract, standard: &Standard) {
    let streets = streets(tract);
    let land: Vec<Polygon> = tract.islands.iter().map(|island| island.land.clone()).collect();
    let mut reserved: Vec<Region> = Vec::new();
    let mut stranded: Vec<Vec<Segment>> = Vec::new();
    for &lock in locks {
        let lot = &lock.lot;
        let on_land = boolean::intersection([lot], &land);
        let free = boolean::difference(&on_land, reserved.iter().map(|region| &region.polygon));
        let is_whole = lot.area() - area(&free) < TOUCH * ring::perimeter(&lot.outer)
            || lock.surroundings.is_some() && lies_on(lot, &free);
        let left = if is_whole { Some(lot.clone()) } else { boolean::largest(solid(free)) };
        if let Some(region) = left.map(|left| region_of(left, lock, &streets)).filter(|region| standard.is_fit(region))
        {
            reserved.push(region);
            stranded.push(stranded_fronts(lock, &streets));
        }
    }
    let mut taken: Vec<Polygon> = reserved.iter().map(|region| region.polygon.clone()).collect();
    for fronts in stranded.iter().filter(|fronts| !fronts.is_empty()) {
        taken.extend(land_before(fronts, &land, &taken, tract));
    }
    let mut rest = merge::absorb_unfit(without(std::mem::take(regions), &taken, &streets), standard);

    // A forecourt that is no wider than the drift belongs to no lot.
    let courts = solid(taken.split_off(reserved.len())).into_iter().filter(|court| !is_sliver(court));
    let courts: Vec<Region> =
        courts.map(|court| Region { source: Source::Forecourt, ..Region::new(court, &streets) }).collect();
    for region in &mut rest {
        if courts.iter().any(|court| court.shared_with(region) > 0.0) && !region.holds_circle(LEAST_GARDEN) {
            region.source = Source::Forecourt;
        }
    }
    *regions = [rest, reserved, courts].concat();
}

/// Whether a shape lies on some land, but for the drift.
pub fn lies_on(shape: &Polygon, land: &[Polygon]) -> bool {
    let is_near = |&corner: &Point| land.iter().any(|island| island.depth(corner) > -DRIFT);
    shape.outer.iter().all(is_near) && boolean::difference([shape], land).iter().all(is_sliver)
}

fn is_sliver(shape: &Polygon) -> bool {
    shape.area() < DRIFT * ring::perimeter(&shape.outer) / 4.0
}

fn are_alike(first: &Polygon, second: &Polygon) -> bool {
    let follows = |own: &Polygon, other: &Polygon| own.rings().flatten().all(|&at| other.depth(at).abs() < SAME_LOT);
    first == second || follows(first, second) && follows(second, first)
}

/// What is left of a locked lot. It still fronts the streets that have moved away.
fn region_of(left: Polygon, lock: &Lock, streets: &[StreetEdge]) -> Region {
    let along_nearest = |segment: Segment| {
        let gap = |street: &StreetEdge| street.segment.distance(segment.middle());
        let side = streets.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map_or(0, |street| street.side);
        StreetEdge { segment, side, divided: true }
    };
    let mut fronts = Region::new(left.clone(), streets).fronts;
    fronts.extend(stranded_fronts(lock, streets).into_iter().map(along_nearest));
    given(Region::new(left, &fronts))
}

/// The fronts that a locked lot had, and along which no street runs any more.
fn stranded_fronts(lock: &Lock, streets: &[StreetEdge]) -> Vec<Segment> {
    let has_street = |front: &Segment| streets.iter().any(|street| front.shared(street.segment, 2.0 * TOUCH).is_some());
    let fronts = lock.surroundings.iter().flat_map(|surroundings| &surroundings.fronts).copied();
    fronts.filter(|front| front.length() > DRIFT && !has_street(front)).take(MOST_STRETCHES).collect()
}

/// The free land from some fronts straight out to the edge of the block, and round the corners between them.
fn land_before(fronts: &[Segment], land: &[Polygon], taken: &[Polygon], tract: &Tract) -> Vec<Polygon> {
    let (low, high) = tract.outline.bounds();
    let reach = low.distance(high);
    let mut swept: Vec<Polygon> = fronts.iter().map(|front| front.reversed().strip(reach).to_vec().into()).collect();
    for (before, after) in fronts.iter().zip(fronts.iter().cycle().skip(1)) {
        if before.b.distance(after.a) < TOUCH && before.direction().perp_dot(after.direction()) > 0.0 {
            let corner = before.b;
            let [first, second] = [before, after].map(|front| -front.inward() * reach);
            swept.push(vec![corner, corner + first, corner + first + second, corner + second].into());
        }
    }
    let mut parts = boolean::difference(&boolean::intersection(land, &swept), taken);
    parts.retain(|part| part.outer.iter().any(|&corner| fronts.iter().any(|front| front.distance(corner) < DRIFT)));
    parts
}

fn without(regions: Vec<Region>, taken: &[Polygon], streets: &[StreetEdge]) -> Vec<Region> {
    let bounds: Vec<(Point, Point)> = taken.iter().map(Polygon::bounds).collect();
    let mut rest = Vec::new();
    for region in regions {
        let near = taken.iter().zip(&bounds).filter(|(_, bounds)| meet(**bounds, region.bounds, 0.0));
        let near: Vec<&Polygon> = near.map(|(shape, _)| shape).collect();
        if near.is_empty() {
            rest.push(region);
            continue;
        }
        let corners: Vec<Point> =
            near.iter().flat_map(|lot| &lot.outer).chain(&region.polygon.outer).copied().collect();
        let near: Vec<Polygon> = near.iter().map(|lot| cut::weld(lot, &corners)).collect();
        let parts = solid(boolean::difference([&cut::weld(&region.polygon, &corners)], &near));
        rest.extend(parts.into_iter().map(|part| Region::new(part, streets)));
    }
    rest
}
