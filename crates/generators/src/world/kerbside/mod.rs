//! What stands along a pavement: lamps, trees and furniture, clear of each other and of the ways into the lots.

mod lamps_and_trees;
mod sides;

use super::{
    Lod, Outdoors, PropKind, STREET_LEVEL,
    palette::Finish,
    pavement::{FOOTWAY, KERB, KERB_TOLERANCE, Pavement, level_of},
};
use crate::{
    Color,
    geometry::{Frame, Point, Polygon, Segment, TOUCH},
    random::{Key, Random},
    theme::{PavementPlace, StreetFurniture, Streetscape},
};
use sides::{Side, sides_of};

/// Metres from a corner within which nothing is spread, which leaves its crossing free.
const FROM_CORNER: f64 = 4.5;
/// Metres from the kerb to the face of a piece of furniture.
const FROM_KERB: f64 = 0.35;
/// Metres: the radius of the ground that a trunk or a lamp keeps to itself, and the room beside a door.
const ROUND_POST: f64 = 0.7;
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
