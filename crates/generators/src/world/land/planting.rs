//! What stands on the land: woods, hedges, and the trees and hamlets along its roads.
//!
//! Each thing has a place of its own, and is planted by the one facet that holds it. The coarser that facet is, the
//! simpler the thing.

use super::{
    country::{Country, left_of, scatter},
    roads::Stretch,
};
use crate::{
    Color,
    geometry::{Point, Point3, Segment, bounds, direction, normal_of, ring},
    kit::{
        Species,
        country::{CONIFER, FAR_CHAPEL, FAR_HOUSE, LUMP},
        plants::{BUSH, WOOD_CROWN},
    },
    random::Key,
    terrain::{Facet, noise},
    theme::pick_species,
    world::{Prop, PropKind, palette},
};

/// Metres across the largest square of land whose trees have trunks and leaves, that has hedges and every tree of a
/// wood, and that has any tree. Those lie up to about 60, 600 and 1,200 m from an entry.
pub(super) const NEAR: f64 = 8.0;
pub(super) const MIDDLING: f64 = 32.0;
pub(super) const FAR: f64 = 64.0;
/// Metres from one tree of a wood to the next, and from one grove of a far wood to the next.
const TREES_APART: f64 = 12.0;
const GROVES_APART: f64 = 22.0;
/// Metres across a stand of conifers, and the noise above which a wood is one.
const STAND: f64 = 170.0;
const CONIFEROUS: f64 = 0.3;
/// Metres from one bush of a near hedge to the next, and of a farther one.
const BUSHES_APART: [f64; 2] = [2.2, 7.0];
/// Metres up for each metre along. Steeper land is rock.
const STEEPEST_HEDGE: f64 = 0.55;
/// Metres of hedge for each tree that has grown out of it.
const STANDARDS_APART: f64 = 70.0;
/// Metres round an entry, and beside a road or water, that have no tree or hedge.
const CLEARING: f64 = 5.0;
const VERGE: f64 = 2.0;
/// Metres round an entry that have no wood, which would hide it.
const GLADE: f64 = 20.0;
/// The stretches of a road before its hamlet, at least and at most, and those along the hamlet.
const TO_HAMLET: [u64; 2] = [28, 52];
const HAMLET: u32 = 7;
/// Metres from the middle of a road to a tree or a house beside it, and from such a house to any entry.
const TO_TREE: f64 = 5.5;
const TO_HOUSE: f64 = 11.0;
pub(super) const ROADSIDE: f64 = 16.0;
const OUT_OF_TOWN: f64 = 250.0;
/// Metres that a trunk reaches into the ground, which may slope.
const ROOTED: f64 = 0.2;

