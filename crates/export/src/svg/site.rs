//! The site plan: everything from above, north up, on a standard sheet at a standard scale.

use std::cmp::Ordering;

use frontage_generators::{
    Error, Result,
    document::{Entry, Expanded},
    geometry::{Aabb, Point, bounds, boxes},
    terrain::Terrain,
    world::{Contours, Layout, World},
};

use super::{
    SvgOptions, contours,
    notes::{TITLE_BLOCK, TitleBlock},
    paper::{Layer, Paper, Projection},
    relief,
    site_key::{self, KeyLayout, SiteKey},
    site_labels, water,
    xml::{Short, pair},
};
use crate::{
    features::{Feature, MapLayer, Shape},
    land,
};

// Lengths here are millimetres of paper.
const MARGIN: f64 = 10.0;
/// Between the drawing and the title block.
const GAP: f64 = 4.0;
/// What the lines are weighted for. They thin out below it, or a town would be black.
const FULL_WEIGHT_SCALE: f64 = 1.5;
/// The scales of each power of ten, as on a scale rule.
const SCALES: [f64; 9] = [1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5];
/// Metres inside the edge of the drawing that the land's trees stand, so that their crowns are on it.
const CROWN: f64 = 6.0;
/// Metres along each dash of a wall that crosses water on arches, and between two.
const WATER_GATE_DASH: Point = Point::new(2.4, 1.6);
const TOWN_WALL: &str = "#625a51";
const HEDGE: &str = "#7f9c62";
const RAILS: &str = "#8b857d";
const TOWER: &str = "#b9b0a2";
pub const LANDMARKS: [&str; 4] = ["temple", "guildhall", "keep", "barracks"];

pub struct SitePlan<'a> {
    pub features: &'a [Feature],
    /// Its trees are drawn too.
    pub world: &'a World<'a>,
    pub document: &'a Expanded<'a>,
    pub title: &'a str,
    pub credit: Option<&'a str>,
}

pub fn site_plan(site: &SitePlan, options: &SvgOptions) -> Result<String> {
    let land = land::entry_of(site.world);
    let (low, high) = match land.filter(|_| site.features.is_empty()) {
        Some(land) => land::asked_of(land).unwrap_or_else(|| land::own_extent(land)),
        None => bounds(site.features.iter().flat_map(extent)),
    };
    let listed = site_key::worth_listing(site.world);
    let Sheet { size, scale, key: key_layout } = sheet(high - low, listed.len(), options);
    let room = size - surround() - key_layout.taken();
    let view = Projection { origin: MARGIN + room / 2.0 - low.midpoint(high) * Point::new(scale, -scale), scale };

    let mut paper = Paper::weighted((scale / FULL_WEIGHT_SCALE).clamp(0.45, 1.0));
    site.features.iter().for_each(|feature| draw(feature, view, &mut paper));
    let shown = (low.midpoint(high) - room / scale / 2.0, low.midpoint(high) + room / scale / 2.0);
    let woods = woods_in(site, land, boxes::grown(shown, -CROWN))?;
    let places = site.world.places.iter().filter(|place| !matches!(place.layout, Layout::Land));
    relief::draw_outdoors(places, view, &mut paper);
    relief::draw_outdoors(woods.places.iter(), view, &mut paper);
    let ground = land::ground_of(site.world);
    let waters = water::draw(ground.waters(), shown, view, &mut paper);
    let key = SiteKey::new(listed, key_layout, |point| view.point(point));
    key.draw(Point::splat(MARGIN), room, &mut paper);
    let labelled = site_labels::draw(site.features, &key.buildings, &waters, shown, view, &mut paper);
    let mut interval = String::new();
    if ground.terrain().is_some_and(|terrain| options.contour_interval.is_some() || !is_plain_with_water(terrain)) {
        let lines = Contours::of(&ground, shown, options.contour_interval)
            .map_err(|error| Error { path: "contourInterval".into(), ..error })?;
        contours::draw(&lines, site.features, &labelled, view, &mut paper);
        interval = format!(" · contours every {} m", lines.interval);
    }

    let count = |layer, noun: &str| match site.features.iter().filter(|feature| feature.layer == layer).count() {
        0 => String::new(),
        count => format!("{count} {noun}{} · ", if count == 1 { "" } else { "s" }),
    };
    let (counts, metres) = (count(MapLayer::Buildings, "building") + &count(MapLayer::Lots, "lot"), high - low);
    let block = TitleBlock {
        corner: Point::new(MARGIN, size.y - MARGIN - TITLE_BLOCK.y),
        width: size.x - 2.0 * MARGIN,
        title: site.title,
        subtitle: &format!("{counts}{:.0} × {:.0} m{interval}", metres.x, metres.y),
        credit: site.credit,
        scale,
        north: Point::NEG_Y,
    };
    block.draw(&mut paper);
    Ok(paper.into_svg(size, site.title, site.credit))
}

/// Its only contours would be those of its banks.
fn is_plain_with_water(terrain: &Terrain) -> bool {
    let has_water = !terrain.waters.is_empty() || terrain.setting.is_some();
    has_water && terrain.relief.is_none() && terrain.grid.is_none() && terrain.marks.is_empty()
}

