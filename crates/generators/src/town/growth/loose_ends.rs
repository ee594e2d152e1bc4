//! Ties given streets into the network before growth, and trims the lanes that lead nowhere after it.

use crate::{
    geometry::{Point, Polygon, Segment, cut},
    theme::{StreetWidths, Streetscape},
    town::{
        StreetRank, TownStreet,
        network::{Nodes, StreetIndex, segment},
    },
};

/// Carries main streets, and those that meet no other, straight on to the next street or the boundary.
pub fn extensions(streets: &[TownStreet], given: usize, boundary: &Polygon) -> Vec<TownStreet> {
    let (index, nodes) = (StreetIndex::of(streets), Nodes::of(streets));
    let mut added = Vec::new();
    for (own, street) in streets.iter().enumerate().take(given).filter(|(_, street)| street.level == 0) {
        let is_alone = street.path.iter().flat_map(|&point| nodes.arms(point)).all(|arm| arm.street == own);
        let turns_at = |end: Point| street.turning_circle.is_some() && end == street.ends()[1];
        let is_loose = |tip: &Segment| nodes.arms(tip.b).len() == 1 && boundary.contains(tip.b) && !turns_at(tip.b);
        for tip in street.tips().into_iter().filter(is_loose).filter(|_| is_alone || street.rank == StreetRank::Main) {
            let way = tip.direction();
            let Some((_, far)) = cut::first_hit(tip.b, way, boundary.edges()) else { continue };
            let ahead = index.near(Segment::new(tip.b, tip.b + way * far), 0.0).into_iter();
            let others = ahead.filter(|other| streets[other.street].level == 0).map(|other| segment(streets, other));
            let reach = cut::first_hit(tip.b, way, others).map_or(far, |hit| hit.1.min(far));
            added.push(TownStreet { path: vec![tip.b, tip.b + way * reach], turning_circle: None, ..street.clone() });
        }
    }
    added
}

/// A street east and one west from each group of streets that lies inside a sector.
pub fn spokes(sectors: &[Polygon], widths: StreetWidths) -> Vec<TownStreet> {
    let spoke = |sector: &Polygon, hole: &[Point], way: Point| {
        let from = hole.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))?;
        let (_, reach) = cut::first_hit(from, way, sector.edges())?;
        // Past the edge of the sector, which may lie just inside the boundary.
        Some(TownStreet::grown(vec![from, from + way * (reach + 0.04)], StreetRank::Street, widths))
    };
    let holes = sectors.iter().flat_map(|sector| sector.holes.iter().map(move |hole| (sector, hole)));
    holes.flat_map(|(sector, hole)| [Point::X, Point::NEG_X].map(|way| spoke(sector, hole, way))).flatten().collect()
}

/// Cuts the dead ends of the lanes from `first` on back to their last junction. An end over `longest` stays,
/// as a path in a rustic town.
pub fn prune(streets: &mut Vec<TownStreet>, first: usize, longest: f64, design: &Streetscape) {
    let rank = if design.rustic { StreetRank::Path } else { StreetRank::Lane };
    let (nodes, mut paths) = (Nodes::of(streets), Vec::new());
    for street in streets[first..].iter_mut().filter(|street| street.rank != StreetRank::Main) {
        for _end in 0..2 {
            street.path.reverse();
            let is_loose = street.path.last().is_some_and(|&end| nodes.arms(end).len() == 1);
            let Some(junction) = street.path.iter().rposition(|&at| is_loose && nodes.arms(at).len() > 2) else {
                continue;
            };
            paths.push(TownStreet::grown(street.path[junction..].to_vec(), rank, design.widths));
            street.path.truncate(junction + 1);
        }
    }
    streets.retain(|street| street.path.len() > 1);
    streets.extend(paths.into_iter().filter(|path| path.length() > longest));
}