impl Country<'_> {
    pub(super) fn plant_wood(&mut self, facet: &Facet, metres: f64) {
        if metres > FAR {
            return;
        }
        let apart = if metres > MIDDLING { GROVES_APART } else { TREES_APART };
        let (low, high) = bounds(facet.iter().map(|corner| self.world(corner.at.truncate()) / apart));
        let (first, last) = (low.round().as_i64vec2(), high.round().as_i64vec2());
        let nodes = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x as f64, y as f64)));
        let (trees, ground) = (self.key.with("tree"), Slope::of(facet));
        for node in nodes {
            let key = trees.at(node);
            let at = (node + 0.45 * scatter(key)) * apart;
            let is_free = |foot: &Point3| self.is_clear(*foot) && !self.focus.is_within((at, at), GLADE);
            let foot = ground.at(at - self.outdoors.frame.origin).filter(is_free);
            let Some(foot) = foot else { continue };
            let Point { x: size, y: luck } = scatter(key.nth(1));
            let radius = apart * (0.56 + 0.12 * size);
            let is_stand = metres >= MIDDLING && noise(trees, at / STAND) + 0.3 * luck > CONIFEROUS;
            let stands = self.focus.countryside.stands;
            if is_stand && stands != Species::Conifer {
                self.plant(stands, foot, radius, key, metres);
            } else if is_stand {
                let scale = Point3::new(0.8 * radius, 0.8 * radius, 16.0 + 4.0 * size);
                self.stand(
                    PropKind::FarTree(&CONIFER),
                    foot,
                    direction(180.0 * luck),
                    scale,
                    palette::NEEDLES.shade(1.0 + 0.1 * luck),
                );
            } else {
                self.plant_tree(foot, radius * if metres > NEAR { 1.0 } else { 0.8 }, key, metres);
            }
        }
    }

    /// Along the stretch of a parcel's side that a facet has.
    pub(super) fn plant_hedge(&mut self, part: &Facet, side: Segment, metres: f64) {
        if metres > MIDDLING || part[0].gradient.length() > STEEPEST_HEDGE {
            return;
        }
        let on_side = part.iter().filter(|corner| left_of(side, corner.at).abs() < 1e-6 * side.length());
        let along: Vec<(f64, Point3)> =
            on_side.map(|it| (side.direction().dot(it.at.truncate() - side.a), it.at)).collect();
        let [mut first, mut last] = along[..] else { return };
        if first.0 > last.0 {
            std::mem::swap(&mut first, &mut last);
        }
        let key = self.key.with("hedge").at(self.world(side.middle()));
        let is_near = metres <= NEAR;
        let apart = BUSHES_APART[usize::from(!is_near)];
        let bushes = (first.0 / apart).ceil() as u64..(last.0 / apart).ceil() as u64;
        for bush in bushes.filter(|_| (scatter(key).x + 1.0) / 2.0 < self.focus.countryside.hedge_chance) {
            let foot = first.1.lerp(last.1, (bush as f64 * apart - first.0) / (last.0 - first.0));
            let key = key.nth(bush);
            let Point { x: size, y: luck } = scatter(key.nth(1));
            if !self.is_clear(foot) {
                continue;
            }
            if (luck + 1.0) / 2.0 < apart / STANDARDS_APART {
                self.plant_tree(foot, 3.8 + 0.8 * size, key, metres);
            }
            let scale = Point3::new(0.85 * apart, 1.35, 1.4) * (1.0 + 0.15 * size);
            let way = side.direction().rotate(direction(4.0 * luck));
            self.stand(
                PropKind::Piece(if is_near { &BUSH } else { &LUMP }),
                foot + Point3::Z * 0.6,
                way,
                scale,
                leaves(Species::Broadleaf, key).shade(0.8),
            );
        }
    }

    pub(super) fn line_road(&mut self, facet: &Facet, Stretch { middle, key, stride, .. }: &Stretch, metres: f64) {
        let hamlet = (TO_HAMLET[0] + key.0 % (TO_HAMLET[1] - TO_HAMLET[0])) as u32;
        let is_settled = (hamlet..hamlet + HAMLET).contains(stride);
        let is_avenue = noise(*key, Point::new(0.5, f64::from(*stride) / 9.0)) > 0.1;
        let species = pick_species(&self.focus.countryside.avenues, *key);
        for side in [-1.0, 1.0].into_iter().filter(|_| metres <= FAR && (is_settled || is_avenue)) {
            let key = key.nth((*stride).into()).nth((side > 0.0).into());
            let Point { x: size, y: luck } = scatter(key);
            let aside = if is_settled { TO_HOUSE + 2.0 * luck } else { TO_TREE };
            let at = middle.at(0.5 + 0.12 * size) + middle.inward() * side * aside;
            let Some(foot) = Slope::of(facet).at(at - self.outdoors.frame.origin) else { continue };
            if !is_settled {
                self.is_clear(foot).then(|| self.plant(species, foot, 3.4 + 0.5 * size, key, metres));
            } else if luck < 0.6 && !self.focus.is_within((at, at), OUT_OF_TOWN) && self.is_inland(at, TO_HOUSE) {
                let piece = if *stride == hamlet + HAMLET / 2 && side > 0.0 { &FAR_CHAPEL } else { &FAR_HOUSE };
                let way = if size > 0.3 { middle.inward() } else { middle.direction() };
                let scale = Point3::new(1.0 + 0.15 * luck, 1.0, 1.0 + 0.2 * size);
                self.stand(PropKind::Piece(piece), foot, way, scale, Color::WHITE.shade(0.92 + 0.08 * luck));
            }
        }
    }

    /// One of the trees that grow wild.
    pub(super) fn plant_tree(&mut self, foot: Point3, radius: f64, key: Key, metres: f64) {
        self.plant(pick_species(&self.focus.countryside.woods, key), foot, radius, key, metres);
    }

    /// `room` is the radius that a broadleaf's crown would have there.
    pub(super) fn plant(&mut self, species: Species, foot: Point3, room: f64, key: Key, metres: f64) {
        if species == Species::Broadleaf {
            return self.plant_broadleaf(foot, room, key, metres);
        }
        let Point { x: turn, y: vigour } = scatter(key.nth(2));
        let habit = species.habit(room, 1.0 + 0.15 * vigour);
        let way = direction(180.0 * turn);
        let color = leaves(species, key);
        if metres <= NEAR {
            self.outdoors.props.push(Prop::tree(species, habit, foot - Point3::Z * ROOTED, way, color));
        } else {
            let scale = Point3::new(habit.radius, habit.radius, habit.half_height);
            // A far crown that has no trunk sits on the ground.
            let has_trunk = species.far_piece().bounds()[0].z < -2.0;
            let middle = if has_trunk { habit.middle } else { 0.85 * habit.half_height };
            self.stand(PropKind::FarTree(species.far_piece()), foot + Point3::Z * middle, way, scale, color);
        }
    }

    fn plant_broadleaf(&mut self, foot: Point3, radius: f64, key: Key, metres: f64) {
        let Point { x: turn, y: height } = scatter(key.nth(2));
        let (direction, color) = (direction(180.0 * turn), leaves(Species::Broadleaf, key));
        let half_height = radius.min(6.0) * (1.05 + 0.15 * height);
        let scale = Point3::new(radius, radius, half_height);
        if metres <= NEAR {
            let (kind, at) =
                (PropKind::Tree { half_height, species: Species::Broadleaf }, foot - Point3::Z * 0.3 * half_height);
            self.outdoors.props.push(Prop { kind, at, direction, scale, color });
        } else {
            let piece = if metres < MIDDLING { &WOOD_CROWN } else { &LUMP };
            self.stand(
                PropKind::FarTree(piece),
                foot + Point3::Z * 0.7 * half_height,
                direction,
                scale,
                color.shade(0.9),
            );
        }
    }

    pub(super) fn stand(&mut self, kind: PropKind, at: Point3, direction: Point, scale: Point3, color: Color) {
        self.outdoors.props.push(Prop { kind, at, direction, scale, color });
    }

    pub(super) fn is_clear(&self, foot: Point3) -> bool {
        let at = self.world(foot.truncate());
        !self.focus.is_within((at, at), CLEARING)
            && !self.focus.roads.pass_within(at, VERGE)
            && self.is_inland(at, VERGE)
    }

    fn is_inland(&self, at: Point, metres: f64) -> bool {
        self.outdoors.ground.waters().distance(at) > metres
    }
}

fn leaves(species: Species, key: Key) -> Color {
    let pick = species.leaves()[(key.0 >> 40) as usize % species.leaves().len()];
    Color::hex(pick).shade(0.95 + 0.06 * scatter(key.nth(3)).x)
}

/// The plane of a facet, within its edges.
pub(super) struct Slope {
    plan: Vec<Point>,
    through: Point3,
    normal: Option<Point3>,
}

impl Slope {
    pub fn of(facet: &Facet) -> Self {
        let corners: Vec<Point3> = facet.iter().map(|corner| corner.at).collect();
        Self {
            plan: corners.iter().map(|at| at.truncate()).collect(),
            through: corners[0],
            normal: normal_of(&corners),
        }
    }

    pub fn at(&self, at: Point) -> Option<Point3> {
        let normal = self.normal.filter(|_| ring::contains(&self.plan, at))?;
        Some(at.extend(self.through.z - normal.truncate().dot(at - self.through.truncate()) / normal.z))
    }
}
