//! The extent of a map, and the part of it that is asked for.

use std::fmt::Write;

use frontage_generators::{
    Error, Result,
    geometry::{Aabb, Point, Ring, bounds, cut, ring},
};

use super::{
    Found, FoundLayer, ImportLayer, ImportOptions,
    cover::{self, LandCover},
    features::{Map, Shape},
    grid::{Grid, median_point, near_longitude},
    scenery,
    tally::Tally,
};

/// Metres from the rest, past which a few shapes are mistakes, as those at longitude and latitude 0 are.
const STRAY: f64 = 100_000.0;
/// No more than one shape in this many is such a mistake.
const STRAY_ODDS: usize = 5;
/// Steps across a sketch, and the most points in one.
const SKETCH_STEPS: f64 = 1000.0;
const MOST_SKETCHED: usize = 200_000;
const LAYERS: [ImportLayer; 7] = {
    use ImportLayer::{Blocks, Buildings, Lots, Paths, Scenery, Streets, Water};
    [Streets, Paths, Blocks, Lots, Buildings, Water, Scenery]
};

/// Brings a map together across the antimeridian, and drops strays. Gives its scale, as [`Grid::scale_at`] does.
pub fn gather(map: &mut Map, grid: &Grid, options: &ImportOptions, tally: &mut Tally) -> Point {
    let middle = median_point(map);
    if matches!(grid, Grid::Degrees) {
        let joined = |point: Point| point.with_x(near_longitude(point.x, middle.x));
        map.all_mut().for_each(|shape| shape.move_points(&joined));
    }
    let scale = grid.scale_at(middle);
    let is_far = |point: Point| ((point - middle) * scale).abs().max_element() > STRAY;
    // A river, a sea or a railway may well reach that far, and is cut to the map later.
    let is_open =
        |shape: &Shape| !shape.tags.is_on("highway") && options.polygons.is_none() && LandCover::of(shape).is_some();
    let is_stray = |shape: &Shape| shape.points().any(is_far) && !is_open(shape);
    let strays = map.shapes.iter().filter(|shape| is_stray(shape)).count();
    if options.bbox.is_none() && strays * STRAY_ODDS <= map.shapes.len() {
        (0..strays).for_each(|_| tally.skip("feature* over 100 km from the rest"));
        map.shapes.retain(|shape| !is_stray(shape));
    }
    scale
}

pub fn extent(shapes: &[Shape]) -> (Point, Point) {
    bounds(shapes.iter().flat_map(Shape::points))
}

pub fn survey(map: &Map, grid: &Grid, is_sketched: bool) -> Found {
    use ImportLayer::{Scenery, Water};
    let (low, high) = extent(map.measured());
    let scale = grid.scale_at(low.midpoint(high));
    let size = ((high - low) * scale).round();
    let points = map.shapes.iter().chain(&map.open).flat_map(Shape::points).count();
    let step = (size.max_element() / SKETCH_STEPS).max(0.1) * points.div_ceil(MOST_SKETCHED) as f64;
    let is_wet: Vec<bool> = map.open.iter().map(cover::is_water).collect();
    let layer = |layer: ImportLayer| {
        let open = map.open.iter().zip(&is_wet).filter(|(_, is_wet)| layer == if **is_wet { Water } else { Scenery });
        let trees = map.points.iter().filter(|shape| layer == Scenery && scenery::is_tree(&shape.tags));
        let shapes =
            map.shapes.iter().filter(|shape| shape.layer == Some(layer)).chain(open.map(|it| it.0)).chain(trees);
        let on_paper = |point: Point| Point::new(point.x - low.x, high.y - point.y) * scale;
        let sketch = is_sketched.then(|| sketch(shapes.clone(), &on_paper, step));
        Some(FoundLayer { layer, count: shapes.count(), sketch }).filter(|found| found.count > 0)
    };
    Found {
        features: map.features,
        layers: LAYERS.into_iter().filter_map(layer).collect(),
        bbox: [low.x, low.y, high.x, high.y],
        size: size.to_array(),
        unit_assumed: matches!(grid, Grid::Local { is_assumed: true, .. }),
    }
}

/// The shapes as an SVG path, without the points that lie within `step` metres of the one before.
fn sketch<'a>(shapes: impl Iterator<Item = &'a Shape>, on_paper: &dyn Fn(Point) -> Point, step: f64) -> String {
    let mut path = String::new();
    for line in shapes.flat_map(|shape| &shape.parts).flatten() {
        let mut last = Point::INFINITY;
        for (index, &point) in line.iter().enumerate() {
            let point = (on_paper(point) * 10.0).round() / 10.0;
            if point.distance(last) > step || index + 1 == line.len() {
                let _ = write!(path, "{}{} {}", if index == 0 { 'M' } else { ' ' }, point.x, point.y);
                last = point;
            }
        }
    }
    path
}

/// Keeps the layers that are asked for: polygons whose middles are in the box, and lines cut to it. Water and scenery
/// alone will do where the document `has_map`.
pub fn choose(map: &mut Map, grid: &Grid, options: &ImportOptions, has_map: bool) -> Result<()> {
    if map.shapes.is_empty() {
        return Ok(());
    }
    let middle = median_point(map);
    map.shapes.retain(|shape| shape.layer.is_some_and(|layer| options.wants(layer)));
    if map.shapes.is_empty() {
        let wants_land = options.wants(ImportLayer::Water) || options.wants(ImportLayer::Scenery);
        if has_map && wants_land && !map.measured().is_empty() {
            return Ok(());
        }
        return Err(Error::invalid(
            "layers",
            "names no layer of the file's that can be built; `found.layers` lists those",
        ));
    }
    let Some(bbox) = &options.bbox else { return Ok(()) };
    let (mut low, mut high) = match bbox[..] {
        [west, south, east, north] => (Point::new(west, south), Point::new(east, north)),
        _ => (Point::ZERO, Point::ZERO),
    };
    if matches!(grid, Grid::Degrees) && high.x - low.x < 180.0 {
        (low.x, high.x) = (near_longitude(low.x, middle.x), near_longitude(high.x, middle.x));
    }
    if !low.cmplt(high).all() {
        return Err(Error::invalid("bbox", "must be [west, south, east, north], in the file's coordinates"));
    }
    let (from, to) = extent(&map.shapes);
    for shape in &mut map.shapes {
        if !shape.is_area {
            shape.parts =
                shape.parts.iter().flat_map(|part| cut::line_to_box(&part[0], low, high)).map(|it| vec![it]).collect();
        } else if !ring::contains(&ring::rectangle(low, high), shape.middle()) {
            shape.parts.clear();
        }
    }
    map.shapes.retain(|shape| !shape.parts.is_empty());
    if map.shapes.is_empty() {
        let reason = format!("holds nothing; the map lies in [{}, {}, {}, {}]", from.x, from.y, to.x, to.y);
        return Err(Error::invalid("bbox", reason));
    }
    Ok(())
}

/// Cuts water to the box `far` and other open land to `near`, since a sea or a river may be far larger than anything that can be built.
pub fn cut_open_land(map: &mut Map, near: Aabb, far: Aabb) {
    for shape in &mut map.open {
        let (low, high) = if cover::is_water(shape) { far } else { near };
        let inside = |part: &Vec<Ring>| match shape.is_area {
            true => vec![part.iter().map(|each| cut::ring_to_box(each, low, high)).collect()],
            false => part.iter().flat_map(|line| cut::line_to_box(line, low, high)).map(|line| vec![line]).collect(),
        };
        shape.parts = shape.parts.iter().flat_map(inside).filter(|part: &Vec<Ring>| !part[0].is_empty()).collect();
    }
}
