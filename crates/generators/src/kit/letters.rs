//! Block capitals for signs. Each is a flat, stretched piece, drawn as strokes on a grid of 4 by 6.

use super::{Mesh, WHITE, pieces};
use crate::geometry::{Point, Point3};

pieces! {
    A("letterA") as Stretched = |mesh| strokes(mesh, "00 05 16 36 45 40, 03 43");
    B("letterB") as Stretched = |mesh| strokes(mesh, "03 33 44 45 36 06 00 30 41 42 33");
    C("letterC") as Stretched = |mesh| strokes(mesh, "45 36 16 05 01 10 30 41");
    D("letterD") as Stretched = |mesh| strokes(mesh, "00 06 36 45 41 30 00");
    E("letterE") as Stretched = |mesh| strokes(mesh, "46 06 00 40, 03 33");
    F("letterF") as Stretched = |mesh| strokes(mesh, "46 06 00, 03 33");
    G("letterG") as Stretched = |mesh| strokes(mesh, "45 36 16 05 01 10 30 41 43 23");
    H("letterH") as Stretched = |mesh| strokes(mesh, "00 06, 40 46, 03 43");
    I("letterI") as Stretched = |mesh| strokes(mesh, "20 26, 10 30, 16 36");
    J("letterJ") as Stretched = |mesh| strokes(mesh, "46 41 30 10 01");
    K("letterK") as Stretched = |mesh| strokes(mesh, "00 06, 46 13 40, 03 13");
    L("letterL") as Stretched = |mesh| strokes(mesh, "06 00 40");
    M("letterM") as Stretched = |mesh| strokes(mesh, "00 06 23 46 40");
    N("letterN") as Stretched = |mesh| strokes(mesh, "00 06 40 46");
    O("letterO") as Stretched = |mesh| strokes(mesh, "01 05 16 36 45 41 30 10 01");
    P("letterP") as Stretched = |mesh| strokes(mesh, "00 06 36 45 44 33 03");
    Q("letterQ") as Stretched = |mesh| strokes(mesh, "01 05 16 36 45 42 20 10 01, 22 40");
    R("letterR") as Stretched = |mesh| strokes(mesh, "00 06 36 45 44 33 03, 23 40");
    S("letterS") as Stretched = |mesh| strokes(mesh, "45 36 16 05 04 13 33 42 41 30 10 01");
    T("letterT") as Stretched = |mesh| strokes(mesh, "06 46, 26 20");
    U("letterU") as Stretched = |mesh| strokes(mesh, "06 01 10 30 41 46");
    V("letterV") as Stretched = |mesh| strokes(mesh, "06 20 46");
    W("letterW") as Stretched = |mesh| strokes(mesh, "06 00 23 40 46");
    X("letterX") as Stretched = |mesh| strokes(mesh, "00 46, 06 40");
    Y("letterY") as Stretched = |mesh| strokes(mesh, "06 23 46, 23 20");
    Z("letterZ") as Stretched = |mesh| strokes(mesh, "06 46 00 40");
}

/// Steps of the grid from the middle of a stroke to its edge.
const HALF_STROKE: f64 = 0.6;
/// The steps across and up a letter, between the middles of its outer strokes.
const GRID: Point = Point::new(4.0, 6.0);
/// How far a stroke runs on past its end, as a share of `HALF_STROKE`, to fill the outside of a bend of 45°.
const BEND: f64 = 0.414;

/// Each line is a list of points, and each point two digits: across and up. Commas part the lines.
fn strokes(mesh: &mut Mesh, lines: &str) {
    let point = |digits: &str| Point::from([0, 1].map(|axis| f64::from(digits.as_bytes()[axis] - b'0')));
    let in_unit = |at: Point| {
        let share = (at + HALF_STROKE) / (GRID + 2.0 * HALF_STROKE);
        Point3::new(share.x, 0.0, share.y)
    };
    for line in lines.split(',') {
        let points: Vec<Point> = line.split_whitespace().map(point).collect();
        let is_square = |index: usize| {
            let mut sides = points[index.saturating_sub(1)..(index + 2).min(points.len())].windows(2);
            sides.all(|side| side[0].x == side[1].x || side[0].y == side[1].y)
        };
        for (index, ends) in points.windows(2).enumerate() {
            let along = (ends[1] - ends[0]).normalize() * HALF_STROKE;
            let past = |index: usize| along * if is_square(index) { 1.0 } else { BEND };
            let from = ends[0] - past(index);
            let to = ends[1] + past(index + 1);
            let aside = along.perp();
            mesh.sheet(&[from - aside, to - aside, to + aside, from + aside].map(|at| in_unit(at).into()), WHITE);
        }
    }
}
