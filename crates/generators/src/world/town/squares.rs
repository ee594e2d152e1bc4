//! What stands on a town's squares: a centrepiece, trees, stalls and furniture, as its theme says.

use super::TownGround;
use crate::{
    Color,
    geometry::{Path, Point, Polygon, Segment, boolean, bounds, boxes, direction, inset},
    kit::{
        market::{CANOPY, STALL},
        yard::CART,
    },
    random::Random,
    theme::{SquareDesign, SquareFurniture, SquarePlace, pick_species},
    world::{Lod, Prop, PropKind, STREET_LEVEL, palette},
};

/// Square metres of the smallest market that its grand centrepiece does not crowd.
const ROOM_FOR_GRANDEUR: f64 = 1300.0;
/// Metres of clear ground round a centrepiece, and round a grand one.
const ROUND_CENTREPIECE: [f64; 2] = [2.0, 6.0];
/// Square metres of market for each stall, and the most that there are.
const LAND_PER_STALL: f64 = 130.0;
const MOST_STALLS: f64 = 30.0;
/// Metres of clear ground round a tree and round a stall, and between them and the edge of the square.
const TREE: f64 = 3.2;
const STALL_ROOM: f64 = 2.2;
const FROM_EDGE: f64 = 6.0;
/// The trees that a green has more than a paved square.
const GREEN_TREES: u32 = 2;
/// Metres that are left to walk between one ring of furniture and the next, and behind what stands at the edge.
const AISLE: f64 = 1.2;
/// The places that are tried for a group.
const GROUP_TRIES: u32 = 12;

/// One square while it is furnished.
struct Square {
    shape: Polygon,
    middle: Point,
    /// The middle and the radius of each thing so far.
    taken: Vec<(Point, f64)>,
    /// Metres from the middle to the outside of the last ring of things.
    ringed: f64,
    /// The middle lines of the streets that come in, and half their widths.
    streets: Vec<(Segment, f64)>,
}

impl TownGround<'_> {
    pub(super) fn furnish_squares(&mut self) {
        let town = self.town;
        let design = &town.ground.theme.street.squares;
        for (index, land) in town.own_squares().iter().enumerate() {
            let shape = self.outdoors.frame.localised(&land.shape());
            let middle = shape.centroid();
            if shape.depth(middle) < 5.0 || !self.shows(middle) {
                continue;
            }
            let key = town.ground.key.with("square").nth(index as u64);
            let mut random = key.stream();
            let is_market = index == 0 && !town.ground.is_village;
            let is_grand = is_market && shape.area() > ROOM_FOR_GRANDEUR && design.grand_centrepiece.is_some();
            if let Some(part) = if is_grand { &design.grand_centrepiece } else { &design.centrepiece } {
                self.stand(PropKind::named(part), middle, Point::X, Color::WHITE);
            }
            let ringed = ROUND_CENTREPIECE[usize::from(is_grand)];
            let streets = if design.furniture.is_empty() { Vec::new() } else { self.streets_into(&land.shape()) };
            let mut square = Square { shape, middle, taken: vec![(middle, ringed)], ringed, streets };
            // Furniture takes its places even from afar, where it is not shown, so that no tree moves.
            for (number, item) in design.furniture.iter().enumerate() {
                self.add_furniture(&mut square, item, design, &mut key.with("furniture").nth(number as u64).stream());
            }
            for tree in 0..design.trees + if town.ground.is_village || design.green { GREEN_TREES } else { 0 } {
                let Some(at) = square.find_room(TREE, &mut random) else { continue };
                if !self.is_blocked(at, TREE) {
                    let species = pick_species(&design.species, key.nth(tree.into()));
                    self.outdoors.plant(species, at.extend(STREET_LEVEL), TREE, &mut random);
                }
            }
            if design.stalls {
                let stalls = if is_market { (square.shape.area() / LAND_PER_STALL).min(MOST_STALLS) as u32 } else { 1 };
                self.add_stalls(&mut square, stalls, &mut random);
            }
        }
    }

    fn add_stalls(&mut self, square: &mut Square, count: u32, random: &mut Random) {
        for stall in 0..count {
            let Some(at) = square.find_room(STALL_ROOM, random) else { continue };
            let heading = (at - square.middle).normalize_or(Point::X).perp();
            if stall % 5 == 0 {
                self.stand(PropKind::Piece(&CART), at, direction(random.between(0.0, 360.0)), Color::WHITE);
            } else {
                self.stand(PropKind::Piece(&STALL), at, heading, Color::WHITE);
                self.stand(
                    PropKind::Piece(&CANOPY),
                    at,
                    heading,
                    palette::weathered(palette::AWNINGS, random).shade(1.2),
                );
            }
        }
    }

    fn add_furniture(
        &mut self,
        square: &mut Square,
        item: &SquareFurniture,
        design: &SquareDesign,
        random: &mut Random,
    ) {
        let from_edge = design.margin + AISLE + item.radius;
        let places = match item.place {
            SquarePlace::Centre => square.ring(item),
            SquarePlace::Edge => square.round_edge(item.count, from_edge),
            SquarePlace::Group => square.group(item, from_edge, random),
        };
        let mut color = random.pick(&item.colors).copied();
        for (at, front) in places {
            if !square.has_room(at, item, from_edge) {
                continue;
            }
            square.taken.push((at, item.radius));
            if self.lod == Lod::Near && !self.is_blocked(at, item.radius) {
                let kind = PropKind::Part(item.part.as_str().into());
                self.outdoors.add_prop(kind, at.extend(STREET_LEVEL), front, color.unwrap_or(Color::WHITE));
            }
            if item.place != SquarePlace::Group {
                color = random.pick(&item.colors).copied();
            }
        }
    }

    /// `shape` is in the document's coordinates.
    fn streets_into(&self, shape: &Polygon) -> Vec<(Segment, f64)> {
        let area = shape.bounds();
        let lines =
            self.town.streets.iter().flat_map(|street| street.segments().map(|line| (line, street.width / 2.0)));
        let near = lines.filter(|(line, _)| boxes::meet(bounds([line.a, line.b]), area));
        near.map(|(line, half)| (line.map(|end| self.local(end)), half)).collect()
    }

    fn stand(&mut self, kind: PropKind, at: Point, direction: Point, color: Color) {
        if !self.is_blocked(at, STALL_ROOM) {
            self.outdoors.props.push(Prop {
                kind,
                at: at.extend(STREET_LEVEL),
                direction,
                scale: [1.0; 3].into(),
                color,
            });
        }
    }
}

