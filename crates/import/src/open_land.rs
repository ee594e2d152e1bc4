//! The land that a map keeps free of houses and trees: its water, railways, motorways, roundabouts, squares and parks.

use frontage_generators::{
    Result,
    geometry::{Aabb, Point, Polygon, Ring, Segment, boolean, boxes, grid::is_tangled, ring, simplify::kept_points},
    town::OpenCover,
};
use serde_json::{Value, json};

use super::{
    ImportLayer, coast,
    cover::{self, LandCover},
    features::{Map, Shape},
    limits,
    mending::{rounded, set_polygon, widened},
    polygon_index::PolygonIndex,
    roundabouts,
    tags::{Source, Tags},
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
/// Square metres. A smaller pond is a basin that is level with the ground, since its banks would be larger than it is.
const SMALLEST_LAKE: f64 = 120.0;
/// Metres past the outermost buildings to which a yard is paved.
const PAST_WORKS: f64 = 20.0;
const WALLED: &str = "canal dock lock basin moat harbour reflecting_pool wastewater";

#[derive(Default)]
pub struct OpenLand {
    pieces: Vec<Piece>,
    /// The water that is mapped as areas and as lines, as far out as it is drawn.
    pub lakes: Vec<Lake>,
    pub streams: Vec<Stream>,
    /// Land that was built out into it.
    pub piers: Vec<Polygon>,
}

struct Piece {
    cover: LandCover,
    drawn: Option<OpenCover>,
    polygon: Polygon,
    label: Label,
}

pub struct Lake {
    polygon: Polygon,
    label: Label,
    is_walled: bool,
}

#[derive(Clone)]
pub struct Stream {
    pub line: Ring,
    pub width: f64,
    pub label: Label,
    pub is_walled: bool,
    /// The river of an invented town ends where its sheet does.
    pub runs_on: bool,
}

/// What a feature is called.
#[derive(Clone, Default)]
pub struct Label {
    pub name: Option<String>,
    pub id: Option<String>,
}

impl Label {
    pub fn of(tags: &Tags) -> Self {
        Self { name: tags.name(), id: tags.id.clone() }
    }

    pub fn write(&self, entry: &mut Value) {
        for (field, text) in [("name", &self.name), ("sourceId", &self.id)] {
            text.iter().for_each(|text| entry[field] = text.as_str().into());
        }
    }
}

impl OpenLand {
    /// The open land of a map that is in metres. Its water is cut to the box `far`, and the rest to `near`.
    pub fn of(map: &Map, near: Aabb, far: Aabb) -> Result<Self> {
        let motorways = map.shapes.iter().filter(|shape| !shape.is_area && LandCover::of(shape).is_some());
        let shapes = map.open.iter().chain(motorways);
        if is_tangled(shapes.clone().flat_map(Shape::edges)) {
            return Err(limits::too_tangled());
        }
        let mut open = Self::default();
        let mut coastlines = Vec::new();
        let footprints = map.shapes.iter().filter(|shape| shape.layer == Some(ImportLayer::Buildings));
        let hull = ring::convex_hull(footprints.flat_map(Shape::points).collect());
        let built_up = (hull.len() > 2).then(|| widened(&hull.into(), PAST_WORKS));
        for shape in shapes {
            match LandCover::of(shape) {
                None => {}
                Some((LandCover::Coastline, _)) => coastlines.extend(lines(shape).filter(|line| line.len() > 1)),
                Some((LandCover::Shoreline, _)) => {
                    let shores: Vec<Ring> = lines(shape).filter(|line| line.len() > 1).collect();
                    open.add_lakes(coast::uninhabited(&shores, &signs_of_land(map), far), &shape.tags, near);
                }
                Some((LandCover::Water, _)) if shape.is_area => open.add_lakes(area(shape), &shape.tags, near),
                // A zone of works may reach far past the buildings that the file has.
                Some((LandCover::Yard, _)) => {
                    let land = boolean::intersection(&area(shape), &built_up);
                    open.add(land, LandCover::Yard, Some(OpenCover::Paving), Label::of(&shape.tags));
                }
                Some((cover, _)) if shape.is_area => {
                    let drawn = cover::drawn_on(&shape.tags).filter(|_| cover != LandCover::Square);
                    open.piers.extend(
                        shape.tags.has("man_made", "pier breakwater").then(|| area(shape)).into_iter().flatten(),
                    );
                    open.add(area(shape), cover, drawn, Label::of(&shape.tags));
                }
                Some((cover, width)) => open.add_lines(shape, cover, width, near),
            }
        }
        open.add_lakes(coast::sea(&coastlines, far), &Tags::default(), near);
        open.add(roundabouts::islands(&map.shapes), LandCover::Open, None, Label::default());
        Ok(open)
    }

    fn add(&mut self, polygons: Vec<Polygon>, cover: LandCover, drawn: Option<OpenCover>, label: Label) {
        let is_exact = cover == LandCover::Square || drawn.is_some_and(|drawn| drawn < OpenCover::Sand);
        let piece = |polygon| Piece { cover, drawn, polygon, label: label.clone() };
        self.pieces.extend(polygons.iter().filter_map(|polygon| tidy(polygon, is_exact)).map(piece));
    }

    fn add_lakes(&mut self, polygons: Vec<Polygon>, tags: &Tags, near: Aabb) {
        let (lakes, basins): (Vec<Polygon>, _) = polygons.into_iter().partition(|it| it.area() > SMALLEST_LAKE);
        self.add(basins, LandCover::Open, Some(OpenCover::Pool), Label::of(tags));
        self.add(within(&lakes, near), LandCover::Water, None, Label::default());
        let is_walled = tags.has("water waterway landuse", WALLED);
        let plain = lakes.iter().filter_map(|lake| plainer(lake, TOLERANCE));
        self.lakes.extend(plain.map(|polygon| Lake { polygon, label: Label::of(tags), is_walled }));
    }

    fn add_lines(&mut self, shape: &Shape, cover: LandCover, width: f64, near: Aabb) {
        let lines: Vec<Ring> =
            lines(shape).map(|line| simplified(&line, TOLERANCE)).filter(|it| it.len() > 1).collect();
        let bands: Vec<Polygon> = lines.iter().flat_map(|line| band(line, width)).collect();
        let drawn = shape.tags.is_on("aeroway").then_some(OpenCover::Paving);
        let land = if cover == LandCover::Water { within(&bands, near) } else { boolean::union(&bands) };
        self.add(land, cover, drawn, Label::default());
        if cover == LandCover::Water {
            let (label, is_walled) = (Label::of(&shape.tags), shape.tags.has("waterway", WALLED));
            let runs_on = shape.tags.source == Source::Fantasy;
            self.streams.extend(lines.into_iter().map(|line| Stream {
                line,
                width,
                label: label.clone(),
                is_walled,
                runs_on,
            }));
        }
    }

    /// Waters that touch are one, or a bank would part them. Each is called and walled as the largest of its parts.
    pub fn united_lakes(&self) -> Vec<(Polygon, &Label, bool)> {
        let grown: Vec<Polygon> = self.lakes.iter().map(|lake| widened(&lake.polygon, TOLERANCE)).collect();
        let insides: Vec<Point> = self.lakes.iter().map(|lake| lake.polygon.inner_point()).collect();
        let index = boxes::index(insides.iter().map(|&at| (at, at)).enumerate());
        let labelled = |polygon: Polygon| {
            let mut parts: Vec<usize> = boxes::meeting(&index, polygon.bounds()).collect();
            parts.sort_unstable();
            let parts = parts.into_iter().filter(|&it| polygon.contains(insides[it])).map(|it| &self.lakes[it]);
            let largest = parts.max_by(|a, b| a.polygon.area().total_cmp(&b.polygon.area()))?;
            Some((polygon, &largest.label, largest.is_walled))
        };
        boolean::union(&grown).into_iter().filter_map(labelled).collect()
    }

    pub fn covered_by(&self, is_wanted: impl Fn(LandCover) -> bool) -> PolygonIndex {
        let mut covered = PolygonIndex::new(self.pieces.len());
        self.pieces.iter().filter(|piece| is_wanted(piece.cover)).for_each(|piece| covered.add(piece.polygon.clone()));
        covered
    }

    /// The open land as a town's `openSpaces`, which have their covers if those `are_drawn`.
    pub fn entries(&self, are_drawn: bool, has_footprints: bool) -> Vec<Value> {
        let entry = |Piece { cover, drawn, polygon, label }: &Piece| {
            let mut entry = json!({});
            set_polygon(&mut entry, "outline", polygon);
            if *cover == LandCover::Square {
                entry["paved"] = true.into();
            } else if let Some(drawn) = drawn.filter(|_| are_drawn) {
                entry["cover"] = json!(drawn);
            }
            label.write(&mut entry);
            entry
        };
        self.pieces.iter().filter(|it| it.cover != LandCover::Yard || has_footprints && are_drawn).map(entry).collect()
    }
}

/// Points that are surely dry: one of each building, or else of each street.
fn signs_of_land(map: &Map) -> Vec<Point> {
    let of = |layer| map.shapes.iter().filter(move |shape| shape.layer == Some(layer)).map(Shape::middle);
    let houses: Vec<Point> = of(ImportLayer::Buildings).collect();
    if houses.is_empty() { of(ImportLayer::Streets).collect() } else { houses }
}

fn within(polygons: &[Polygon], (low, high): Aabb) -> Vec<Polygon> {
    boolean::intersection(polygons, [&Polygon::rectangle(low, high)])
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

fn plainer(polygon: &Polygon, tolerance: f64) -> Option<Polygon> {
    let plain =
        |points: &Ring| Some(simplified(points, tolerance)).filter(|it| ring::signed_area(it).abs() >= SMALLEST);
    Some(Polygon::new(plain(&polygon.outer)?, polygon.holes.iter().filter_map(plain).collect()))
}

/// A square, a pitch, a pool or a car park `is_exact`, since its edges are seen.
fn tidy(polygon: &Polygon, is_exact: bool) -> Option<Polygon> {
    if is_exact { plainer(polygon, SQUARE_TOLERANCE) } else { Some(widened(&plainer(polygon, TOLERANCE)?, MARGIN)) }
}
