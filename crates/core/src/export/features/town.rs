//! A town's streets, squares and wall. They are cut to the boxes asked for, but a square or tower goes with its middle.

use serde_json::Value;

use super::{Feature, MapLayer, Shape, addressed, figure, inside, word};
use crate::{
    document::Entry,
    geometry::{Frame, Point, Polygon, Segment, boolean, bounds, direction, snap},
    order::SortByNumber,
    scene::town_wall::{GATE_TOWER, HALF, HEIGHT, TOWER, gate_towers},
    town::{Ground, Town, TownWall},
};

const TOWER_SIDES: u32 = 12;

struct Sheet<'a> {
    entry: &'a Entry<'a>,
    found: &'a mut Vec<Feature>,
}

pub fn add(entry: &Entry, town: &Town, found: &mut Vec<Feature>) {
    let mut sheet = Sheet { entry, found };
    let Ground { frame, paving, tracks, .. } = &town.ground;
    let land = Polygon::from(town.boundary.clone()).map(|point| frame.to_local(point));
    sheet.add_cut(MapLayer::Land, &[land], *frame);
    sheet.add_cut(MapLayer::Paving, &[&paving[..], tracks].concat(), *frame);
    for street in &town.streets {
        let rest =
            [("name", street.name.as_deref().into()), ("rank", word(street.rank)), ("level", street.level.into())];
        sheet.add_line(MapLayer::Streets, &street.path, street.width, &rest);
    }
    town.squares.iter().for_each(|square| sheet.add_area(MapLayer::Squares, square.shape(), &[]));
    town.wall.iter().for_each(|wall| sheet.add_wall(wall));
}

impl Sheet<'_> {
    fn add_wall(&mut self, TownWall { path, gates, towers }: &TownWall) {
        let rest = [("kind", "wall".into()), ("height", figure(HEIGHT))];
        self.add_line(MapLayer::Walls, &[path, &path[..1]].concat(), 2.0 * HALF, &rest);
        let mut round: Vec<_> = towers.iter().map(|&at| (at, TOWER.0)).collect();
        for gate in gates {
            let way = [-1.0, 1.0].map(|side| snap(gate.at + gate.direction * side * GATE_TOWER.0));
            self.add_line(MapLayer::Walls, &way, gate.width, &[("kind", "gate".into())]);
            round.extend(gate_towers(gate).map(|at| (at, GATE_TOWER.0)));
        }
        for (at, radius) in round {
            let corner = |side| snap(at + direction(f64::from(side * 360 / TOWER_SIDES)) * radius);
            let rest = [("kind", "tower".into())];
            self.add_area(MapLayer::Walls, (0..TOWER_SIDES).map(corner).collect::<Vec<_>>().into(), &rest);
        }
    }

    /// The land that any of the pieces covers, which are in the coordinates of `frame`.
    fn add_cut(&mut self, layer: MapLayer, pieces: &[Polygon], frame: Frame) {
        let (low, high) = bounds(pieces.iter().flat_map(|piece| &piece.outer).copied());
        let asked =
            self.entry.within.as_ref().map(|boxes| boxes.iter().map(|it| it.map(|at| frame.to_local(at))).collect());
        let boxes =
            asked.unwrap_or_else(|| vec![[low, high]]).into_iter().map(|[from, to]| (from.max(low), to.min(high)));
        let boxes: Vec<_> =
            boxes.filter(|(from, to)| from.cmplt(*to).all()).map(|it| Polygon::rectangle(it.0, it.1)).collect();
        let land: Vec<_> =
            boolean::intersection(pieces, &boxes).iter().map(|it| it.map(|at| frame.to_world(at))).collect();
        let described = addressed(&self.entry.id, None, &[("area", figure(land.iter().map(Polygon::area).sum()))]);
        self.found.push(Feature::new(layer, Shape::Area(land), described));
    }

    fn add_area(&mut self, layer: MapLayer, shape: Polygon, rest: &[(&str, Value)]) {
        if self.entry.within.is_none() || self.entry.holds(inside(&shape)) {
            let described = addressed(&self.entry.id, None, &[rest, &[("area", figure(shape.area()))]].concat());
            self.found.push(Feature::new(layer, Shape::Area(vec![shape]), described));
        }
    }

    fn add_line(&mut self, layer: MapLayer, line: &[Point], width: f64, rest: &[(&str, Value)]) {
        let described = addressed(&self.entry.id, None, &[rest, &[("width", figure(width))]].concat());
        let parts: Vec<Segment> = line.windows(2).flat_map(|ends| self.held(Segment::new(ends[0], ends[1]))).collect();
        for stretch in parts.chunk_by(|before, after| before.b == after.a) {
            let points = std::iter::once(stretch[0].a).chain(stretch.iter().map(|part| part.b)).collect();
            self.found.push(Feature::new(layer, Shape::Line(points, width), described.clone()));
        }
    }

    fn held(&self, segment: Segment) -> Vec<Segment> {
        let corners = self.entry.within.iter().flatten().flatten();
        let shares = corners.flat_map(|&corner| ((corner - segment.a) / segment.vector()).to_array());
        let mut shares: Vec<f64> = shares.filter(|&share| share > 0.0 && share < 1.0).chain([0.0, 1.0]).collect();
        shares.sort_by_number(|&share| share);
        let parts = shares.windows(2).map(|ends| Segment::new(snap(segment.at(ends[0])), snap(segment.at(ends[1]))));
        parts.filter(|part| part.a != part.b && self.entry.holds(part.middle())).collect()
    }
}
