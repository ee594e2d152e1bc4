//! The site plan: everything from above, north up, on a standard sheet at a standard scale.

use super::{
    PaperSize, SvgOptions,
    notes::{TITLE_BLOCK, TitleBlock},
    paper::{Layer, Paper, Projection, ellipse},
    site_labels,
    xml::{Element, Short},
};
use crate::{
    Color,
    export::features::{Feature, MapLayer, Shape},
    geometry::{Point, Point3, bounds},
    kit::{mesh::normal_of, plants::FAR_CROWN},
    order::SortByNumber,
    random::Key,
    scene::Scene,
};

// Lengths here are millimetres of paper.
const MARGIN: f64 = 10.0;
/// Between the drawing and the title block.
const GAP: f64 = 4.0;
/// What the lines are weighted for. They thin out below it, or a town would be black.
const FULL_WEIGHT_SCALE: f64 = 1.5;
/// The scales of each power of ten, as on a scale rule.
const SCALES: [f64; 9] = [1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5];
/// From the north-west, as on any map.
const LIGHT: Point3 = Point3::new(-0.5, 0.62, 0.6);
/// In the shade, and in the light.
const ROOF: [Color; 2] = [Color::hex(0xc7977c), Color::hex(0xf6ddc6)];
const PUBLIC_ROOF: [Color; 2] = [Color::hex(0x8694a3), Color::hex(0xd3dce3)];
pub const LANDMARKS: [&str; 4] = ["temple", "guildhall", "keep", "barracks"];

pub struct Site<'a> {
    pub features: &'a [Feature],
    /// As massing, for its trees.
    pub scene: &'a Scene,
    pub title: &'a str,
    pub credit: Option<&'a str>,
}

pub fn site_plan(site: &Site, options: &SvgOptions) -> String {
    let (low, high) = bounds(site.features.iter().flat_map(extent));
    let (size, scale) = sheet(high - low, options);
    let room = size - surround();
    let view = Projection { origin: MARGIN + room / 2.0 - low.midpoint(high) * Point::new(scale, -scale), scale };

    let mut paper = Paper::weighted((scale / FULL_WEIGHT_SCALE).clamp(0.45, 1.0));
    site.features.iter().for_each(|feature| draw(feature, view, &mut paper));
    draw_trees(site.scene, view, &mut paper);
    site_labels::draw(site.features, view, &mut paper);

    let count = |layer, noun: &str| match site.features.iter().filter(|feature| feature.layer == layer).count() {
        0 => String::new(),
        count => format!("{count} {noun}{} · ", if count == 1 { "" } else { "s" }),
    };
    let (counts, metres) = (count(MapLayer::Buildings, "building") + &count(MapLayer::Lots, "lot"), high - low);
    let block = TitleBlock {
        corner: Point::new(MARGIN, MARGIN + room.y + GAP),
        width: room.x,
        title: site.title,
        subtitle: &format!("{counts}{:.0} × {:.0} m", metres.x, metres.y),
        credit: site.credit,
        scale,
        north: Point::NEG_Y,
    };
    block.draw(&mut paper);
    paper.into_svg(size, site.title, site.credit)
}

fn surround() -> Point {
    Point::new(0.0, TITLE_BLOCK.y + GAP) + 2.0 * MARGIN
}

/// Its size, and the millimetres to a metre.
fn sheet(metres: Point, options: &SvgOptions) -> (Point, f64) {
    if let Some(scale) = options.site_scale.map(|scale| 1000.0 / scale) {
        return (((metres * scale).max(TITLE_BLOCK) + surround()).ceil(), scale);
    }
    let upright = Point::from(match options.paper {
        PaperSize::A4 => (210.0, 297.0),
        PaperSize::A3 => (297.0, 420.0),
        PaperSize::A2 => (420.0, 594.0),
        PaperSize::A1 => (594.0, 841.0),
        PaperSize::A0 => (841.0, 1189.0),
        PaperSize::Letter => (215.9, 279.4),
        PaperSize::Tabloid => (279.4, 431.8),
    });
    let fit = |size: Point| ((size - surround()) / metres).min_element();
    let level = Point::new(upright.y, upright.x);
    let size = if fit(upright) > fit(level) { upright } else { level };
    let powers = std::iter::successors(Some(100.0), |power| Some(power * 10.0));
    let mut scales = powers.flat_map(|power| SCALES.map(|step| 1000.0 / (step * power)));
    (size, scales.find(|&scale| scale <= fit(size)).expect("the scales go on for ever"))
}

