//! The contour lines of a site plan, with their heights written along them.

use frontage_generators::{
    geometry::{Aabb, Path, Point, bounds, boxes, turn},
    world::{ContourLine, Contours},
};

use super::{
    paper::{CENTRED, Layer, Paper, Projection, lettering, text_width},
    site_labels::halo,
    xml::{Element, Short, pair},
};
use crate::features::{Feature, MapLayer, Shape};

// Lengths here are millimetres of paper.
const MAJOR_WEIGHT: f64 = 0.3;
const FIGURE: f64 = 2.0;
/// Along a line from one place that is tried for a figure to the next, and from one figure to the next.
const STEP: f64 = 3.0;
const APART: f64 = 90.0;
/// Kept clear round a figure.
const CLEAR: f64 = 1.0;
/// The share of its length along a line that must lie between a figure's two ends.
const STRAIGHT: f64 = 0.95;
/// With fewer major heights than this, every line has figures, or one could not tell which way the land falls.
const FEWEST_MAJOR: usize = 2;

/// `taken` are the boxes of the paper that other labels have.
pub fn draw(contours: &Contours, features: &[Feature], taken: &[Aabb], view: Projection, paper: &mut Paper) {
    let is_built = |it: &&Feature| matches!(it.layer, MapLayer::Buildings | MapLayer::Infill | MapLayer::Walls);
    let built = features.iter().filter(is_built).flat_map(|feature| boxes_of(&feature.shape, view));
    let mut taken: Vec<Aabb> = built.chain(taken.iter().copied()).collect();
    let mut majors: Vec<f64> = contours.lines.iter().filter(|line| line.major).map(|line| line.height).collect();
    majors.dedup();
    for line in &contours.lines {
        let stroke = view.line(&line.points).with("data-height", line.height);
        paper.draw(Layer::Contours, if line.major { stroke.with("stroke-width", MAJOR_WEIGHT) } else { stroke });
        if line.major || majors.len() < FEWEST_MAJOR {
            label(line, &mut taken, view, paper);
        }
    }
}

/// On the paper. A line has one for each stretch, since that of a whole town wall would take in the town.
fn boxes_of(shape: &Shape, view: Projection) -> Vec<Aabb> {
    let points: Vec<Point> = shape.points().map(|at| view.point(at)).collect();
    match shape {
        Shape::Area(_) => vec![bounds(points)],
        Shape::Line(..) => points.windows(2).map(|ends| bounds([ends[0], ends[1]])).collect(),
    }
}

/// The top of a figure is uphill, as on a surveyor's map.
fn label(line: &ContourLine, taken: &mut Vec<Aabb>, view: Projection, paper: &mut Paper) {
    let text = line.height.to_string();
    let length = text_width(&text) * FIGURE;
    let path = Path::new(line.points.iter().map(|&point| view.point(point)).collect());
    let mut along = (path.length() / 3.0).min(APART / 2.0);
    while along + length + STEP < path.length() {
        let chord = path.chord(along, along + length);
        let space = boxes::grown(bounds([chord.a, chord.b]), FIGURE / 2.0 + CLEAR);
        if chord.length() < STRAIGHT * length || taken.iter().any(|&other| boxes::meet(other, space)) {
            along += STEP;
            continue;
        }
        taken.push(space);
        along += APART;
        let baseline = chord.middle() + Point::Y * FIGURE * 0.35;
        let turned = format!("rotate({} {})", Short(turn(Point::X, chord.direction())), pair(chord.middle()));
        let letters = lettering(baseline, FIGURE).with("fill", Layer::Contours.stroke());
        let texts = [halo(baseline, FIGURE).text(&text), letters.text(&text)];
        paper.add(Layer::Heights, Element::new("g").with_all(CENTRED).with("transform", turned).holding(texts));
    }
}
