//! A sheet of paper: its layers with their pens, and shapes in millimetres, y down.

use std::collections::BTreeMap;

use frontage_generators::geometry::{Frame, Point, Polygon};

use super::xml::{Element, Markup, Short, pair};

pub const INK: &str = "#2b2723";
pub const GREY: &str = "#7a7268";
pub const WHITE: &str = "#ffffff";
pub const DASHED: &[(&str, &str)] = &[("stroke-dasharray", "0.9 0.7")];
pub const CENTRED: &[(&str, &str)] = &[("text-anchor", "middle")];
pub const SOLID: &[(&str, &str)] = &[("fill", INK), ("stroke", "none")];

/// In the order in which they are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Paper,
    Land,
    Streets,
    Markings,
    Squares,
    Sidewalks,
    Verges,
    Lots,
    Parking,
    Contours,
    Water,
    Quays,
    Harbour,
    Bridges,
    Shadows,
    Buildings,
    Roofs,
    Trees,
    Below,
    Floors,
    Furniture,
    Stairs,
    Parapets,
    Walls,
    Windows,
    Doors,
    Walkthrough,
    Heights,
    Labels,
    Numbers,
    Key,
    Dimensions,
    Notes,
}

impl Layer {
    pub fn fill(self) -> &'static str {
        self.pen().0
    }

    pub fn stroke(self) -> &'static str {
        self.pen().1
    }

    /// Fill, stroke and line weight. As attributes rather than CSS, which not every editor reads.
    fn pen(self) -> (&'static str, &'static str, f64) {
        match self {
            Self::Paper => (WHITE, "none", 0.0),
            Self::Land => ("#f1f2e0", "none", 0.0),
            Self::Streets => ("#d9d3c9", "none", 0.0),
            Self::Markings => (WHITE, "none", 0.0),
            Self::Verges => ("#d3dfb8", "none", 0.0),
            Self::Parking => ("none", "#9c9486", 0.1),
            Self::Squares => ("#ebe1cb", "#b9ae98", 0.13),
            Self::Sidewalks => ("#f5efe2", "#9c9486", 0.15),
            Self::Lots => ("#e6ecd3", "#7f8a6b", 0.15),
            Self::Contours => ("none", "#a5743f", 0.22),
            Self::Water => ("#d7e9ee", "#4f7f98", 0.22),
            Self::Quays => ("#cfc7b8", "#5a5349", 0.2),
            Self::Harbour => (WHITE, "#5c452e", 0.18),
            Self::Bridges => ("none", "none", 0.0),
            Self::Shadows => ("#33304a", "none", 0.0),
            Self::Buildings => ("#e4dccd", "#4d3b31", 0.25),
            Self::Roofs => ("none", "#4d3b31", 0.16),
            Self::Trees => ("#b1c791", "#66794d", 0.15),
            Self::Below => ("#f3f2f0", "#b5afa6", 0.13),
            Self::Floors => (WHITE, "none", 0.1),
            Self::Dimensions => ("none", GREY, 0.13),
            Self::Furniture => (WHITE, "#5c554d", 0.15),
            Self::Stairs | Self::Doors => ("none", INK, 0.15),
            Self::Parapets => ("#d9d4cb", INK, 0.2),
            Self::Walls | Self::Heights | Self::Labels | Self::Numbers | Self::Key | Self::Notes => (INK, "none", 0.2),
            Self::Windows => (WHITE, INK, 0.15),
            Self::Walkthrough => ("none", "#c8502d", 0.3),
        }
    }
}

pub struct Paper {
    layers: BTreeMap<Layer, Vec<Markup>>,
    weight: f64,
}

impl Paper {
    /// `weight` scales the line of every layer's pen.
    pub fn weighted(weight: f64) -> Self {
        Self { layers: BTreeMap::new(), weight }
    }

    pub fn add(&mut self, layer: Layer, markup: Markup) {
        self.layers.entry(layer).or_default().push(markup);
    }

    pub fn draw(&mut self, layer: Layer, element: Element) {
        self.add(layer, element.empty());
    }

