//! Plain shapes, of which the assemblies of modern buildings are made. All are stretched.

use super::{Mesh, WHITE, pieces};
use crate::geometry::Point3;

pieces! {
    /// A rectangle that is seen from the front alone.
    PLATE("plate") as Stretched = |mesh| mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE);
    /// One that is seen from both sides, with its depth between them.
    TWO_FACES("twoFaces") as Stretched = two_faces;
    /// An upright bar whose back is in the wall, and whose ends are hidden.
    MULLION("mullion") as Stretched = mullion;
    /// It slopes from the top of its back down to the foot of its front.
    WEDGE("wedge") as Stretched = wedge;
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
