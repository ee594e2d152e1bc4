//! What stands along a pavement: lamps, trees and furniture, clear of each other and of the ways into the lots.

use super::{
    Cover, Lod, Outdoors, Prop, PropKind, STREET_LEVEL,
    palette::{self, Finish},
    pavement::{FOOTWAY, KERB, KERB_TOLERANCE, Pavement, has_slabs, level_of},
};
use crate::{
    Color,
    geometry::{Frame, Path, Point, Point3, Polygon, Segment, TOUCH, direction, turn},
    kit::{Material, Species, plants::CROWN_HEIGHT},
    random::{Key, Random},
    theme::{PavementPlace, StreetFurniture, Streetscape, pick_species},
};

/// Degrees by which a building line turns at a corner, at least.
const CORNER: f64 = 32.0;
/// Metres from a corner within which nothing is spread, which leaves its crossing free.
const FROM_CORNER: f64 = 4.5;
/// Metres from a tree to a lamp at least, where both stand at lot lines.
const TREE_FROM_LAMP: f64 = 4.0;
/// Metres from the kerb to a trunk, which leaves its bed clear of the kerbstones, and to the face of anything else.
const TREE_FROM_KERB: f64 = 0.65;
const FROM_KERB: f64 = 0.35;
/// Metres: half the side of a tree's bed, and the radius of the ground that a trunk or a lamp keeps to itself.
const HALF_BED: f64 = 0.4;
const ROUND_POST: f64 = 0.7;
/// A broadleaf with a crown of this radius in metres has its trunk scaled by a factor in this range.
const USUAL_CROWN: f64 = 2.3;
const STATURE: [f64; 2] = [2.4, 2.9];
/// Metres along the street by which a thing is moved, one try after another, to find a free place.
const SHIFTS: [f64; 7] = [0.0, 1.5, -1.5, 3.0, -3.0, 5.0, -5.0];
/// Metres across the narrowest and the widest way into a lot that is a drive. A wider one is a forecourt.
const DRIVE: [f64; 2] = [2.2, 8.0];
/// Metres from the building line within which a door opens onto the pavement.
const ON_PAVEMENT: f64 = 1.0;

/// A door, a path or a drive by which a lot is entered, in the document's coordinates.
#[derive(Clone, Copy)]
pub struct WayIn {
    pub line: Segment,
    /// What leads up to it on the lot. A door has none.
    pub paving: Option<Finish>,
}

/// A building line from one corner to the next, with the houses on its left.
pub struct Side {
    pub path: Path,
    /// Degrees to the left by which the line turns at each end, or 0 where it stops.
    pub turns: [f64; 2],
}

/// One pavement while it is furnished, in the frame of its outdoors.
pub struct Kerbside<'a> {
    pub design: &'a Streetscape,
    pub key: Key,
    pub lod: Lod,
    /// Metres from the building line to the kerb.
    pub width: f64,
    pub sides: Vec<Side>,
    /// The lines before which no car may stand.
    pub kept_clear: Vec<Segment>,
    ways_in: Vec<WayIn>,
    /// The middle and the radius of each thing so far.
    taken: Vec<(Point, f64)>,
}

/// A place on the pavement.
struct Station {
    /// The point of the building line behind it.
    behind: Point,
    at: Point,
    /// That of the building line.
    direction: Point,
}

impl<'a> Kerbside<'a> {
    /// `lines` have the houses on their left, and are closed if they end where they start.
    pub fn new(design: &'a Streetscape, key: Key, lod: Lod, width: f64, lines: &[Vec<Point>]) -> Self {
        let sides = lines.iter().flat_map(|line| sides_of(line)).collect();
        Self { design, key, lod, width, sides, kept_clear: Vec::new(), ways_in: Vec::new(), taken: Vec::new() }
    }

    /// Takes note of those that lie on its building line.
    pub fn admit(&mut self, ways_in: &[WayIn], frame: Frame) {
        let local = ways_in.iter().map(|way| WayIn { line: way.line.map(|end| frame.to_local(end)), ..*way });
        let is_on_line = |way: &WayIn| {
            let reach = if way.paving.is_some() { 4.0 * KERB_TOLERANCE } else { ON_PAVEMENT };
            [way.line.a, way.line.b].iter().all(|&end| self.edges().any(|edge| edge.distance(end) < reach))
        };
        self.ways_in = local.filter(|way| way.line.length() < DRIVE[1]).filter(is_on_line).collect();
        self.kept_clear.extend(self.ways_in.iter().map(|way| way.line).filter(|line| line.length() >= DRIVE[0]));
    }

