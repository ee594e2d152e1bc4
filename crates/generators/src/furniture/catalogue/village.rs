//! The furniture of a Mediterranean village: of masonry, rush, iron and earthenware.

use glam::DAffine3;

use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    geometry::{Point, Point3, direction},
    kit::{Mesh, arches::arched_opening, joinery::*},
};

const LIME: Color = Color::hex(0xf6f2e8);
const AZURE: Color = Color::hex(0x3a78b5);
const TERRACOTTA: Color = Color::hex(0xc47848);
const SAFFRON: Color = Color::hex(0xe0a838);
const LEMON: Color = Color::hex(0xf7d93c);
const SOIL: Color = Color::hex(0x4d3a2a);

catalogue! {
    MASONRY_BENCH {
        piece: Piece::solid("masonryBench", 2.0, 0.7, 0.88),
        mesh: masonry_bench,
        symbol: [Box(ALL, Stone), Repeat(0.65, &[Soft([0.06, 0.22, 0.94, 0.96], Cloth)])],
    }
    RUSH_CHAIR {
        piece: Piece::solid("rushChair", 0.42, 0.42, 0.88).reached(Near),
        mesh: rush_chair,
        symbol: [OUTLINE, DIAGONAL, OTHER_DIAGONAL, BACKREST],
    }
    PAINTED_TABLE {
        piece: Piece::solid("paintedTable", 0.8, 0.8, 0.76).reached(Near),
        mesh: painted_table,
        symbol: [OUTLINE, Shape(&[(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)], Cloth)],
    }
    CAFE_SET {
        piece: Piece::solid("cafeSet", 1.6, 0.66, 0.96).reached(Near),
        mesh: cafe_set,
        symbol: [Box([0.0, 0.18, 0.26, 0.82], Plain), Box([0.3, 0.0, 0.7, 1.0], Cloth), Box([0.74, 0.18, 1.0, 0.82], Plain)],
    }
    AMPHORA {
        piece: Piece::solid("amphora", 0.42, 0.38, 1.05).reached(Near),
        mesh: amphora,
        symbol: [Line(&[(0.0, 0.5), (1.0, 0.5)]), Oval([0.1, 0.05, 0.9, 0.95], Plain), Oval([0.38, 0.38, 0.62, 0.62], Dark)],
    }
    OIL_JAR {
        piece: Piece::solid("oilJar", 0.72, 0.72, 1.0).reached(Near),
        mesh: oil_jar,
        symbol: [Oval(ALL, Plain), Oval([0.25, 0.25, 0.75, 0.75], Dark)],
    }
    DOMED_OVEN {
        piece: Piece::solid("domedOven", 1.3, 1.1, 1.55),
        mesh: domed_oven,
        symbol: [Box(ALL, Stone), Oval([0.08, 0.0, 0.92, 0.9], Plain), Box([0.36, 0.7, 0.64, 1.0], Fire)],
    }
    IRON_BED {
        piece: Piece::solid("ironBed", 1.4, 2.0, 1.2),
        mesh: iron_bed,
        symbol: [OUTLINE, PILLOWS, BLANKET, Box([0.0, 0.0, 1.0, 0.03], Dark), Box([0.0, 0.97, 1.0, 1.0], Dark)],
    }
    WELL_HEAD {
        piece: Piece::solid("wellHead", 1.2, 1.2, 2.0).reached(Near),
        mesh: well_head,
        symbol: [Oval(ALL, Stone), Oval(INSIDE, Water), Line(&[(0.0, 0.5), (1.0, 0.5)])],
    }
    LEMON_TREE {
        piece: Piece::solid("lemonTree", 0.8, 0.8, 1.75).reached(Nowhere),
        mesh: lemon_tree,
        symbol: [Oval(ALL, Leaf), Oval([0.3, 0.3, 0.45, 0.45], Fire), Oval([0.55, 0.5, 0.7, 0.65], Fire)],
    }
    GERANIUMS {
        piece: Piece::solid("geraniums", 0.44, 0.44, 0.68).reached(Nowhere),
        mesh: geraniums,
        symbol: [Oval(ALL, Leaf), Oval([0.35, 0.35, 0.65, 0.65], Fire)],
    }
    ICON_SCREEN {
        piece: Piece::solid("iconScreen", 3.0, 0.25, 2.5),
        mesh: icon_screen,
        symbol: [Box(ALL, Dark), Box([0.4, 0.0, 0.6, 1.0], Cloth)],
    }
    ICON {
        piece: Piece::loose("icon", 0.45, 0.05, 0.65).raised(1.35),
        mesh: |mesh| saint(mesh, [0.0, 0.0, 0.0], 0.225, RED),
    }
    CANDLE_STAND {
        piece: Piece::solid("candleStand", 0.55, 0.55, 1.2).reached(Near),
        mesh: candle_stand,
        symbol: [Oval(ALL, Plain), Oval(INSIDE, Fire)],
    }
    PLATE_RACK {
        piece: Piece::loose("plateRack", 1.1, 0.1, 0.7).raised(1.3),
        mesh: plate_rack,
    }
    KILIM {
        piece: Piece::loose("kilim", 1.9, 1.2, 0.02),
        mesh: kilim,
        symbol: [Box(ALL, Faint), Repeat(0.3, &[Box([0.3, 0.0, 0.7, 1.0], Cloth)])],
    }
    BELL_ROPE {
        piece: Piece::loose("bellRope", 0.3, 0.1, 1.6).raised(0.9),
        mesh: bell_rope,
    }
}

