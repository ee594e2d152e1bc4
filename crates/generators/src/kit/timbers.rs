//! The timbers that fill one bay of a framed wall. Each piece is stretched from about the size that it is drawn for.
//!
//! They stand as far behind the wall's face as before it, so a piece that is turned round is its own mirror image.

use glam::DAffine3;

use super::{Mesh, WHITE, pieces};
use crate::geometry::{Point, Point3, Segment};

pieces! {
    /// The face of one timber.
    BOARD("timberFace", Wood) as Stretched = |mesh| mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE);
    /// A rail at the waist, and a long brace from the foot up to the post at x = 0.
    BRACED_BAY("timberBrace", Wood) as Stretched = |mesh| bay(mesh, &[[(0.93, 0.0), (0.12, 1.0)]]);
    /// The same with short braces at head and foot.
    CHEVRON_BAY("timberKnees", Wood) as Stretched =
        |mesh| bay(mesh, &[[(0.93, 0.0), (0.03, 0.62)], [(0.03, 0.7), (0.48, 1.0)]]);
    /// The next three are for the panel under a window.
    CROSS_APRON("timberCross", Wood) as Stretched = |mesh| apron(mesh, [[(0.0, 0.0), (1.0, 1.0)], [(1.0, 0.0), (0.0, 1.0)]]);
    CHEVRON_APRON("timberChevron", Wood) as Stretched =
        |mesh| apron(mesh, [[(0.0, 0.0), (0.5, 1.0)], [(1.0, 0.0), (0.5, 1.0)]]);
    STUD_APRON("timberStuds", Wood) as Stretched = |mesh| apron(mesh, [[(0.3, 0.0), (0.3, 1.0)], [(0.7, 0.0), (0.7, 1.0)]]);
    /// The posts on both sides of an opening, which lies between them.
    TWIN_POSTS("timberPosts", Wood) as Stretched = twin_posts;
}

/// Metres across and up: the sizes that they are drawn for.
const BAY: Point = Point::new(1.0, 2.6);
const APRON: Point = Point::new(1.05, 0.6);
/// The share of an opening's width that each of its twin posts has.
const POST_SHARE: f64 = 0.135;
/// The shares of a piece's depth that its rail and its two braces have. If two were equal, they would flicker.
const DEPTHS: [f64; 3] = [1.0, 0.75, 0.54];

type Line = [(f64, f64); 2];

fn bay(mesh: &mut Mesh, braces: &[Line]) {
    timber(mesh, BAY, [(0.0, 0.42), (1.0, 0.42)], 0.12, DEPTHS[0]);
    braces.iter().zip(&DEPTHS[1..]).for_each(|(&line, &depth)| timber(mesh, BAY, line, 0.125, depth));
}

fn apron(mesh: &mut Mesh, lines: [Line; 2]) {
    lines.into_iter().zip(&DEPTHS[1..]).for_each(|(line, &depth)| timber(mesh, APRON, line, 0.1, depth));
}

fn twin_posts(mesh: &mut Mesh) {
    for (left, shade) in [(-POST_SHARE, 1.0), (1.0, 0.94)] {
        mesh.cuboid([left, 0.0, 0.0], [left + POST_SHARE, 1.0, 1.0], WHITE.shade(shade));
    }
}

/// Between two places of the unit square, and `width` metres wide when that square has this size.
fn timber(mesh: &mut Mesh, size: Point, ends: Line, width: f64, depth: f64) {
    let line = Segment::new(Point::from(ends[0]) * size, Point::from(ends[1]) * size);
    let upright = |vector: Point| Point3::new(vector.x / size.x, 0.0, vector.y / size.y);
    let across = upright(-line.inward() * width);
    let corner = upright(line.a) - across / 2.0 + Point3::Y * (1.0 - depth) / 2.0;
    let mut bar = Mesh::default();
    bar.cuboid([0.0; 3], [1.0; 3], WHITE.shade(0.88 + 0.12 * depth));
    mesh.append(&bar, DAffine3::from_cols(across, Point3::Y * depth, upright(line.vector()), corner), WHITE);
}