    /// Metres of grass behind the kerb.
    pub fn verge(&self) -> f64 {
        Some(self.design.verge.min(self.width - KERB - FOOTWAY)).filter(|&verge| verge > 2.0 * KERB).unwrap_or(0.0)
    }

    /// Where the verge is paved: before each drive, and at a corner that has a crossing.
    pub fn ways_over_verge(&self, pavement: Finish) -> Vec<(Polygon, Finish)> {
        let across = |line: Segment| {
            let nearest =
                self.edges().min_by(|a, b| a.distance(line.middle()).total_cmp(&b.distance(line.middle())))?;
            let line = if line.vector().dot(nearest.vector()) > 0.0 { line.reversed() } else { line };
            Some(Polygon::from(line.strip(self.width + ON_PAVEMENT)))
        };
        let drives = self.ways_in.iter().filter(|way| way.line.length() >= DRIVE[0]);
        let mut ways: Vec<_> =
            drives.filter_map(|way| Some((across(way.line)?, way.paving.unwrap_or(pavement)))).collect();
        if self.design.markings.as_ref().is_some_and(|markings| markings.crossings.is_some()) {
            for Side { path, turns } in self.sides.iter().filter(|side| side.path.length() > 2.0 * FROM_CORNER) {
                let ends = [0.0, path.length() - FROM_CORNER - TOUCH].into_iter().zip(turns).filter(|end| *end.1 > 0.0);
                ways.extend(
                    ends.filter_map(|(from, _)| Some((across(path.chord(from, from + FROM_CORNER))?, pavement))),
                );
            }
        }
        ways
    }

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
            // They ignore drives, which are known only from near, so that none moves as the eye comes closer.
            trunks.extend(
                trees.iter().flat_map(|it| self.spread(pavement, it.spacing, tree_out, 2.0 * ROUND_POST, None)),
            );
            lamps
                .extend(lamp.iter().flat_map(|it| self.spread(pavement, it.spacing, lamp_out, 2.0 * ROUND_POST, None)));
            let is_clear =
                |station: &Station| self.kept_clear.iter().all(|line| line.distance(station.behind) > HALF_BED);
            trunks.retain(is_clear);
            lamps.retain(is_clear);
        }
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

    /// Stands the rest of its theme's furniture, which is seen only from near.
    pub fn furnish(&mut self, pavement: &mut Pavement) {
        let design = self.design;
        if self.lod < Lod::Near {
            return;
        }
        for (index, item) in design.furniture.iter().enumerate() {
            let [length, depth] = item.size;
            let out = match item.place {
                PavementPlace::Wall => depth / 2.0,
                _ if self.width - FROM_KERB - depth < FOOTWAY => continue,
                _ => self.width - FROM_KERB - depth / 2.0,
            };
            let mut random = self.key.with("street furniture").nth(index as u64).stream();
            let stations = match item.place {
                PavementPlace::Corner => self.at_ends(pavement, out, length),
                _ => self.spread(pavement, item.spacing, out, length, Some(&mut random)),
            };
            stations.iter().for_each(|station| self.stand(item, station, pavement.outdoors, &mut random));
        }
    }

    fn stand(&mut self, item: &StreetFurniture, station: &Station, outdoors: &mut Outdoors, random: &mut Random) {
        let level = if station.at.distance(station.behind) < self.width { level_of(self.design) } else { STREET_LEVEL };
        let front = station.direction.perp() * if item.faces_houses { 1.0 } else { -1.0 };
        let color = random.pick(&item.colors).copied().unwrap_or(Color::WHITE);
        outdoors.add_prop(PropKind::Part(item.part.as_str().into()), station.at.extend(level), front, color);
        if item.no_parking {
            let reach = station.direction * item.size[0];
            self.kept_clear.push(Segment::new(station.at - reach, station.at + reach));
        }
    }

    /// Places about `spacing` metres apart and `out` metres before the building line, for things of this length. With
    /// `random` they are uneven, and clear of the ways in.
    fn spread(
        &mut self,
        pavement: &Pavement,
        spacing: f64,
        out: f64,
        length: f64,
        mut random: Option<&mut Random>,
    ) -> Vec<Station> {
        let mut stations = Vec::new();
        for side in 0..self.sides.len() {
            let whole = self.sides[side].path.length();
            let [from, to] = [FROM_CORNER + length / 2.0, whole - FROM_CORNER - length / 2.0];
            let count = (whole / spacing + random.as_mut().map_or(0.5, |random| random.unit())).floor();
            for index in (0..count as u32).map(f64::from) {
                let share = (index + random.as_mut().map_or(0.5, |random| random.unit())) / count;
                let tries =
                    SHIFTS.into_iter().map(|shift| whole * share + shift).filter(|along| (from..=to).contains(along));
                let is_free = |it: &Station| {
                    self.is_free(pavement, it, length) && (random.is_none() || self.blocks_no_way(it, length))
                };
                if let Some(station) = tries.map(|along| self.sides[side].station(along, out)).find(is_free) {
                    self.taken.push((station.at, length / 2.0));
                    stations.push(station);
                }
            }
        }
        stations
    }

    /// A place at each end of each side that turns an outer corner there.
    fn at_ends(&mut self, pavement: &Pavement, out: f64, length: f64) -> Vec<Station> {
        let mut stations = Vec::new();
        for side in self.sides.iter().filter(|side| side.path.length() > 2.0 * FROM_CORNER) {
            let ends = [0.0, side.path.length() - TOUCH].into_iter().zip(side.turns).filter(|end| end.1 > 0.0);
            stations.extend(
                ends.map(|(along, _)| side.station(along, out)).filter(|it| self.is_free(pavement, it, length)),
            );
        }
        self.taken.extend(stations.iter().map(|station| (station.at, length / 2.0)));
        stations
    }

    fn is_free(&self, pavement: &Pavement, station: &Station, length: f64) -> bool {
        let out = station.at.distance(station.behind);
        self.taken.iter().all(|&(other, radius)| other.distance(station.at) > radius + length / 2.0 + KERB)
            && self.edges().all(|edge| edge.distance(station.at) > out - KERB)
            && !pavement.rivals.block(pavement.rank, pavement.outdoors.frame, station.at, KERB)
    }

    fn blocks_no_way(&self, station: &Station, length: f64) -> bool {
        self.ways_in.iter().all(|way| way.line.distance(station.behind) > length / 2.0 + ROUND_POST)
    }

    fn edges(&self) -> impl Iterator<Item = Segment> {
        self.sides.iter().flat_map(|side| side.path.points.windows(2)).map(|ends| Segment::new(ends[0], ends[1]))
    }
}