fn extent(feature: &Feature) -> impl Iterator<Item = Point> {
    let reach = if let Shape::Line(_, width) = feature.shape { width / 2.0 } else { 0.0 };
    let eaves = feature.roof.iter().flatten().map(|corner| corner.truncate());
    feature.shape.points().flat_map(move |point| [point - reach, point + reach]).chain(eaves)
}

fn draw(feature: &Feature, view: Projection, paper: &mut Paper) {
    let layer = match feature.layer {
        MapLayer::Land => Layer::Land,
        MapLayer::Paving | MapLayer::Streets => Layer::Streets,
        MapLayer::Squares => Layer::Squares,
        MapLayer::Sidewalks => Layer::Sidewalks,
        MapLayer::Lots => Layer::Lots,
        MapLayer::Buildings | MapLayer::Infill => Layer::Buildings,
        MapLayer::Walls => Layer::Walls,
        MapLayer::Rooms => return,
    };
    let mut shape = match &feature.shape {
        Shape::Area(pieces) => view.polygons(pieces),
        Shape::Line(points, width) => {
            let is_gate = feature.text("kind") == Some("gate");
            let line = view.line(points).with("stroke", if is_gate { Layer::Streets } else { layer }.fill());
            line.with("stroke-width", Short((width * view.scale).max(0.2)))
        }
    };
    for name in ["entry", "lot", "kind", "use", "rank"] {
        if let Some(text) = feature.text(name) {
            shape = shape.with(&format!("data-{name}"), text);
        }
    }
    paper.draw(layer, if feature.text("use") == Some("yard") { shape.with("fill", "#d3dfb8") } else { shape });
    draw_roof(feature, view, paper);
}

fn draw_roof(feature: &Feature, view: Projection, paper: &mut Paper) {
    let [shade, light] =
        if feature.text("kind").is_some_and(|kind| LANDMARKS.contains(&kind)) { PUBLIC_ROOF } else { ROOF };
    // No two neighbours are quite alike, so that one house can be told from the next.
    let wear = Key(0).with(feature.text("lot").unwrap_or_default()).stream().between(0.9, 1.02);
    let faces = feature.roof.iter().filter_map(|face| Some((face, normal_of(face).filter(|normal| normal.z > 0.01)?)));
    let mut faces: Vec<_> = faces.collect();
    faces.sort_by_number(|(face, _)| face.iter().map(|corner| corner.z).fold(f64::INFINITY, f64::min));
    let slope = |(face, normal): &(&Vec<Point3>, Point3)| {
        let corners: Vec<Point> = face.iter().map(|corner| corner.truncate()).collect();
        view.ring(&corners)
            .with("fill", String::from(shade.mix(light, normal.dot(LIGHT).clamp(0.0, 1.0)).shade(wear)))
            .empty()
    };
    if !faces.is_empty() {
        paper.add(Layer::Roofs, Element::new("g").holding(faces.iter().map(slope)));
    }
}

fn draw_trees(scene: &Scene, view: Projection, paper: &mut Paper) {
    for matrix in scene.batches.iter().filter(|batch| batch.name == FAR_CROWN.name).flat_map(|batch| &batch.matrices) {
        let on_map = |first: usize| Point::new(matrix[first].into(), (-matrix[first + 2]).into());
        let radius = on_map(0).length() * view.scale;
        paper.draw(
            Layer::Trees,
            ellipse(view.point(scene.origin + on_map(12)), Point::splat(radius)).with("fill-opacity", 0.8),
        );
    }
}
