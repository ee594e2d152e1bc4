//! Glass, frames and all that hangs at a window. They are stretched, unless they say otherwise.

use super::{Mesh, WHITE, joinery::IRON, pieces};
use crate::{Color, geometry::Point3};

pieces! {
    PANE("pane", Glass) as Stretched = pane;
    /// The glass as it is seen from the room.
    DAYLIGHT("daylight") as Stretched = |mesh| mesh.back([0.0, 1.0], 1.0, [0.0, 1.0], Color::hex(0x9fc0d6));
    CURTAINS("curtains") as Stretched = curtains;
    SMALL_FRAME("smallFrame") as Stretched = |mesh| frame(mesh, [0.1, 0.085], &[(0.5, 0.05)], &[(0.5, 0.04)]);
    CASEMENT_FRAME("casementFrame") as Stretched = |mesh| frame(mesh, [0.07, 0.05], &[(0.5, 0.09)], &[(0.35, 0.02), (0.65, 0.02)]);
    CROSS_FRAME("crossFrame") as Stretched = |mesh| frame(mesh, [0.07, 0.05], &[(0.5, 0.08)], &[(0.36, 0.016), (0.7, 0.06)]);
    SASH_FRAME("sashFrame") as Stretched = |mesh| frame(mesh, [0.085, 0.06], &THIRDS, &[(0.28, 0.016), (0.5, 0.04), (0.72, 0.016)]);
    SHOP_FRAME("shopFrame") as Stretched = |mesh| frame(mesh, [0.035, 0.04], &QUARTERS, &[(0.38, 0.014), (0.74, 0.035)]);
    LANCET_FRAME("lancetFrame") as Stretched = |mesh| frame(mesh, [0.07, 0.02], &[(0.5, 0.09)], &FIFTHS);
    SHUTTER("shutter") as Stretched = shutter;
    GRILLE("grille") as Stretched = grille;
    /// Mounted under a window 1 m wide, with its floor at the origin.
    BALCONY("balcony") = balcony;
    /// Mounted, 1 m across, round the origin.
    ROSE_WINDOW("roseWindow") = rose_window;
    /// Mounted like a rose window.
    OCULUS("oculus") = oculus;
    /// Slats in a belfry's opening.
    LOUVRES("louvres") as Stretched = louvres;
}

/// Bars: the middle of each, and its width.
const THIRDS: [(f64, f64); 2] = [(0.36, 0.024), (0.64, 0.024)];
const QUARTERS: [(f64, f64); 3] = [(0.26, 0.014), (0.5, 0.025), (0.74, 0.014)];
const FIFTHS: [(f64, f64); 4] = [(0.2, 0.008), (0.4, 0.008), (0.6, 0.008), (0.78, 0.02)];
const GLOOM: Color = Color::hex(0x2c343c);

/// Brighter low down, where a lamp would stand.
fn pane(mesh: &mut Mesh) {
    mesh.weathered(|corner| 1.0 - 0.35 * corner.z, |mesh| mesh.front([0.0, 1.0], 0.0, [0.0, 1.0], WHITE));
}

fn curtains(mesh: &mut Mesh) {
    let drape = [(0.0, 0.0), (0.16, 0.0), (0.15, 0.3), (0.38, 1.0), (0.0, 1.0)];
    mesh.face(&drape.map(|(x, z)| Point3::new(x, 0.0, z)), WHITE);
    mesh.face(&[4, 3, 2, 1, 0].map(|i| Point3::new(1.0 - drape[i].0, 0.0, drape[i].1)), WHITE);
}

/// Flat bars on both sides of the glass. `border` is a share of the width and of the height.
fn frame(mesh: &mut Mesh, border: [f64; 2], mullions: &[(f64, f64)], transoms: &[(f64, f64)]) {
    let bars = |border: f64, inner: &[(f64, f64)]| {
        let inner = inner.iter().map(|&(middle, width)| [middle - width / 2.0, middle + width / 2.0]);
        [[0.0, border], [1.0 - border, 1.0]].into_iter().chain(inner).collect::<Vec<_>>()
    };
    let uprights = bars(border[0], mullions).into_iter().map(|x| (x, [0.0, 1.0]));
    for (x, z) in uprights.chain(bars(border[1], transoms).into_iter().map(|z| ([0.0, 1.0], z))) {
        mesh.front(x, 0.0, z, WHITE);
        mesh.back(x, 1.0, z, WHITE);
    }
}

