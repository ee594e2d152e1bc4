//! Plain shapes, of which the assemblies of modern buildings are made. All are stretched.

use super::{Mesh, WHITE, pieces};
use crate::geometry::{Point, Point3};

/// The shares of its width and of its depth that the wall of `threeSides` takes: about 5 cm on a usual balcony.
const SIDE_WALL: Point = Point::new(0.012, 0.034);
/// The bars along a side and along the front, and the share of the way from one to the next that each takes.
const BARS: [u32; 2] = [8, 22];
const BAR: f64 = 0.2;

pieces! {
    /// A rectangle that is seen from the front alone.
    PLATE("plate") as Stretched = |mesh| mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE);
    /// One that is seen from both sides, with its depth between them.
    TWO_FACES("twoFaces") as Stretched = two_faces;
    /// An upright bar whose back is in the wall, and whose ends are hidden.
    MULLION("mullion") as Stretched = mullion;
    /// It slopes from the top of its back down to the foot of its front.
    WEDGE("wedge") as Stretched = wedge;
    /// A thin wall along the front and both sides, as round a balcony.
    THREE_SIDES("threeSides") as Stretched = three_sides;
    /// Upright bars along the same three sides.
    BALUSTERS("balusters") as Stretched = balusters;
    /// An upright cylinder.
    CYLINDER("cylinder") as Stretched = |mesh| mesh.lathe([0.5, 0.5], &[(0.5, 0.0), (0.5, 1.0)], 12, WHITE);
    /// A cylinder that faces the front.
    DISC("disc") as Stretched = |mesh| mesh.lying([0.5, 0.0, 0.5], |disc| disc.lathe([0.0, 0.0], &[(0.5, 0.0), (0.5, 1.0)], 12, WHITE));
}

fn two_faces(mesh: &mut Mesh) {
    mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE);
    mesh.back([0.0, 1.0], 1.0, [0.0, 1.0], WHITE);
}

fn mullion(mesh: &mut Mesh) {
    mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE);
    mesh.lining((0.0, 0.0), (0.0, 1.0), [0.0, 1.0], WHITE);
    mesh.lining((1.0, 1.0), (1.0, 0.0), [0.0, 1.0], WHITE);
}

fn three_sides(mesh: &mut Mesh) {
    let Point { x, y } = SIDE_WALL;
    let corners = [[0.0, 1.0], [0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [1.0 - x, 1.0], [1.0 - x, y], [x, y], [x, 1.0]];
    mesh.raised(&corners.map(Point::from).to_vec().into(), 0.0, 1.0, WHITE);
}

fn balusters(mesh: &mut Mesh) {
    let Point { x, y } = SIDE_WALL / 2.0;
    let corners = [[x, 1.0], [x, y], [1.0 - x, y], [1.0 - x, 1.0]].map(Point::from);
    for (side, count) in corners.windows(2).zip([BARS[0], BARS[1], BARS[0]]) {
        for bar in (0..count).map(f64::from) {
            let [a, b] = [bar, bar + BAR].map(|step| side[0].lerp(side[1], step / f64::from(count)));
            mesh.sheet(&[a.extend(0.0), b.extend(0.0), b.extend(1.0), a.extend(1.0)].map(Into::into), WHITE);
        }
    }
}

fn wedge(mesh: &mut Mesh) {
    let profile = [(1.0, 0.0), (0.0, 0.0), (1.0, 1.0)];
    let at = |x: f64, (y, z): (f64, f64)| Point3::new(x, y, z);
    mesh.face(&profile.map(|corner| at(0.0, corner)), WHITE);
    mesh.face(&[2, 1, 0].map(|corner| at(1.0, profile[corner])), WHITE);
    for (index, &from) in profile.iter().enumerate() {
        let to = profile[(index + 1) % profile.len()];
        mesh.face(&[at(0.0, from), at(1.0, from), at(1.0, to), at(0.0, to)], WHITE);
    }
}