fn masonry_bench(mesh: &mut Mesh) {
    mesh.slab(0.86, [0.0, 0.7], [0.0, 0.36], LIME);
    mesh.pair([0.86, 1.0], [0.0, 0.7], [0.0, 0.62], LIME);
    mesh.slab(0.86, [0.0, 0.1], [0.36, 0.74], LIME);
    mesh.slab(0.85, [0.1, 0.68], [0.36, 0.47], AZURE);
    for (x, color) in [(-0.56, LINEN), (0.0, SAFFRON), (0.56, RED)] {
        let cushion =
            [(-0.25, 0.47), (0.25, 0.47), (0.21, 0.67), (0.25, 0.88), (0.0, 0.85), (-0.25, 0.88), (-0.21, 0.67)];
        mesh.cutout(&cushion.map(|(along, z)| (x + along, z)), [0.1, 0.25], color);
    }
}

fn rush_chair(mesh: &mut Mesh) {
    mesh.pair([0.17, 0.21], [0.0, 0.04], [0.0, 0.88], AZURE);
    mesh.pair([0.17, 0.21], [0.38, 0.42], [0.0, 0.46], AZURE);
    mesh.slab(0.17, [0.39, 0.41], [0.18, 0.21], AZURE);
    for rung in [0.6, 0.76] {
        mesh.slab(0.17, [0.01, 0.03], [rung, rung + 0.07], AZURE);
    }
    mesh.lathe([0.0, 0.21], &[(0.28, 0.4), (0.28, 0.45), (0.02, 0.47)], 4, STRAW);
}

fn painted_table(mesh: &mut Mesh) {
    mesh.legs(0.36, [0.04, 0.76], 0.05, 0.64, AZURE);
    mesh.slab(0.36, [0.04, 0.76], [0.64, 0.72], AZURE);
    mesh.slab(0.4, [0.0, 0.8], [0.72, 0.75], AZURE);
    mesh.prism(&[[0.0, 0.0], [0.4, 0.4], [0.0, 0.8], [-0.4, 0.4]].map(Point::from), 0.75, 0.76, LIME);
}

/// A table between two chairs, with a jug of wine on it.
fn cafe_set(mesh: &mut Mesh) {
    let mut table = Mesh::default();
    painted_table(&mut table);
    mesh.append(&table, DAffine3::from_scale(Point3::new(0.82, 0.82, 1.0)), Color::WHITE);
    mesh.jug([0.08, 0.33, 0.76], 0.2, COPPER);
    let mut chair = Mesh::default();
    rush_chair(&mut chair);
    for side in [-1.0, 1.0] {
        let back = Point3::new(0.8 * side, 0.33, 0.0);
        mesh.append(&chair, DAffine3::from_cols(Point3::Y * side, Point3::NEG_X * side, Point3::Z, back), Color::WHITE);
    }
}

