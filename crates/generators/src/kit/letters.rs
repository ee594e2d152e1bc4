//! Block capitals, figures and marks for signs, as strokes on a grid of 4 by 6. Each capital is also a flat piece.

use super::{Mesh, WHITE, pieces};
use crate::geometry::Point;

pieces! {
    A("letterA") as Stretched = |mesh| piece(mesh, 'A');
    B("letterB") as Stretched = |mesh| piece(mesh, 'B');
    C("letterC") as Stretched = |mesh| piece(mesh, 'C');
    D("letterD") as Stretched = |mesh| piece(mesh, 'D');
    E("letterE") as Stretched = |mesh| piece(mesh, 'E');
    F("letterF") as Stretched = |mesh| piece(mesh, 'F');
    G("letterG") as Stretched = |mesh| piece(mesh, 'G');
    H("letterH") as Stretched = |mesh| piece(mesh, 'H');
    I("letterI") as Stretched = |mesh| piece(mesh, 'I');
    J("letterJ") as Stretched = |mesh| piece(mesh, 'J');
    K("letterK") as Stretched = |mesh| piece(mesh, 'K');
    L("letterL") as Stretched = |mesh| piece(mesh, 'L');
    M("letterM") as Stretched = |mesh| piece(mesh, 'M');
    N("letterN") as Stretched = |mesh| piece(mesh, 'N');
    O("letterO") as Stretched = |mesh| piece(mesh, 'O');
    P("letterP") as Stretched = |mesh| piece(mesh, 'P');
    Q("letterQ") as Stretched = |mesh| piece(mesh, 'Q');
    R("letterR") as Stretched = |mesh| piece(mesh, 'R');
    S("letterS") as Stretched = |mesh| piece(mesh, 'S');
    T("letterT") as Stretched = |mesh| piece(mesh, 'T');
    U("letterU") as Stretched = |mesh| piece(mesh, 'U');
    V("letterV") as Stretched = |mesh| piece(mesh, 'V');
    W("letterW") as Stretched = |mesh| piece(mesh, 'W');
    X("letterX") as Stretched = |mesh| piece(mesh, 'X');
    Y("letterY") as Stretched = |mesh| piece(mesh, 'Y');
    Z("letterZ") as Stretched = |mesh| piece(mesh, 'Z');
}

/// Each line is a list of points, and each point two digits: across and up. Commas part the lines.
const STROKES: [(char, &str); 48] = [
    ('A', "00 05 16 36 45 40, 03 43"),
    ('B', "03 33 44 45 36 06 00 30 41 42 33"),
    ('C', "45 36 16 05 01 10 30 41"),
    ('D', "00 06 36 45 41 30 00"),
    ('E', "46 06 00 40, 03 33"),
    ('F', "46 06 00, 03 33"),
    ('G', "45 36 16 05 01 10 30 41 43 23"),
    ('H', "00 06, 40 46, 03 43"),
    ('I', "20 26, 10 30, 16 36"),
    ('J', "46 41 30 10 01"),
    ('K', "00 06, 46 13 40, 03 13"),
    ('L', "06 00 40"),
    ('M', "00 06 23 46 40"),
    ('N', "00 06 40 46"),
    ('O', "01 05 16 36 45 41 30 10 01"),
    ('P', "00 06 36 45 44 33 03"),
    ('Q', "01 05 16 36 45 42 20 10 01, 22 40"),
    ('R', "00 06 36 45 44 33 03, 23 40"),
    ('S', "45 36 16 05 04 13 33 42 41 30 10 01"),
    ('T', "06 46, 26 20"),
    ('U', "06 01 10 30 41 46"),
    ('V', "06 20 46"),
    ('W', "06 00 23 40 46"),
    ('X', "00 46, 06 40"),
    ('Y', "06 23 46, 23 20"),
    ('Z', "06 46 00 40"),
    ('0', "01 05 16 36 45 41 30 10 01"),
    ('1', "05 16 10, 00 20"),
    ('2', "05 16 36 45 44 01 00 40"),
    ('3', "05 16 36 45 44 33 23, 33 42 41 30 10 01"),
    ('4', "30 36 02 42"),
    ('5', "46 06 04 34 43 41 30 00"),
    ('6', "36 16 05 01 10 30 41 42 33 03"),
    ('7', "06 46 10"),
    ('8', "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33"),
    ('9', "10 30 41 45 36 16 05 04 13 43"),
    ('&', "40 14 15 26 35 34 02 01 10 20 42"),
    ('\'', "06 05"),
    ('.', "00"),
    (',', "11 00"),
    (':', "01, 04"),
    ('!', "06 03, 00"),
    ('?', "05 16 36 45 44 23, 20"),
    ('-', "03 23"),
    ('+', "03 43, 21 25"),
    ('/', "00 36"),
    ('(', "16 05 01 10"),
    (')', "06 15 11 00"),
];

/// Steps of the grid from the middle of a stroke to its edge.
const HALF_STROKE: f64 = 0.6;
/// The steps across and up a capital, to the outer edges of its strokes.
pub const SIZE: Point = Point::new(4.0 + 2.0 * HALF_STROKE, 6.0 + 2.0 * HALF_STROKE);
/// How far a stroke runs on past its end, as a share of `HALF_STROKE`, to fill the outside of a bend of 45°.
const BEND: f64 = 0.414;

pub fn strokes_of(letter: char) -> Option<&'static str> {
    STROKES.iter().find(|entry| entry.0 == letter).map(|entry| entry.1)
}

/// Steps from the left of a letter's box to the right of its strokes.
pub fn width_of(strokes: &str) -> f64 {
    strokes.split([',', ' ']).filter(|digits| !digits.is_empty()).map(|it| point(it).x).fold(0.0, f64::max)
        + HALF_STROKE
}

/// An anticlockwise rectangle for each stroke, in steps from the lower left corner of the letter's box.
pub fn quads(strokes: &str) -> Vec<[Point; 4]> {
    let mut quads = Vec::new();
    for line in strokes.split(',') {
        let points: Vec<Point> = line.split_whitespace().map(point).collect();
        if let [dot] = points[..] {
            quads.push(
                [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|it| dot + Point::from(it) * HALF_STROKE),
            );
        }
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
            quads.push([from - aside, to - aside, to + aside, from + aside]);
        }
    }
    quads
}

fn point(digits: &str) -> Point {
    Point::from([0, 1].map(|axis| f64::from(digits.as_bytes()[axis] - b'0'))) + HALF_STROKE
}

fn piece(mesh: &mut Mesh, letter: char) {
    let in_unit = |at: Point| [at.x / SIZE.x, 0.0, at.y / SIZE.y];
    quads(strokes_of(letter).unwrap_or_default()).into_iter().for_each(|quad| mesh.sheet(&quad.map(in_unit), WHITE));
}