fn shutter(mesh: &mut Mesh) {
    mesh.proud([0.0, 1.0], [0.2, 1.0], [0.0, 1.0], WHITE);
    for slat in [0.08, 0.18, 0.28, 0.38, 0.56, 0.66, 0.76, 0.86] {
        mesh.front([0.16, 0.84], 0.0, [slat, slat + 0.055], WHITE.shade(0.7));
    }
}

fn grille(mesh: &mut Mesh) {
    for middle in [0.1, 0.26, 0.42, 0.58, 0.74, 0.9] {
        mesh.front([middle - 0.016, middle + 0.016], 0.0, [0.0, 1.0], IRON);
    }
    for middle in [0.2, 0.8] {
        mesh.proud([0.0, 1.0], [0.0, 1.0], [middle - 0.015, middle + 0.015], IRON);
    }
}

fn balcony(mesh: &mut Mesh) {
    let (half, depth, top) = (0.78, 0.52, 0.72);
    mesh.slab(half + 0.05, [0.0, depth + 0.05], [-0.1, 0.0], WHITE);
    mesh.pair([0.52, 0.66], [0.0, 0.38], [-0.22, -0.1], WHITE);
    mesh.pair([0.52, 0.66], [0.0, 0.18], [-0.38, -0.22], WHITE);
    let corners = [[-half, 0.0], [-half, depth], [half, depth], [half, 0.0]];
    for (side, bars) in corners.windows(2).zip([3, 11, 3]) {
        let at =
            |share: f64, z: f64| Point3::new(side[0][0], side[0][1], z).lerp([side[1][0], side[1][1], z].into(), share);
        mesh.beam(at(0.0, top), at(1.0, top), 0.04, IRON);
        for bar in 0..bars {
            let (from, width) = (f64::from(bar) / f64::from(bars), 0.2 / f64::from(bars));
            let corners = [at(from, 0.0), at(from + width, 0.0), at(from + width, top), at(from, top)];
            mesh.sheet(&corners.map(Into::into), IRON);
        }
    }
}

fn rose_window(mesh: &mut Mesh) {
    mesh.roll([0.0; 3], 0.46, 0.01, Color::hex(0x35406a));
    mesh.hoop((0.0, 0.0), [0.42, 0.5], [0.0, 360.0], [0.0, 0.05], WHITE);
    mesh.hoop((0.0, 0.0), [0.11, 0.15], [0.0, 360.0], [0.0, 0.035], WHITE);
    for spoke in (0..12).map(|step| crate::geometry::direction(30.0 * f64::from(step))) {
        let [inner, outer] = [0.14, 0.43].map(|radius| [spoke.x * radius, 0.015, spoke.y * radius]);
        mesh.beam(inner, outer, 0.028, WHITE);
    }
}

fn oculus(mesh: &mut Mesh) {
    mesh.roll([0.0; 3], 0.42, 0.02, GLOOM);
    mesh.hoop((0.0, 0.0), [0.34, 0.5], [0.0, 360.0], [0.0, 0.1], WHITE);
    mesh.back([-0.03, 0.03], 0.05, [-0.36, 0.36], WHITE);
    mesh.back([-0.36, 0.36], 0.05, [-0.03, 0.03], WHITE);
}

fn louvres(mesh: &mut Mesh) {
    mesh.front([0.0, 1.0], 1.0, [0.0, 1.0], GLOOM);
    for low in (0..7).map(|slat| f64::from(slat) / 7.0) {
        mesh.sheet(&[[0.0, 0.0, low], [1.0, 0.0, low], [1.0, 0.9, low + 0.08], [0.0, 0.9, low + 0.08]], WHITE);
    }
}