impl Side {
    fn station(&self, along: f64, out: f64) -> Station {
        let behind = self.path.at(along);
        let direction = self.path.segment(self.path.index_at(along)).direction();
        Station { behind, at: behind - direction.perp() * out, direction }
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

fn sides_of(line: &[Point]) -> Vec<Side> {
    let edges: Vec<Segment> =
        line.windows(2).map(|ends| Segment::new(ends[0], ends[1])).filter(|it| it.a != it.b).collect();
    let corner = |before: Segment, after: Segment| {
        let degrees = if before.b == after.a { turn(before.vector(), after.vector()) } else { 0.0 };
        if degrees.abs() > CORNER { degrees } else { 0.0 }
    };
    let count = edges.len();
    let with_turns = |index: usize| {
        let [before, own, after] = [count - 1, 0, 1].map(|step| edges[(index + step) % count]);
        (own, [corner(before, own), corner(own, after)])
    };
    let mut edges: Vec<(Segment, [f64; 2])> = (0..count).map(with_turns).collect();
    if line.first() == line.last() {
        let first_corner = edges.iter().position(|(_, turns)| turns[0] != 0.0);
        edges.rotate_left(first_corner.unwrap_or(0));
    }
    let side = |run: &[(Segment, [f64; 2])]| Side {
        path: Path::new(std::iter::once(run[0].0.a).chain(run.iter().map(|(edge, _)| edge.b)).collect()),
        turns: [run[0].1[0], run[run.len() - 1].1[1]],
    };
    edges.chunk_by(|before, _| before.1[1] == 0.0).map(side).collect()
}
