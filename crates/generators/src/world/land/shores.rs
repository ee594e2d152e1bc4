//! Where the land meets water: the water's surface, the bed under it, and the strand above it.

use std::cell::RefCell;

use super::{
    LandFacet,
    country::{Country, scatter},
    planting::{NEAR, Slope},
};
use crate::{
    Color,
    geometry::{Point, Point3, bounds, direction},
    kit::{
        Material,
        shore::{BOULDER, REEDS},
    },
    terrain::{Corner, Facet, Shore, ShoreKind, WaterKind, ease, noise},
    world::{Cover, PropKind, palette},
};

/// Metres from the water that a strand reaches at most, and above it: by a lake or the sea, and by a river.
const WIDEST_STRAND: f64 = 16.0;
const STRAND_HEIGHTS: [f64; 2] = [1.15, 0.6];
/// Metres out from a shore past which all of a bed is silt.
const OFFSHORE: f64 = 32.0;
/// Metres from the outline within which a corner counts as wet, since a river's distances are not exact.
const AT_OUTLINE: f64 = 0.5;
/// Metres of depth at which the water has each of its colours.
const DEPTHS: [f64; 3] = [0.0, 1.0, 5.0];
/// Metres along a stretch of one kind of shore, and the noise above which it is reeds or rock rather than beach.
const STRETCH: f64 = 110.0;
const REEDY: f64 = -0.1;
const ROCKY: f64 = 0.22;
/// Metres that the land would stand above the water if it had not been carved, past which a shore is mostly rock.
const HIGHEST_BEACH: f64 = 70.0;
/// Metres from one clump of reeds, one boulder and one willow to the next.
const REEDS_APART: f64 = 1.7;
const BOULDERS_APART: f64 = 2.6;
const WILLOWS_APART: f64 = 6.5;
/// Metres along a grove of willows.
const GROVE: f64 = 45.0;
/// Metres above the water between which reeds and boulders stand, and from it between which willows do.
const REED_BED: [f64; 2] = [-0.55, 0.2];
const REEF: [f64; 2] = [-0.9, 1.2];
const WILLOW_LINE: [f64; 2] = [2.5, 6.5];

