//! The land that a map keeps free of houses and trees: its water, railways, motorways, roundabouts, squares and parks.

use frontage_generators::{
    Result,
    geometry::{Point, Polygon, Ring, Segment, boolean, grid::is_tangled, outset, ring, simplify::kept_points},
};
use serde_json::{Value, json};

use super::{
    coast,
    cover::LandCover,
    features::{Map, Shape},
    limits,
    mending::{rounded, set_polygon},
    polygon_index::PolygonIndex,
    roundabouts,
};

/// Metres by which an edge may move to lose points, which keeps a document small.
const TOLERANCE: f64 = 0.2;
/// Houses stand right on the edge of a square, so it moves no more than rounding does.
const SQUARE_TOLERANCE: f64 = 0.01;
/// Metres that unpaved land is widened by. It outweighs the tolerance, so no wall stands a little way into a river.
const MARGIN: f64 = 0.5;
/// Points that are simplified together, since the method is quadratic at worst.
const STRETCH: usize = 1000;
/// Square metres. Anything smaller would only nick a lot.
const SMALLEST: f64 = 4.0;

#[derive(Default)]
pub struct OpenLand(Vec<(LandCover, Polygon)>);

impl OpenLand {
    /// The open land of a map that is in metres, whose open shapes are cut to `bounds`.
    pub fn of(map: &Map, bounds: (Point, Point)) -> Result<Self> {
        let motorways = map.shapes.iter().filter(|shape| !shape.is_area && LandCover::of(shape).is_some());
        let shapes = map.open.iter().chain(motorways);
        if is_tangled(shapes.clone().flat_map(Shape::edges)) {
            return Err(limits::too_tangled());
        }
        let mut pieces = Vec::new();
        let mut coastlines = Vec::new();
        for shape in shapes {
            let land = match LandCover::of(shape) {
                None => continue,
                Some((LandCover::Coastline, _)) => {
                    coastlines.extend(lines(shape).filter(|line| line.len() > 1));
                    continue;
                }
                Some((cover, _)) if shape.is_area => (cover, area(shape)),
                Some((cover, width)) => {
                    let bands: Vec<Polygon> =
                        lines(shape).flat_map(|line| band(&simplified(&line, TOLERANCE), width)).collect();
                    (cover, boolean::union(&bands))
                }
            };
            pieces.push(land);
        }
        pieces.push((LandCover::Water, coast::sea(&coastlines, bounds)));
        pieces.push((LandCover::Open, roundabouts::islands(&map.shapes)));
        let tidied = |(cover, polygons): (LandCover, Vec<Polygon>)| {
            polygons.into_iter().filter_map(move |polygon| Some((cover, tidy(&polygon, cover)?)))
        };
        Ok(Self(pieces.into_iter().flat_map(tidied).collect()))
    }

    pub fn covered_by(&self, is_wanted: impl Fn(LandCover) -> bool) -> PolygonIndex {
        let mut covered = PolygonIndex::new(self.0.len());
        self.0.iter().filter(|(cover, _)| is_wanted(*cover)).for_each(|(_, polygon)| covered.add(polygon.clone()));
        covered
    }

    /// The open land as a town's `openSpaces`.
    pub fn entries(&self) -> Vec<Value> {
        let entry = |(cover, polygon): &(LandCover, Polygon)| {
            let mut entry = json!({});
            set_polygon(&mut entry, "outline", polygon);
            if *cover == LandCover::Square {
                entry["paved"] = true.into();
            }
            entry
        };
        self.0.iter().map(entry).collect()
    }
}

/// Overlapping rectangles along a line. Each runs on past its ends, which closes the bends.
pub fn band(line: &[Point], width: f64) -> Vec<Polygon> {
    let half = width / 2.0;
    let rectangle = |step: Segment| {
        let middle = step.part(-half, step.length() + half);
        middle.map(|end| end - step.inward() * half).strip(width).to_vec().into()
    };
    line.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| rectangle(Segment::new(pair[0], pair[1]))).collect()
}

fn lines(shape: &Shape) -> impl Iterator<Item = Ring> {
    shape.parts.iter().flatten().map(|given| {
        let mut line: Ring = given.iter().copied().map(rounded).collect();
        line.dedup();
        line
    })
}

fn area(shape: &Shape) -> Vec<Polygon> {
    let parts: Vec<Polygon> =
        shape.parts.iter().map(|part| Polygon::new(part[0].clone(), part[1..].to_vec())).collect();
    boolean::union(&parts)
}

fn simplified(line: &[Point], tolerance: f64) -> Ring {
    line.chunks(STRETCH)
        .flat_map(|part| kept_points(part, tolerance).into_iter().map(move |index| part[index]))
        .collect()
}

fn tidy(polygon: &Polygon, cover: LandCover) -> Option<Polygon> {
    let tolerance = if cover == LandCover::Square { SQUARE_TOLERANCE } else { TOLERANCE };
    let plain =
        |points: &Ring| Some(simplified(points, tolerance)).filter(|it| ring::signed_area(it).abs() >= SMALLEST);
    let polygon = Polygon::new(plain(&polygon.outer)?, polygon.holes.iter().filter_map(plain).collect());
    if cover == LandCover::Square {
        return Some(polygon);
    }
    Some(outset::by_edge(&polygon, &vec![MARGIN; polygon.edges().count()]).unwrap_or(polygon))
}
