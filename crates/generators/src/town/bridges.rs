//! Makes a bridge of every stretch of a street that lies over water.

use super::{
    Bridge, BridgeForm, StreetRank, TownStreet,
    grading::{Profile, STEEPEST_MAIN},
};
use crate::{
    geometry::{Path, Point, runs::Area, snap_value},
    terrain::RAMP,
};

/// Metres that the middle of a bridge rises above its ends at most, which lets a barge pass.
const HIGHEST_HUMP: f64 = 1.7;
/// The share of its street's steepest gradient that a hump may take, which leaves room for rounding.
const MARGIN: f64 = 0.97;
/// Metres along the longest bridge of stone. A longer one is a causeway on trestles.
const LONGEST_OF_STONE: f64 = 260.0;

/// The first and the last point of each stretch of a line that is over water. The line has a point at every shore.
fn wet_stretches(line: &[Point], water: &Area) -> Vec<[usize; 2]> {
    let is_wet = |step: &usize| water.contains(line[*step].midpoint(line[step + 1]));
    let steps: Vec<usize> = (0..line.len() - 1).filter(|_| !water.is_empty()).filter(is_wet).collect();
    steps.chunk_by(|before, after| before + 1 == *after).map(|run| [run[0], run[run.len() - 1] + 1]).collect()
}

/// Humps each bridge that no other street joins, as far as its street may be steep.
pub fn hump(streets: &[TownStreet], water: &Area, profile: &mut Profile) {
    for (street, nodes) in streets.iter().zip(&profile.nodes).filter(|(street, _)| street.level == 0) {
        for [first, last] in wet_stretches(&street.path, water) {
            let own = &nodes[first..=last];
            let arms = |node: &usize| profile.network.links_at[*node].len();
            if own[1..own.len() - 1].iter().any(|node| arms(node) != 2) || own.iter().any(|node| arms(node) == 1) {
                continue;
            }
            let path = Path::new(street.path[first..=last].to_vec());
            let [start, end] = [first, last].map(|index| profile.heights[nodes[index]]);
            let steepest = MARGIN * if street.rank == StreetRank::Main { STEEPEST_MAIN } else { RAMP };
            // A parabola's ends are four times as steep as its rise over its length.
            let rise = ((steepest * path.length() - (end - start).abs()) / 4.0).clamp(0.0, HIGHEST_HUMP);
            for (&node, along) in own.iter().zip(&path.along) {
                let share = along / path.length();
                profile.heights[node] = start + (end - start) * share + 4.0 * rise * share * (1.0 - share);
                profile.grounds[node] = profile.heights[node];
            }
        }
    }
}

/// Those of graded streets.
pub fn list(streets: &[TownStreet], water: &Area) -> Vec<Bridge> {
    let mut bridges = Vec::new();
    for (index, street) in streets.iter().enumerate().filter(|(_, street)| street.level == 0) {
        for [first, last] in wet_stretches(&street.path, water) {
            let lands = |end: usize| end > 0 && end + 1 < street.path.len();
            let length = Path::new(street.path[first..=last].to_vec()).length();
            let is_stone =
                street.rank <= StreetRank::Street && lands(first) && lands(last) && length < LONGEST_OF_STONE;
            bridges.push(Bridge {
                street: index,
                path: (first..=last).map(|it| street.path[it].extend(snap_value(street.heights[it]))).collect(),
                width: street.width,
                form: if is_stone { BridgeForm::Arch } else { BridgeForm::Trestle },
                first,
            });
        }
    }
    bridges
}
