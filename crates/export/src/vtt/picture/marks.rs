//! Signs over a finished picture: a number at each end of a stair, and an S on a secret door. Sizes are in squares.

use frontage_generators::{
    geometry::{Point, Segment, direction},
    kit::Material,
    plan::Door,
};

use super::{canvas::Overlap, easel::Easel, raster};
use crate::{
    storeys::within,
    vtt::{board::Board, stairs::Link},
};

const INK: u32 = 0x2b2420;
const PAPER: u32 = 0xf4ecd8;
const SECRET: u32 = 0xb3261e;
/// The height of a stair's label, of its rim, and of a figure on it.
const LABEL: f64 = 0.25;
const RIM: f64 = 0.014;
const FIGURE: f64 = 0.13;
/// From one figure to the next, and across the pen, as shares of a figure's height.
const PITCH: f64 = 0.88;
const PEN: f64 = 0.19;
/// The diameter of the disc on a secret door.
const DISC: f64 = 0.42;

/// One stroke each, on a grid that is 4 wide and 8 high.
type Glyph = &'static [[u8; 2]];
#[rustfmt::skip]
const DIGITS: [Glyph; 10] = [
    &[[1, 0], [0, 2], [0, 6], [1, 8], [3, 8], [4, 6], [4, 2], [3, 0], [1, 0]],
    &[[0, 6], [2, 8], [2, 0]],
    &[[0, 7], [1, 8], [3, 8], [4, 7], [4, 5], [0, 0], [4, 0]],
    &[[0, 8], [4, 8], [2, 5], [3, 5], [4, 4], [4, 1], [3, 0], [1, 0], [0, 1]],
    &[[3, 0], [3, 8], [0, 2], [4, 2]],
    &[[4, 8], [0, 8], [0, 5], [3, 5], [4, 4], [4, 1], [3, 0], [0, 0]],
    &[[3, 8], [1, 7], [0, 4], [0, 1], [1, 0], [3, 0], [4, 1], [4, 4], [3, 5], [1, 5], [0, 4]],
    &[[0, 8], [4, 8], [1, 0]],
    &[[1, 4], [0, 6], [0, 7], [1, 8], [3, 8], [4, 7], [4, 6], [3, 4], [1, 4], [0, 3], [0, 1], [1, 0], [3, 0], [4, 1], [4, 3], [3, 4]],
    &[[1, 0], [3, 1], [4, 4], [4, 7], [3, 8], [1, 8], [0, 7], [0, 4], [1, 3], [3, 3], [4, 4]],
];
const LETTER_S: Glyph = &[[4, 7], [3, 8], [1, 8], [0, 7], [0, 5], [4, 3], [4, 1], [3, 0], [1, 0], [0, 1]];

pub fn mark_stairs(picture: &mut [[u8; 3]], board: &Board, links: &[Link]) {
    let mut easel = Easel::new(board, None);
    let mut taken: Vec<Point> = Vec::new();
    for link in links {
        // Stacked stairs leave a floor where they arrive on it, so a label steps aside for an earlier one.
        let mut at = link.here.at / board.square;
        while taken.iter().any(|other| (*other - at).abs().cmplt(Point::new(2.0 * LABEL, LABEL)).all()) {
            at.y += if link.goes_up() { LABEL / 4.0 } else { -LABEL / 4.0 };
        }
        taken.push(at);
        label(&mut easel, at, link);
    }
    raster::overlay(&easel.canvas, picture);
}

pub fn mark_secret_doors(picture: &mut [[u8; 3]], board: &Board, doors: &[&Door]) {
    let mut easel = Easel::new(board, None);
    for door in doors {
        let [left, middle, right] = [0.0, 0.5, 1.0].map(|along| within(&door.polygon, along, 0.5) / board.square);
        for (color, grown) in [(PAPER, 2.0 * RIM), (SECRET, 0.0)] {
            stroke(&mut easel, Segment::new(left, right), DISC / 4.0 + grown, color);
            stroke(&mut easel, Segment::new(middle, middle), DISC + grown, color);
        }
        write(&mut easel, LETTER_S, middle, 0.55 * DISC, PAPER);
    }
    raster::overlay(&easel.canvas, picture);
}

/// A triangle that points up or down, and then the number.
fn label(easel: &mut Easel, middle: Point, link: &Link) {
    let digits = link.number.to_string();
    let pitch = Point::X * FIGURE * PITCH;
    let first = middle - pitch * digits.len() as f64 / 2.0;
    let line = Segment::new(first, 2.0 * middle - first);
    stroke(easel, line, LABEL, INK);
    stroke(easel, line, LABEL - 2.0 * RIM, PAPER);
    let size = if link.goes_up() { FIGURE } else { -FIGURE };
    let arrow = [[-0.48, -0.42], [0.48, -0.42], [0.0, 0.5]];
    convex(easel, &arrow.map(|corner| first - pitch * 0.1 + Point::from(corner) * size), INK);
    for (digit, place) in digits.bytes().zip(1..) {
        write(easel, DIGITS[usize::from(digit - b'0')], first + pitch * f64::from(place), FIGURE, INK);
    }
}

fn write(easel: &mut Easel, glyph: Glyph, middle: Point, height: f64, color: u32) {
    let place = |at: [u8; 2]| middle + (Point::from(at.map(f64::from)) - Point::new(2.0, 4.0)) / 8.0 * height;
    for ends in glyph.windows(2) {
        stroke(easel, Segment::new(place(ends[0]), place(ends[1])), PEN * height, color);
    }
}

/// With round ends.
fn stroke(easel: &mut Easel, line: Segment, width: f64, color: u32) {
    let along = if line.a == line.b { Point::X } else { line.direction() };
    let cap = |end: Point, outward: Point| {
        (-6..=6).map(move |step| end + outward.rotate(direction(15.0 * f64::from(step))) * width / 2.0)
    };
    convex(easel, &cap(line.b, along).chain(cap(line.a, -along)).collect::<Vec<_>>(), color);
}

/// The corners run anticlockwise.
fn convex(easel: &mut Easel, corners: &[Point], color: u32) {
    let in_metres: Vec<_> = corners.iter().map(|&at| (at * easel.board.square).extend(0.0)).collect();
    easel.fan(&in_metres, (Material::Plain, color), Overlap::Over);
}
