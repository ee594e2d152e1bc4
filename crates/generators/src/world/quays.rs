//! What stands in the water at its edge: a wall wherever the ground is higher than the bed, and the wheel of a mill.

use super::{Outdoors, Wall, WallKind, grounded, palette};
use crate::{
    Color,
    geometry::{Point, Polygon, Segment, cut, outset},
    kit::harbour::MILL_WHEEL,
    plan::shell::Shell,
    terrain::{CELL, WaterKind},
};

/// Metres through a quay's wall, which stands in the water, and through the cut bank of a brook.
pub const QUAY_WALL: f64 = 0.45;
const CUT_BANK: f64 = 0.1;
/// Metres between the ground and the bed that are worth a wall, and the least that a bank of masonry stands above a brook.
const WORTH_WALLING: f64 = 0.03;
const LOWEST_MASONRY: f64 = 0.9;
/// Metres that it reaches into the bed, that its weed reaches above the water, and that its coping is thick and proud.
const FOUNDATION: f64 = 0.4;
const WEED: f64 = 0.4;
const COPING: f64 = 0.28;
const PROUD: f64 = 0.015;
const DRIP: f64 = 0.05;
/// Metres from a mill's wall to the water at most, and from the water up to the axle of its wheel.
const LONGEST_AXLE: f64 = 1.2;
const AXLE: f64 = 1.9;
/// Metres outside an edge at which it is tested for being the shore.
const BESIDE: f64 = 0.02;

impl Outdoors {
    /// The edges of some pieces of water that are its shore, in lengths of a cell at most. `water` reaches past them.
    pub(super) fn shore_of(pieces: &[Polygon], water: &[Polygon]) -> Vec<Segment> {
        let is_shore = |edge: &Segment| !water.iter().any(|all| all.contains(edge.middle() - edge.inward() * BESIDE));
        let divided = |edge: Segment| {
            let count = (edge.length() / CELL).ceil();
            (0..count as u32)
                .map(f64::from)
                .map(move |it| Segment::new(edge.at(it / count), edge.at((it + 1.0) / count)))
        };
        // An edge where a piece was cut may run along the shore for only a part of its length.
        let corners: Vec<Point> = water.iter().flat_map(Polygon::rings).flatten().copied().collect();
        let pieces: Vec<Polygon> = pieces.iter().map(|piece| cut::weld(piece, &corners)).collect();
        pieces.iter().flat_map(Polygon::edges).filter(is_shore).flat_map(divided).collect()
    }

    /// Along a line that has the water on its left.
    pub(super) fn add_quay(&mut self, line: Segment) {
        let ground = self.ground.clone();
        let placed = line.map(|end| self.frame.to_world(end));
        let Some(shore) = ground.waters().shore_at(placed.middle()) else { return };
        let heights = [0.0, 0.5, 1.0].map(|share| [&ground, &ground.bed()].map(|it| it.height(placed.at(share))));
        if heights.iter().all(|[land, bed]| land - bed < WORTH_WALLING) {
            return;
        }
        let top = heights.iter().map(|it| it[0]).fold(f64::NEG_INFINITY, f64::max) + PROUD;
        let bottom = heights.iter().map(|it| it[1]).fold(f64::INFINITY, f64::min) - FOUNDATION;
        if shore.body.kind() == WaterKind::River && shore.sheerness() > 0.0 && top < shore.level + LOWEST_MASONRY {
            let base = line.strip(CUT_BANK).into();
            return self.walls.push(Wall { kind: WallKind::Quay, base, bottom, top, finish: palette::CUT_BANK });
        }
        self.add_masonry_in_water(WallKind::Quay, &line.strip(QUAY_WALL).into(), [bottom, top], shore.level);
    }

    /// It has weed as far as the water reaches, and a coping.
    pub(super) fn add_masonry_in_water(&mut self, kind: WallKind, base: &Polygon, [bottom, top]: [f64; 2], level: f64) {
        let under_coping = (top - COPING).max(bottom);
        let weed = (level + WEED).clamp(bottom, under_coping);
        let coping = outset::by_edge(base, &vec![DRIP; base.outer.len()]).unwrap_or_else(|| base.clone());
        for (base, bottom, top, finish) in [
            (base.clone(), bottom, weed, palette::WEED),
            (base.clone(), weed, under_coping, palette::QUAY),
            (coping, under_coping, top, palette::KERB),
        ] {
            self.walls.extend((top > bottom).then_some(Wall { kind, base, bottom, top, finish }));
        }
    }

    /// On the wall of a mill that is nearest to the water, if one stands at it. The frame must be the shell's.
    pub(super) fn hang_wheel(&mut self, shell: &Shell) {
        if !shell.fittings().any(|fitting| fitting.water_wheel) {
            return;
        }
        let ground = self.ground.clone();
        let walls = grounded(shell).flat_map(|mass| mass.outline.edges());
        let at_water =
            walls.filter_map(|wall| Some((wall, ground.waters().shore_at(self.frame.to_world(wall.middle()))?)));
        let nearest = at_water.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        if let Some((wall, shore)) = nearest.filter(|(_, shore)| shore.distance < LONGEST_AXLE) {
            let at = wall.middle() - wall.inward() * (shore.distance + QUAY_WALL).max(0.0);
            self.stand(&MILL_WHEEL, at.extend(shore.level + AXLE), -wall.direction(), Color::WHITE);
        }
    }
}