fn amphora(mesh: &mut Mesh) {
    let profile = [(0.03, 0.02), (0.12, 0.25), (0.19, 0.55), (0.17, 0.72), (0.06, 0.83), (0.05, 1.0), (0.08, 1.05)];
    mesh.turned([0.0, 0.19, 0.0], 1.0, &profile, TERRACOTTA);
    mesh.turned([0.0, 0.19, 0.0], 1.0, &[(0.192, 0.56), (0.182, 0.65)], WALNUT);
    mesh.legs(0.13, [0.06, 0.32], 0.02, 0.3, IRON);
    for side in [-1.0, 1.0] {
        mesh.beam([side * 0.05, 0.19, 0.97], [side * 0.18, 0.19, 0.95], 0.03, TERRACOTTA);
        mesh.beam([side * 0.18, 0.19, 0.96], [side * 0.16, 0.19, 0.72], 0.03, TERRACOTTA);
    }
}

fn oil_jar(mesh: &mut Mesh) {
    let middle = [0.0, 0.36, 0.0];
    mesh.turned(
        middle,
        1.0,
        &[(0.16, 0.0), (0.3, 0.3), (0.35, 0.6), (0.29, 0.8), (0.18, 0.9), (0.24, 0.98)],
        TERRACOTTA,
    );
    for (radius, height) in [(0.32, 0.34), (0.36, 0.58)] {
        mesh.drum([0.0, 0.36, height], radius, 0.03, TERRACOTTA.shade(0.8));
    }
    mesh.drum([0.0, 0.36, 0.98], 0.17, 0.02, SOOT);
}

fn domed_oven(mesh: &mut Mesh) {
    mesh.slab(0.62, [0.0, 1.05], [0.0, 0.72], LIME);
    mesh.slab(0.65, [0.0, 1.1], [0.72, 0.79], TERRACOTTA);
    mesh.lathe([0.0, 0.5], &[(0.5, 0.79), (0.5, 1.02), (0.42, 1.28), (0.26, 1.47), (0.08, 1.55)], 12, LIME);
    arched_panel(mesh, [0.0, 0.8, 0.79], [0.32, 0.5], 0.24, BRICK);
    arched_panel(mesh, [0.0, 1.04, 0.79], [0.22, 0.39], 0.005, SOOT);
    mesh.flame([0.0, 1.05, 0.8], 0.2);
    arched_panel(mesh, [0.0, 1.05, 0.02], [0.3, 0.55], 0.005, SOOT);
    for (x, z) in [(-0.14, 0.1), (0.02, 0.1), (0.17, 0.1), (-0.05, 0.23)] {
        mesh.roll([x, 1.05, z], 0.07, 0.04, PINE);
    }
}

/// It stands on a point at the middle of its back. `size` is half its width, and its height.
fn arched_panel(mesh: &mut Mesh, [x, y, z]: [f64; 3], [half, height]: [f64; 2], depth: f64, color: Color) {
    let outline = arched_opening([x - half, x + half], z, z + height - half, half);
    let corners: Vec<(f64, f64)> = outline.into_iter().rev().step_by(2).map(Into::into).collect();
    mesh.cutout(&corners, [y, y + depth], color);
}

