//! The lamps and the trees of a pavement, which are seen from any distance.

use super::{Kerbside, ROUND_POST, Station};
use crate::{
    Color,
    geometry::{Point, Point3, Segment, direction},
    kit::{Material, Species, plants::CROWN_HEIGHT},
    theme::{Streetscape, pick_species},
    world::{
        Cover, Prop, PropKind,
        palette::{self, Finish},
        pavement::{KERB, KERB_TOLERANCE, Pavement, has_slabs, level_of},
    },
};

/// Metres from a tree to a lamp at least, where both stand at lot lines.
const TREE_FROM_LAMP: f64 = 4.0;
/// Metres from the kerb to a trunk, which leaves its bed clear of the kerbstones.
const TREE_FROM_KERB: f64 = 0.65;
/// Metres: half the side of a tree's bed.
const HALF_BED: f64 = 0.4;
/// A broadleaf with a crown of this radius in metres has its trunk scaled by a factor in this range.
const USUAL_CROWN: f64 = 2.3;
const STATURE: [f64; 2] = [2.4, 2.9];

impl Kerbside<'_> {
    /// Stands its lamps, and its trees if it `has_trees`. `edges` are those of its building line, and `corners` the
    /// points at which lots meet.
    pub fn add_lamps_and_trees(
        &mut self,
        pavement: &mut Pavement,
        edges: &[Segment],
        corners: &[Point],
        has_trees: bool,
    ) {
        let Streetscape { lamp, trees, at_lot_lines, .. } = self.design;
        let lamp_out = (self.width - 2.5 * KERB).max(1.5 * KERB);
        let tree_out = self.width - TREE_FROM_KERB.max(KERB + self.verge() / 2.0);
        let trees = trees.as_ref().filter(|_| has_trees);
        let (mut lamps, mut trunks) = (Vec::new(), Vec::new());
        if *at_lot_lines {
            lamps.extend(
                lamp.iter().flat_map(|it| at_corners(pavement, edges, corners.iter().copied(), lamp_out, it.spacing)),
            );
            let is_free = |corner: &Point| lamps.iter().all(|lamp| lamp.behind.distance(*corner) > TREE_FROM_LAMP);
            let free = || corners.iter().copied().filter(is_free);
            trunks.extend(trees.iter().flat_map(|it| at_corners(pavement, edges, free(), tree_out, it.spacing)));
            self.taken.extend(lamps.iter().chain(&trunks).map(|station| (station.at, ROUND_POST)));
        } else {
            trunks.extend(
                trees.iter().flat_map(|it| self.spread(pavement, it.spacing, tree_out, 2.0 * ROUND_POST, None)),
            );
            lamps
                .extend(lamp.iter().flat_map(|it| self.spread(pavement, it.spacing, lamp_out, 2.0 * ROUND_POST, None)));
        }
        // Drives are known only from near. One that stands on a drive then goes, and none moves.
        let is_clear = |station: &Station| self.kept_clear.iter().all(|line| line.distance(station.behind) > HALF_BED);
        trunks.retain(is_clear);
        lamps.retain(is_clear);
        for (station, lamp) in lamps.iter().zip(lamp.iter().cycle()) {
            let kind = PropKind::Lamp(lamp.part.as_str().into());
            let direction = if lamp.faces_houses { station.direction } else { -station.direction };
            let at = station.at.extend(level_of(self.design));
            pavement.outdoors.props.push(Prop { kind, at, direction, scale: Point3::ONE, color: Color::WHITE });
        }
        if let Some(trees) = trees {
            let room = (tree_out + trees.overhang).min(trees.crown);
            self.plant(pavement, &trunks, pick_species(&trees.species, self.key), room, trees.crown);
        }
    }

    /// `room` is the radius that their crowns may have, and `crown` that which they would have in the open.
    fn plant(&self, pavement: &mut Pavement, stations: &[Station], species: Species, room: f64, crown: f64) {
        let mut random = self.key.with("street trees").stream();
        // Slabs run on under the beds, which so lie a little higher.
        let level = if has_slabs(self.design) { 0.0 } else { level_of(self.design) };
        let mut beds = Vec::new();
        for station in stations {
            let radius = room * random.between(0.88, 1.0);
            let stature = random.between(STATURE[0], STATURE[1]);
            let (scale, half_height) = if species == Species::Broadleaf {
                // It is pruned to clear the traffic, and so is tall for its width.
                let stature = stature * (crown / USUAL_CROWN).sqrt();
                (Point3::new(radius, radius, stature), stature.min(1.35 * radius))
            } else {
                let habit = species.habit(radius, stature / STATURE[0]);
                (Point3::new(habit.radius, habit.radius, habit.middle / CROWN_HEIGHT), habit.half_height)
            };
            pavement.outdoors.props.push(Prop {
                kind: PropKind::Tree { half_height, species },
                at: station.at.extend(level),
                direction: direction(random.between(0.0, 360.0)),
                scale,
                color: palette::weathered(species.leaves(), &mut random),
            });
            let side = Segment::new(-station.direction, station.direction).map(|end| end - station.direction.perp());
            beds.push(side.map(|end| station.at + end * HALF_BED).strip(2.0 * HALF_BED).into());
        }
        if self.verge() == 0.0 {
            let first = pavement.outdoors.surfaces.len();
            let earth = Finish { material: Material::Earth, color: palette::DARK_WOOD.shade(1.5) };
            pavement.lay_within(&beds, Cover::Lawn, earth);
            pavement.outdoors.surfaces[first..].iter_mut().for_each(|bed| bed.level = level);
        }
    }
}

/// Places `out` metres before some of the corners of lots, where they block no door, and at least `apart` metres apart.
fn at_corners(
    pavement: &Pavement,
    edges: &[Segment],
    corners: impl Iterator<Item = Point>,
    out: f64,
    apart: f64,
) -> Vec<Station> {
    let mut stations: Vec<Station> = Vec::new();
    for corner in corners {
        if stations.iter().any(|station| station.behind.distance_squared(corner) < apart * apart) {
            continue;
        }
        let Some(edge) = edges.iter().find(|edge| edge.distance(corner) < 2.0 * KERB_TOLERANCE) else { continue };
        let at = corner - edge.inward() * out;
        if edges.iter().all(|other| other.distance(at) > out - KERB)
            && !pavement.rivals.block(pavement.rank, pavement.outdoors.frame, at, KERB)
        {
            stations.push(Station { behind: corner, at, direction: edge.direction() });
        }
    }
    stations
}