    pub fn into_svg(mut self, size: Point, title: &str, credit: Option<&str>) -> String {
        self.draw(Layer::Paper, rectangle(Point::ZERO, size));
        let layers = self.layers.into_iter().map(|(layer, content)| {
            let (name, (fill, stroke, weight)) = (format!("{layer:?}"), layer.pen());
            let group = Element::new("g").with("id", name.to_lowercase());
            let group = group.with("inkscape:groupmode", "layer").with("inkscape:label", name);
            // Of the layer as a whole, so that two shadows are no darker than one.
            let group = if layer == Layer::Shadows { group.with("opacity", 0.2) } else { group };
            group
                .with("fill", fill)
                .with("stroke", stroke)
                .with("stroke-width", Short(weight * self.weight))
                .holding(content)
        });
        let credit = credit.map(|credit| Element::new("desc").text(credit));
        Element::new("svg")
            .with("xmlns", "http://www.w3.org/2000/svg")
            .with("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape")
            .with("width", format!("{}mm", Short(size.x)))
            .with("height", format!("{}mm", Short(size.y)))
            .with("viewBox", format!("0 0 {}", pair(size)))
            .with_all(&[("font-family", "Helvetica, Arial, sans-serif"), ("stroke-linejoin", "round")])
            .holding(std::iter::once(Element::new("title").text(title)).chain(credit).chain(layers))
            .into_file()
    }
}

/// From a building's own metres, y up, to one place on the paper.
#[derive(Clone, Copy)]
pub struct Projection {
    /// Where the building's origin is on the paper.
    pub origin: Point,
    /// Millimetres of paper to a metre.
    pub scale: f64,
}

impl Projection {
    pub fn point(self, point: Point) -> Point {
        self.origin + Point::new(point.x, -point.y) * self.scale
    }

    pub fn line(self, points: &[Point]) -> Element {
        self.lines([points])
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Element {
        let data: String =
            lines.into_iter().map(|line| path_data(line.as_ref().iter().map(|&p| self.point(p)))).collect();
        Element::new("path").with("d", data).with("fill", "none")
    }

    pub fn ring(self, points: &[Point]) -> Element {
        closed(points.iter().map(|&point| self.point(point)))
    }

    pub fn polygons<'a>(self, polygons: impl IntoIterator<Item = &'a Polygon>) -> Element {
        let rings = polygons.into_iter().flat_map(Polygon::rings);
        let data: String = rings.map(|ring| path_data(ring.iter().map(|&point| self.point(point))) + "Z").collect();
        Element::new("path").with("d", data)
    }

    /// The short way round `centre`.
    pub fn arc(self, centre: Point, from: Point, to: Point) -> Element {
        let radius = pair(Point::splat(centre.distance(from) * self.scale));
        let clockwise = u8::from((from - centre).perp_dot(to - centre) < 0.0);
        let (from, to) = (pair(self.point(from)), pair(self.point(to)));
        Element::new("path").with("d", format!("M{from}A{radius} 0 0 {clockwise} {to}"))
    }

    /// A group whose millimetres run along a frame's axes.
    pub fn group(self, frame: Frame) -> Element {
        let (Point { x, y }, at) = (frame.x_axis, pair(self.point(frame.origin)));
        Element::new("g").with("transform", format!("matrix({x:.4} {:.4} {:.4} {:.4} {at})", -y, -y, -x))
    }
}

pub fn open(points: impl IntoIterator<Item = Point>) -> Element {
    Element::new("path").with("d", path_data(points)).with("fill", "none")
}

pub fn closed(points: impl IntoIterator<Item = Point>) -> Element {
    Element::new("path").with("d", path_data(points) + "Z")
}

pub fn rectangle(corner: Point, size: Point) -> Element {
    let element = Element::new("rect").with("x", Short(corner.x)).with("y", Short(corner.y));
    element.with("width", Short(size.x)).with("height", Short(size.y))
}

pub fn ellipse(centre: Point, radii: Point) -> Element {
    let element = Element::new("ellipse").with("cx", Short(centre.x)).with("cy", Short(centre.y));
    element.with("rx", Short(radii.x)).with("ry", Short(radii.y))
}

/// `at` is on the baseline.
pub fn lettering(at: Point, size: f64) -> Element {
    bare_lettering(at, size).with("stroke", "none")
}

/// With its stroke still to be set.
pub fn bare_lettering(at: Point, size: f64) -> Element {
    Element::new("text").with("x", Short(at.x)).with("y", Short(at.y)).with("font-size", Short(size))
}

/// Turns an element about a point, so that text reads upwards.
pub fn upright(element: Element, about: Point) -> Element {
    element.with("transform", format!("rotate(-90 {})", pair(about)))
}

/// In ems. The reader's font is unknown, so this errs on the wide side.
pub fn text_width(text: &str) -> f64 {
    let width = |c: char| match c {
        'i' | 'j' | 'l' | 'f' | 't' | 'r' | ' ' | '.' | ',' | '\'' => 0.33,
        'm' | 'w' | 'M' | 'W' => 0.88,
        '\u{1100}'.. => 1.0,
        _ if c.is_uppercase() => 0.74,
        _ => 0.58,
    };
    text.chars().map(width).sum()
}

fn path_data(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .enumerate()
        .map(|(i, point)| format!("{}{}", if i == 0 { 'M' } else { 'L' }, pair(point)))
        .collect()
}
