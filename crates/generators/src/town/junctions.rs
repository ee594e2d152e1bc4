//! Makes lines into a network: wherever two streets meet, both get the very same point.

use std::collections::BTreeSet;

use super::{
    TownContext, TownModel, TownStreet,
    network::{StreetIndex, Stretch, grid_key, segment},
};
use crate::{
    Error, Result,
    geometry::{Point, grid::Grid, snap},
    order::SortByNumber,
};

/// Two points within this many metres are one, and an end this near a street is on it.
const SAME: f64 = 0.05;
/// Pairs of segments that may be compared: far above any real map, where few lie on top of each other.
const MOST_PAIRS: usize = 20_000_000;
const MOST_CROSSINGS: usize = 200_000;

pub fn connect_given_streets(context: &TownContext, model: &mut TownModel) -> Result<()> {
    close_near_misses(&mut model.streets, context.input.snap_distance)?;
    join(&mut model.streets)?;
    model.given_streets = model.streets.len();
    Ok(())
}

/// Moves each loose end onto the street that it nearly meets, or just overshoots.
fn close_near_misses(streets: &mut [TownStreet], distance: f64) -> Result<()> {
    let (index, mut pairs) = (StreetIndex::of(streets), 0);
    for own in 0..streets.len() {
        for end in [0, streets[own].path.len() - 1] {
            // Twice as far, since the other street's end may have moved too.
            let near = index.near_point(streets[own].path[end], 2.0 * distance);
            pairs += near.len();
            require_sparse(pairs, 0)?;
            if let Some(to) = meeting_point(streets, own, end, &near, distance) {
                streets[own].path[end] = to;
            }
        }
    }
    Ok(())
}

fn meeting_point(streets: &[TownStreet], own: usize, end: usize, near: &[Stretch], distance: f64) -> Option<Point> {
    let (street, at) = (&streets[own], streets[own].path[end]);
    let mut best: Option<(f64, Point)> = None;
    for &stretch in near {
        let target = &streets[stretch.street];
        let line = segment(streets, stretch);
        let reach = if distance > 0.0 { distance.max(target.width / 2.0) } else { 0.0 };
        let is_close_by = || {
            let between = if end == 0 { 0..stretch.step } else { stretch.step + 1..end };
            between.map(|step| segment(streets, Stretch { street: own, step }).length()).sum::<f64>()
                < 4.0 * reach.max(SAME)
        };
        if stretch.street == own && is_close_by() {
            continue;
        }
        let its_end = target.ends().into_iter().find(|tip| [line.a, line.b].contains(tip) && tip.distance(at) <= reach);
        // A bridge may land anywhere on the ground, but a street that ends under one does not climb onto it.
        let Some(to) = its_end.or((target.level == street.level || target.level == 0).then(|| line.nearest(at))) else {
            continue;
        };
        if line.distance(at) <= SAME {
            return None;
        }
        let collapses = street.path[if end == 0 { 1 } else { end - 1 }].distance(to) < 1.0 && street.path.len() == 2;
        let gap = line.distance(at);
        let is_settled = street.fixed && target.fixed;
        if gap <= reach && !collapses && !is_settled && best.is_none_or(|best| gap < best.0) {
            best = Some((gap, snap(to)));
        }
    }
    best.map(|best| best.1)
}

/// Gives streets a point wherever another ends on them, or crosses them on their own level.
pub fn join(streets: &mut Vec<TownStreet>) -> Result<()> {
    let (index, mut pairs, mut crossings) = (StreetIndex::of(streets), 0, 0);
    let mut added: Vec<Vec<(f64, Point)>> = vec![Vec::new(); streets.len()];
    let joints = joints_off_the_ground(streets);
    let lands_at = |street: &TownStreet, point: Point| {
        street.ends().contains(&point) && !joints.contains(&(street.level, grid_key(point)))
    };
    let mut add = |stretch: Stretch, point: Point| {
        let line = segment(streets, stretch);
        if line.a.distance(point) > SAME && line.b.distance(point) > SAME {
            added[stretch.street].push((stretch.step as f64 + line.a.distance(point) / (line.length() + 1.0), point));
        }
    };
    for (own, street) in streets.iter().enumerate() {
        for (step, line) in street.segments().enumerate() {
            let stretch = Stretch { street: own, step };
            let near = index.near(line, SAME);
            pairs += near.len();
            require_sparse(pairs, crossings)?;
            for other in near.into_iter().filter(|&other| other != stretch) {
                let (its_line, is_level) = (segment(streets, other), streets[other.street].level == street.level);
                let touches =
                    |point: &Point| its_line.distance(*point) <= SAME && (is_level || lands_at(street, *point));
                [line.a, line.b].into_iter().filter(touches).for_each(|point| add(other, point));
                if is_level
                    && other > stretch
                    && let Some(point) = line.crossing(its_line).map(snap)
                {
                    crossings += usize::from(point != line.a && point != line.b);
                    [stretch, other].into_iter().for_each(|stretch| add(stretch, point));
                }
            }
        }
    }
    for (street, mut points) in streets.iter_mut().zip(added) {
        points.extend(street.path.iter().enumerate().map(|(step, &point)| (step as f64, point)));
        points.sort_by_number(|point| point.0);
        street.path = points.into_iter().map(|point| point.1).collect();
    }
    weld(streets);
    Ok(())
}

/// The levels and the points at which one bridge or tunnel carries on into another. A street that passes such a point
/// does not meet them.
fn joints_off_the_ground(streets: &[TownStreet]) -> BTreeSet<(i32, (i64, i64))> {
    let off_the_ground = streets.iter().filter(|street| street.level != 0);
    let ends = off_the_ground.flat_map(|street| street.ends().map(|end| (street.level, grid_key(end))));
    let mut seen = BTreeSet::new();
    ends.filter(|&end| !seen.insert(end)).collect()
}

/// Moves each point that lies by an earlier one onto it, and drops the streets that this leaves with no length.
fn weld(streets: &mut Vec<TownStreet>) {
    let mut grid = Grid::new(4.0, streets.iter().map(|street| street.path.len()).sum());
    let mut kept: Vec<Point> = Vec::new();
    for street in streets.iter_mut() {
        for point in &mut street.path {
            let reach = 2.0 * SAME;
            let earlier = grid.near((*point - reach, *point + reach)).min();
            match earlier {
                Some(earlier) => *point = kept[earlier],
                None => {
                    *point = snap(*point);
                    grid.add((*point, *point));
                    kept.push(*point);
                }
            }
        }
        street.path.dedup();
    }
    streets.retain(|street| street.path.len() > 1);
}

fn require_sparse(pairs: usize, crossings: usize) -> Result<()> {
    if pairs <= MOST_PAIRS && crossings <= MOST_CROSSINGS {
        return Ok(());
    }
    let reason = format!("lie on top of each other, or cross over {MOST_CROSSINGS} times; remove the repeated ones");
    Err(Error::too_large("streets", reason))
}