impl Country<'_> {
    /// Lays the part of a facet that is bed or strand, with the water over it, and returns the rest. There is nothing to
    /// do for a facet that is far from water.
    pub(super) fn wash(&mut self, facet: &Facet, metres: f64) -> Option<Vec<Corner>> {
        let ground = self.outdoors.ground.clone();
        let waters = ground.waters();
        let (low, high) = bounds(facet.iter().map(|corner| corner.at.truncate()));
        let origin = self.outdoors.frame.origin;
        let nearest = waters.shore_at(low.midpoint(high) + origin)?;
        if nearest.distance > WIDEST_STRAND + low.distance(high) / 2.0 {
            return None;
        }
        // Each corner is asked about many times, and far out on a lake or the sea they all have one answer.
        let known: RefCell<Vec<(Point, Shore)>> = RefCell::default();
        let is_offshore =
            nearest.body.kind() == WaterKind::Still && nearest.distance < -OFFSHORE - low.distance(high) / 2.0;
        let shore = |at: Point3| {
            let mut known = known.borrow_mut();
            let found = known.iter().find(|it| it.0 == at.truncate()).map(|it| it.1).or(is_offshore.then_some(nearest));
            found.unwrap_or_else(|| {
                known.push((at.truncate(), waters.shore_at(at.truncate() + origin).unwrap_or(nearest)));
                known[known.len() - 1].1
            })
        };
        let above = |at: Point3| at.z - shore(at).level;
        // From 0 at the water to 1 at the top of the strand.
        let upland = |at: Point3| {
            let Shore { body, distance, level, .. } = shore(at);
            let height = STRAND_HEIGHTS[usize::from(body.kind() != WaterKind::Still)];
            ((at.z - level) / height).max(distance / WIDEST_STRAND)
        };
        let strand = Corner::clipped(facet, |at| 1.0 - upland(at));
        if strand.len() > 2 {
            let is_wet = facet.iter().any(|corner| shore(corner.at).distance < AT_OUTLINE);
            let bed = if is_wet { Corner::clipped(&strand, |at| -above(at)) } else { Vec::new() };
            let dry = if is_wet { Corner::clipped(&strand, above) } else { strand.clone() };
            let soil = |corner: &Corner| (*corner, self.soil(corner, shore(corner.at), upland(corner.at)));
            let surface = |corner: &Corner| {
                let level = shore(corner.at).level;
                (Corner { at: corner.at.with_z(level), gradient: Point::ZERO }, self.water_color(level - corner.at.z))
            };
            let facets = [
                LandFacet { cover: Cover::Shore, material: Material::Earth, corners: dry.iter().map(soil).collect() },
                LandFacet { cover: Cover::Bed, material: Material::Earth, corners: bed.iter().map(soil).collect() },
                LandFacet {
                    cover: Cover::Water,
                    material: Material::Water,
                    corners: bed.iter().map(surface).collect(),
                },
            ];
            self.outdoors.land.extend(facets.into_iter().filter(|facet| facet.corners.len() > 2));
        }
        if nearest.distance > -WIDEST_STRAND && nearest.body.kind() != WaterKind::Canal {
            self.plant_shore(facet, nearest, metres);
        }
        Some(Corner::clipped(facet, |at| upland(at) - 1.0))
    }

    /// From 0 for a beach to 1, how much of the other kind a shore has at a point, and which kind that is.
    fn character(&self, at: Point, shore: Shore) -> (f64, ShoreKind) {
        let luck = noise(self.key.with("shore"), at / STRETCH);
        match shore.body.shore {
            Some(ShoreKind::Beach) => (0.0, ShoreKind::Rock),
            Some(kind) => (1.0, kind),
            None if shore.body.is_open() => {
                let steepness = (self.land.uncarved(at) - shore.level) / HIGHEST_BEACH;
                (ease(0.5 + (luck - ROCKY + steepness * steepness) / 0.2), ShoreKind::Rock)
            }
            None => (ease(0.5 + (luck - REEDY) / 0.3), ShoreKind::Reeds),
        }
    }

    /// Darker where it is wet, and greener towards the top of the strand.
    fn soil(&self, corner: &Corner, shore: Shore, upland: f64) -> Color {
        let depth = shore.level - corner.at.z;
        if shore.distance < -OFFSHORE {
            return palette::SILT;
        }
        let (share, kind) = self.character(self.world(corner.at.truncate()), shore);
        let beach = if shore.body.kind() == WaterKind::Still { palette::SAND } else { palette::GRAVEL };
        let own = beach.mix(if kind == ShoreKind::Rock { palette::SHINGLE } else { palette::MUD }, share);
        let wetted = own.shade(1.0 - 0.16 * ease((depth + 0.35) / 0.35)).mix(palette::SILT, ease(depth / 2.5));
        wetted.mix(self.focus.countryside.meadow, 0.75 * ease((upland - 0.6) / 0.4))
    }

    fn plant_shore(&mut self, facet: &Facet, shore: Shore, metres: f64) {
        let (ground, origin) = (Slope::of(facet), self.outdoors.frame.origin);
        let (low, high) = bounds(facet.iter().map(|corner| corner.at.truncate() + origin));
        let (share, kind) = self.character(low.midpoint(high), shore);
        let is_rock = kind == ShoreKind::Rock;
        let (apart, [lowest, highest]) = if is_rock { (BOULDERS_APART, REEF) } else { (REEDS_APART, REED_BED) };
        let places = |name: &str, apart: f64| {
            let (key, first, last) = (self.key.with(name), (low / apart).round(), (high / apart).round());
            let rows = (first.y as i64..=last.y as i64).map(|y| y as f64);
            let nodes = rows.flat_map(|y| (first.x as i64..=last.x as i64).map(move |x| Point::new(x as f64, y)));
            let place =
                |node: Point| Some((ground.at((node + 0.45 * scatter(key.at(node))) * apart - origin)?, key.at(node)));
            nodes.filter_map(place).collect::<Vec<_>>()
        };
        let small = if metres <= 2.0 * NEAR && share > 0.0 { places("strand", apart) } else { Vec::new() };
        let willows = if is_rock || metres > 8.0 * NEAR { Vec::new() } else { places("willow", WILLOWS_APART) };
        for (foot, key) in small {
            let Point { x: size, y: luck } = scatter(key.nth(1));
            if (lowest..highest).contains(&(foot.z - shore.level)) && (luck + 1.0) / 2.0 < 0.8 * share {
                let (piece, color, scale) = if is_rock {
                    (&BOULDER, palette::ROCK.shade(0.85 + 0.12 * luck), 0.55 + 0.5 * (size + 1.0) * size.abs())
                } else {
                    (&REEDS, palette::REEDS.shade(1.0 + 0.12 * luck), 1.0 + 0.25 * size)
                };
                self.stand(PropKind::Piece(piece), foot, direction(180.0 * size), Point3::splat(scale), color);
            }
        }
        for (foot, key) in willows {
            let at = foot.truncate() + origin;
            let ground = &self.outdoors.ground;
            let distance = ground.waters().distance(at);
            let is_grove = noise(self.key.with("grove"), at / GROVE) > 0.0;
            // A bank that no street has raised is not a quay.
            let is_wild = || {
                self.is_clear(foot)
                    || ground.bed().height(at) == ground.height(at) && !self.focus.roads.pass_within(at, WILLOW_LINE[0])
            };
            if (WILLOW_LINE[0]..WILLOW_LINE[1]).contains(&distance) && is_grove && is_wild() {
                self.plant_tree(foot, 3.6 + scatter(key.nth(1)).x, key, metres);
            }
        }
    }

    fn water_color(&self, depth: f64) -> Color {
        let share = |from: f64, to: f64| ((depth - from) / (to - from)).clamp(0.0, 1.0);
        let [shallow, middling, deep] = self.focus.countryside.water;
        shallow.mix(middling, share(DEPTHS[0], DEPTHS[1])).mix(deep, share(DEPTHS[1], DEPTHS[2]))
    }
}