impl Square {
    fn find_room(&mut self, radius: f64, random: &mut Random) -> Option<Point> {
        let (low, high) = self.shape.bounds();
        let is_clear = |&at: &Point| self.shape.depth(at) > FROM_EDGE && self.is_clear(at, radius);
        let at = (0..20).map(|_| low + (high - low) * Point::new(random.unit(), random.unit())).find(is_clear)?;
        self.taken.push((at, radius));
        Some(at)
    }

    fn is_clear(&self, at: Point, radius: f64) -> bool {
        self.taken.iter().all(|(other, reach)| other.distance(at) > reach + radius)
    }

    fn has_room(&self, at: Point, item: &SquareFurniture, from_edge: f64) -> bool {
        let is_in_the_way = || self.streets.iter().any(|(line, half)| line.distance(at) < half + item.radius);
        self.shape.depth(at) > from_edge - AISLE / 2.0
            && self.is_clear(at, item.radius)
            && (item.place == SquarePlace::Centre || !is_in_the_way())
    }

    /// Each place comes with the way that its front faces, as do those of the next two.
    fn ring(&mut self, item: &SquareFurniture) -> Vec<(Point, Point)> {
        let radius = self.ringed + AISLE + item.radius;
        self.ringed = radius + item.radius;
        let spokes = (0..item.count).map(|index| direction(360.0 * (f64::from(index) + 0.5) / f64::from(item.count)));
        spokes.map(|spoke| (self.middle + spoke * radius, -spoke)).collect()
    }

    fn round_edge(&self, count: u32, from_edge: f64) -> Vec<(Point, Point)> {
        let Some(inner) = boolean::largest(inset::uniform(&self.shape, from_edge)) else { return Vec::new() };
        let edge = Path::round(&inner.outer);
        let places = (0..count).map(|index| edge.length() * (f64::from(index) + 0.5) / f64::from(count));
        places.map(|along| (edge.at(along), edge.segment(edge.index_at(along)).inward())).collect()
    }

    /// Two staggered rows, at the one of some places round the edge that has room for the most.
    fn group(&self, item: &SquareFurniture, from_edge: f64, random: &mut Random) -> Vec<(Point, Point)> {
        let pitch = 2.1 * item.radius;
        let rows = |(anchor, front): (Point, Point)| -> Vec<(Point, Point)> {
            let place = |index: u32| {
                let along = (f64::from(index) - f64::from(item.count - 1) / 2.0) * pitch / 2.0;
                (anchor + front.perp() * along + front * pitch * f64::from(index % 2), front)
            };
            (0..item.count).map(place).filter(|(at, _)| self.has_room(*at, item, from_edge)).collect()
        };
        let mut anchors = self.round_edge(GROUP_TRIES, from_edge);
        random.shuffle(&mut anchors);
        anchors.into_iter().map(rows).max_by_key(Vec::len).unwrap_or_default()
    }
}
