//! Fields and orchards on the land that a town leaves, and the roads that lead away from it.

use super::{Sheet, paving::LEVEL};
use crate::{
    geometry::{Point, Polygon, Segment, bounds, cut, direction, inset},
    random::Random,
    scene::{Part, ground::add_tree, palette},
    town::strip,
};

/// Square metres of the largest field, and the metres across the circle that the smallest holds.
const LARGEST: f64 = 1900.0;
const LEAST_CIRCLE: f64 = 9.0;
/// Metres: the grass round a field, the way from one fruit tree to the next, and one step of a road.
const BALK: f64 = 0.9;
const TREES_APART: f64 = 7.5;
const STEP: f64 = 9.0;
const STEPS: u32 = 12;
/// Wide land takes 0.53 to 0.60 bytes of a scene for each square metre, by the shapes that its fields happen to have.
const LEAST_BYTES_PER_AREA: f64 = 0.51;
/// Metres from the edge of the land within which fields may lie fallow, or be too small to sow.
const FRINGE: f64 = 30.0;

impl Sheet<'_> {
    pub(super) fn least_bytes_of_country(&self) -> f64 {
        let lands = self.town.ground.fields.iter().map(|land| land.map(|at| self.of_ground(at)));
        let shown = lands.flat_map(|land| if self.entry.within.is_some() { self.clipped(&land) } else { vec![land] });
        let inner_area = |land: Polygon| land.area() - FRINGE * land.edges().map(Segment::length).sum::<f64>();
        shown.map(|land| inner_area(land).max(0.0)).sum::<f64>() * LEAST_BYTES_PER_AREA
    }

    pub(super) fn add_country(&mut self) {
        let ground = &self.town.ground;
        let boundary = Polygon::from(self.town.boundary.iter().map(|&at| self.local(at)).collect::<Vec<_>>());
        let mut pending: Vec<Polygon> = ground.fields.iter().map(|field| field.map(|at| self.of_ground(at))).collect();
        while let Some(land) = pending.pop() {
            if !land.holds_circle(LEAST_CIRCLE) || self.shown_of(land.bounds()).is_empty() {
                continue;
            }
            let mut random = ground.key.with("field").at(land.centroid()).stream();
            let longest = land.edges().max_by(|a, b| a.length().total_cmp(&b.length()));
            let way = longest.map_or(Point::X, Segment::direction);
            match parted(&land, way, &mut random) {
                Some(parts) => pending.extend(parts),
                // Some along the boundary lie fallow, or it would show as a line.
                None if land.outer.iter().any(|&at| boundary.depth(at) < 1.0) && random.chance(0.45) => {}
                None => inset::uniform(&land, BALK).iter().for_each(|field| self.sow(field, way, &mut random)),
            }
        }
        for exit in &ground.exits {
            self.add_road(
                exit.map(|at| self.of_ground(at)),
                &boundary,
                &mut ground.key.with("road").at(exit.b).stream(),
            );
        }
    }

    fn sow(&mut self, field: &Polygon, way: Point, random: &mut Random) {
        if random.chance(0.78) {
            let crop = palette::CROPS[random.below(palette::CROPS.len())].shade(random.between(0.94, 1.04));
            for piece in self.clipped(field) {
                self.drawing.mesh(Part::Ground.outdoors(), crop.material).level(&piece, LEVEL, crop.color);
            }
            return;
        }
        let (low, high) = extent(field, way);
        let counts = ((high - low) / TREES_APART).as_uvec2();
        for place in (0..=counts.x).flat_map(|x| (0..=counts.y).map(move |y| Point::new(x.into(), y.into()))) {
            let at = way.rotate(low + (place + 0.4) * TREES_APART);
            let mut random = self.town.ground.key.with("orchard").at(at).stream();
            if field.depth(at) > 2.0 && self.shows(at) && random.chance(0.9) {
                let radius = random.between(1.9, 2.6);
                add_tree(&mut self.drawing, Part::Ground, (at.extend(LEVEL), radius), self.detail, &mut random);
            }
        }
    }

    /// It narrows as it goes, and the grass takes it back.
    fn add_road(&mut self, exit: Segment, boundary: &Polygon, random: &mut Random) {
        let (mut way, mut at, bend) = (exit.direction(), exit.b, random.between(-1.6, 1.6));
        let mut mouth = strip(Segment::new(at, at + way * 4.0), 4.0).outer[1..3].to_vec();
        at += way * 4.0;
        for step in 1..=STEPS {
            let left = 1.0 - f64::from(step) / f64::from(STEPS);
            way = direction(bend + random.between(-2.0, 2.0)).rotate(way);
            at += way * STEP;
            if boundary.contains(at) {
                break;
            }
            let half = way.perp() * 3.0 * left.sqrt().max(0.1);
            let piece = Polygon::from(vec![mouth[0], at - half, at + half, mouth[1]]);
            let color = palette::TRACK.color.mix(crate::Color::hex(palette::LAWNS[0]), (1.0 - left) * (1.0 - left));
            for piece in self.clipped(&piece) {
                self.drawing.mesh(Part::Ground.outdoors(), palette::TRACK.material).level(&piece, LEVEL, color);
            }
            mouth = vec![at - half, at + half];
        }
    }
}

/// Across its longer extent, unless it is small enough.
fn parted(land: &Polygon, way: Point, random: &mut Random) -> Option<Vec<Polygon>> {
    let (low, high) = extent(land, way);
    let size = high - low;
    let through = way.rotate(low + size * random.between(0.38, 0.62));
    let is_large = land.area() > LARGEST * random.between(0.5, 1.0);
    let parts = is_large.then(|| cut::by_line(land, through, if size.x > size.y { way.perp() } else { way }))?;
    (parts.len() > 1).then_some(parts)
}

/// Its box, in axes that lie along a unit vector.
fn extent(land: &Polygon, way: Point) -> (Point, Point) {
    bounds(land.outer.iter().map(|&corner| Point::new(way.dot(corner), way.perp_dot(corner))))
}