/// As much of the land as was asked for and lies in a box.
fn woods_in<'a>(site: &SitePlan<'a>, land: Option<&Entry<'a>>, (low, high): Aabb) -> Result<World<'a>> {
    let cut = |land: &Entry<'a>| {
        let asked = land.within.clone().unwrap_or(vec![[low, high]]);
        let parts = asked.into_iter().map(|[from, to]| [from.max(low), to.min(high)]);
        Entry { within: Some(parts.filter(|[from, to]| from.cmplt(*to).all()).collect()), ..land.clone() }
    };
    World::resolve(site.document, land.map(cut).into_iter().collect(), |_, _| Ok(()))
}

fn surround() -> Point {
    Point::new(0.0, TITLE_BLOCK.y + GAP) + 2.0 * MARGIN
}

struct Sheet {
    size: Point,
    /// Millimetres to a metre.
    scale: f64,
    key: KeyLayout,
}

/// The sheet for so many metres of land, and for a key of so many lines.
fn sheet(metres: Point, lines: usize, options: &SvgOptions) -> Sheet {
    if let Some(scale) = options.site_scale.map(|scale| 1000.0 / scale) {
        let drawing = (metres * scale).max(TITLE_BLOCK);
        let key = KeyLayout::below(lines, drawing.with_y(f64::INFINITY));
        return Sheet { size: (drawing + key.taken() + surround()).ceil(), scale, key };
    }
    let fit = |size: Point, key: KeyLayout| ((size - surround() - key.taken()) / metres).min_element();
    let sheets = options.paper.both_ways().into_iter().flat_map(|size| {
        [KeyLayout::beside, KeyLayout::below].map(|arrange| {
            let key = arrange(lines, size - surround());
            Sheet { size, scale: standard_scale(fit(size, key)), key }
        })
    });
    let merit = |sheet: &Sheet| (sheet.key.capacity() >= lines.min(1), sheet.scale, sheet.key.capacity().min(lines));
    let better = |a: &Sheet, b: &Sheet| {
        let by_merit = merit(a).partial_cmp(&merit(b)).unwrap_or(Ordering::Equal);
        by_merit.then(fit(a.size, a.key).total_cmp(&fit(b.size, b.key)))
    };
    sheets.max_by(better).expect("a sheet lies one way or the other")
}

/// The largest that is no more than `most`, both in millimetres to a metre.
fn standard_scale(most: f64) -> f64 {
    let powers = std::iter::successors(Some(100.0), |power| Some(power * 10.0));
    let mut scales = powers.flat_map(|power| SCALES.map(|step| 1000.0 / (step * power)));
    scales.find(|&scale| scale <= most).expect("the scales go on for ever")
}

fn fill_of_space(cover: Option<&str>) -> &'static str {
    match cover {
        Some("carPark" | "paving" | "ballast") => "#e2ddd5",
        Some("pool") => "#bfdce6",
        Some("sand" | "field") => "#efe7c4",
        Some("wood") => "#bfd2a4",
        _ => "#d3dfb8",
    }
}

fn extent(feature: &Feature) -> impl Iterator<Item = Point> {
    let reach = if let Shape::Line(_, width) = feature.shape { width / 2.0 } else { 0.0 };
    let eaves = feature.roof.iter().flatten().map(|corner| corner.truncate());
    feature.shape.points().flat_map(move |point| [point - reach, point + reach]).chain(eaves)
}

fn draw(feature: &Feature, view: Projection, paper: &mut Paper) {
    let layer = match feature.layer {
        MapLayer::Land | MapLayer::OpenSpaces => Layer::Land,
        MapLayer::Railways => Layer::Markings,
        MapLayer::Paving | MapLayer::Streets => Layer::Streets,
        MapLayer::Squares => Layer::Squares,
        MapLayer::Sidewalks => Layer::Sidewalks,
        MapLayer::Lots => Layer::Lots,
        MapLayer::Buildings | MapLayer::Infill => Layer::Buildings,
        MapLayer::Walls => Layer::Walls,
        MapLayer::Bridges => return water::draw_crossing(feature, view, paper),
        MapLayer::Rooms | MapLayer::Outlines | MapLayer::Water => return,
    };
    let kind = feature.text("kind").filter(|_| layer == Layer::Walls);
    let mut shape = match &feature.shape {
        Shape::Area(pieces) if kind == Some("tower") => view
            .polygons(pieces)
            .with("fill", TOWER)
            .with("stroke", TOWN_WALL)
            .with("stroke-width", Short(view.scale * 0.8)),
        Shape::Area(pieces) if feature.layer == MapLayer::OpenSpaces => {
            view.polygons(pieces).with("fill", fill_of_space(feature.text("kind")))
        }
        Shape::Area(pieces) => view.polygons(pieces),
        Shape::Line(points, width) => {
            let color = match kind {
                Some("gate") => Layer::Streets.fill(),
                Some("wall" | "waterGate") => TOWN_WALL,
                Some("hedge") => HEDGE,
                _ if feature.layer == MapLayer::Railways => RAILS,
                _ => layer.fill(),
            };
            view.line(points).with("stroke", color).with("stroke-width", Short((width * view.scale).max(0.2)))
        }
    };
    if kind == Some("waterGate") {
        shape = shape.with("stroke-dasharray", pair(WATER_GATE_DASH * view.scale));
    }
    for name in ["entry", "lot", "kind", "use", "rank"] {
        if let Some(text) = feature.text(name) {
            shape = shape.with(&format!("data-{name}"), text);
        }
    }
    let is_grass = matches!(feature.text("use"), Some("yard" | "green"));
    paper.draw(layer, if is_grass { shape.with("fill", "#d3dfb8") } else { shape });
    relief::draw_shadow(feature, view, paper);
    relief::draw_roof(feature, view, paper);
}