fn iron_bed(mesh: &mut Mesh) {
    mesh.slab(0.67, [0.05, 1.95], [0.3, 0.54], LIME);
    mesh.slab(0.69, [0.62, 1.95], [0.34, 0.57], AZURE.mix(LIME, 0.45));
    mesh.slab(0.695, [1.45, 1.7], [0.335, 0.575], AZURE);
    mesh.pair([0.05, 0.6], [0.1, 0.48], [0.54, 0.66], LINEN);
    for (y, top) in [(0.025, 1.18), (1.975, 0.92)] {
        let arc = |x: f64| [x, y, top - 0.55 * x * x];
        let bars = [-0.67, -0.45, -0.22, 0.0, 0.22, 0.45, 0.67];
        bars.windows(2).for_each(|ends| mesh.beam(arc(ends[0]), arc(ends[1]), 0.025, IRON));
        for x in bars {
            let is_post = x.abs() > 0.6;
            mesh.beam([x, y, if is_post { 0.0 } else { 0.3 }], arc(x), if is_post { 0.04 } else { 0.016 }, IRON);
        }
        mesh.pair([0.64, 0.7], [y - 0.025, y + 0.025], [top - 0.25, top - 0.17], BRASS);
    }
}

fn well_head(mesh: &mut Mesh) {
    mesh.lathe(
        [0.0, 0.6],
        &[(0.62, 0.0), (0.62, 0.1), (0.52, 0.14), (0.52, 0.74), (0.6, 0.78), (0.6, 0.88)],
        8,
        MARBLE,
    );
    mesh.drum([0.0, 0.6, 0.88], 0.4, 0.005, WATER.shade(0.45));
    let hoop = [(0.5, 0.88), (0.5, 1.55), (0.33, 1.85), (0.0, 1.97)];
    for (side, ends) in [-1.0, 1.0].into_iter().flat_map(|side| hoop.windows(2).map(move |ends| (side, ends))) {
        mesh.beam([side * ends[0].0, 0.6, ends[0].1], [side * ends[1].0, 0.6, ends[1].1], 0.035, IRON);
    }
    mesh.roll([0.0, 0.58, 1.8], 0.11, 0.04, IRON);
    mesh.beam([0.1, 0.6, 1.8], [0.1, 0.6, 1.3], 0.015, STRAW);
    mesh.turned([0.1, 0.6, 1.08], 1.0, &[(0.09, 0.0), (0.13, 0.22)], COPPER);
}

fn flowerpot(mesh: &mut Mesh, middle: f64, radius: f64, color: Color) {
    mesh.turned([0.0, middle, 0.0], radius, &[(0.65, 0.0), (0.92, 1.45), (1.0, 1.45), (1.0, 1.7)], color);
    mesh.drum([0.0, middle, 1.7 * radius], 0.85 * radius, 0.005, SOIL);
}

/// A ball of leaves round a point, with so many spots of colour on it.
fn studded(mesh: &mut Mesh, middle: Point3, radius: f64, (count, color): (u32, Color)) {
    let ball = [(0.35, -0.9), (0.9, -0.4), (0.92, 0.3), (0.5, 0.85), (0.1, 1.0)];
    mesh.turned(middle.to_array(), radius, &ball, GREEN);
    for spot in (0..count).map(f64::from) {
        let up = 0.85 - 1.4 * spot / f64::from(count);
        let at = middle + (direction(137.5 * spot) * (1.0 - up * up).sqrt()).extend(up) * 0.9 * radius;
        mesh.lathe(at.truncate(), &[(0.0, at.z - 0.055), (0.045, at.z), (0.0, at.z + 0.055)], 4, color);
    }
}

fn lemon_tree(mesh: &mut Mesh) {
    flowerpot(mesh, 0.4, 0.27, TERRACOTTA);
    mesh.beam([0.0, 0.4, 0.45], [0.0, 0.4, 1.05], 0.045, WALNUT);
    studded(mesh, Point3::new(0.0, 0.4, 1.34), 0.4, (18, LEMON));
}

fn geraniums(mesh: &mut Mesh) {
    flowerpot(mesh, 0.22, 0.18, AZURE);
    studded(mesh, Point3::new(0.0, 0.22, 0.46), 0.2, (14, Color::hex(0xe0403a)));
}

/// A haloed figure on a gold ground, which stands on a point at the middle of its back.
fn saint(mesh: &mut Mesh, [x, y, z]: [f64; 3], half: f64, robe: Color) {
    mesh.block([x - half, x + half], [y, y + 0.035], [z, z + 2.85 * half], BRASS);
    let shoulders = [(-0.75, 0.1), (0.75, 0.1), (0.6, 1.35), (0.0, 1.65), (-0.6, 1.35)];
    mesh.cutout(&shoulders.map(|(along, up)| (x + along * half, z + up * half)), [y + 0.035, y + 0.04], robe);
    for (radius, proud, color) in [(0.55, 0.042, LINEN), (0.33, 0.048, CRUST)] {
        let spokes = (0..8).map(|step| direction(-45.0 * f64::from(step)) * radius * half);
        let disc: Vec<Point3> = spokes.map(|at| Point3::new(x + at.x, y + proud, z + 2.0 * half + at.y)).collect();
        mesh.face(&disc, color);
    }
}

fn icon_screen(mesh: &mut Mesh) {
    mesh.slab(1.5, [0.0, 0.15], [0.0, 2.0], WALNUT);
    mesh.slab(1.5, [0.0, 0.24], [1.95, 2.08], BRASS);
    mesh.pair([0.42, 1.5], [0.15, 0.23], [0.78, 0.86], BRASS);
    arched_panel(mesh, [0.0, 0.15, 0.0], [0.4, 1.9], 0.03, BRASS);
    arched_panel(mesh, [0.0, 0.18, 0.0], [0.32, 1.8], 0.01, RED);
    for (x, robe) in [(-1.22, GREEN), (-0.7, BLUE), (0.7, RED), (1.22, BLUE)] {
        saint(mesh, [x, 0.15, 1.05], 0.22, robe);
    }
    mesh.slab(0.03, [0.08, 0.14], [2.08, 2.5], BRASS);
    mesh.slab(0.14, [0.085, 0.135], [2.31, 2.37], BRASS);
}

fn candle_stand(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.275, 0.0], 1.0, &[(0.2, 0.0), (0.04, 0.12), (0.03, 0.8), (0.27, 0.86), (0.275, 0.92)], BRASS);
    for candle in 0..7 {
        let at = direction(137.5 * f64::from(candle)) * (0.06 + 0.025 * f64::from(candle));
        mesh.taper([at.x, 0.275 + at.y, 0.92], 0.28 - 0.02 * f64::from(candle));
    }
}

fn plate_rack(mesh: &mut Mesh) {
    mesh.pair([0.52, 0.55], [0.0, 0.1], [0.0, 0.7], AZURE);
    for (row, foot) in [0.0, 0.35].into_iter().enumerate() {
        mesh.slab(0.52, [0.0, 0.1], [foot, foot + 0.03], AZURE);
        for (place, x) in [-0.34, 0.0, 0.34].into_iter().enumerate() {
            mesh.roll([x, 0.02, foot + 0.18], 0.15, 0.02, LIME);
            mesh.roll([x, 0.04, foot + 0.18], 0.09, 0.004, [AZURE, SAFFRON][(row + place) % 2]);
        }
    }
}

fn kilim(mesh: &mut Mesh) {
    let stripes = [RED, LINEN, AZURE, LINEN, SAFFRON, RED, SAFFRON, LINEN, AZURE, LINEN, RED];
    let width = 1.9 / stripes.len() as f64;
    for (index, color) in stripes.into_iter().enumerate() {
        let from = width * index as f64 - 0.95;
        mesh.block([from, from + width], [0.0, 1.2], [0.0, 0.02], color);
    }
}

fn bell_rope(mesh: &mut Mesh) {
    mesh.beam([0.0, 0.05, 0.3], [0.0, 0.05, 1.6], 0.025, STRAW);
    mesh.turned([0.0, 0.05, 0.55], 1.0, &[(0.015, 0.0), (0.05, 0.08), (0.05, 0.42), (0.015, 0.5)], RED);
    let bight = [[0.0, 0.3], [0.12, 0.12], [0.0, 0.02], [-0.12, 0.12], [0.0, 0.3]].map(|[x, z]| [x, 0.05, z]);
    bight.windows(2).for_each(|ends| mesh.beam(ends[0], ends[1], 0.025, STRAW));
}
