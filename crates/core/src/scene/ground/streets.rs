//! The street round a block: its pavement, kerb, cobbles and lamps.

use frontage_materials::Pattern;

use super::{
    PAVEMENT_DROP, STREET_DROP,
    pavements::{add_lamps, add_pavement, add_trees},
};
use crate::{
    block::{Block, BlockInput, EdgeUse, Land},
    geometry::{Frame, Point, Polygon, Ring, Segment, boolean, outset, ring},
    plan::Detail,
    scene::{
        Part,
        drawing::{Drawing, Finish},
        palette,
    },
};

/// Metres across.
const PAVEMENT: f64 = 2.0;
const KERB: f64 = 0.2;
/// Metres by which a block with no street of its own reaches under that of its town.
const SEAM: f64 = 0.4;
/// Metres: the radius of the street's outer corners. A wider one would leave a hole in a crossroads.
const WIDEST_TURN: f64 = 3.5;
/// Metres by which a kerb may cut the corners of a finely surveyed outline.
pub const KERB_TOLERANCE: f64 = 0.05;
/// Metres of overall inset: the least that is a pavement, the least with trees, and the most that one slab spans.
const NARROWEST: f64 = 1.2;
const ROOM_FOR_TREES: f64 = 2.0;
const WIDEST_SLAB: f64 = 2.6;

/// A piece of a block's land, and the margin round it.
struct Verge {
    frame: Frame,
    land: Polygon,
    smooth: Polygon,
    /// For each edge of `smooth`, whether it has a street.
    is_open: Vec<bool>,
    /// Of the pavement.
    width: f64,
    has_street: bool,
}

impl Verge {
    fn round(input: &BlockInput, land: &Land) -> Self {
        // The cobbles of two blocks that share a street lie in step.
        let frame = Frame::at((land.polygon[0] / Pattern::COMMON_METRES).round() * Pattern::COMMON_METRES);
        let land = Polygon::from(land.polygon.iter().map(|&point| frame.to_local(point)).collect::<Vec<_>>());
        let smooth = Polygon::from(ring::without_straight_points(&land.outer, KERB_TOLERANCE));
        let is_open = smooth.edges().map(|edge| !is_closed(input, frame.to_world(edge.middle()))).collect();
        let has_street = input.street_width > 0.0;
        let is_narrow = has_street && margin(input) < NARROWEST;
        let width = if is_narrow { PAVEMENT } else { margin(input).min(11.0 * PAVEMENT) };
        Self { frame, land, smooth, is_open, width, has_street }
    }

    /// The land with all that lies within `reach` metres of its streets.
    fn grown(&self, reach: f64) -> Option<Polygon> {
        if reach == 0.0 {
            return Some(self.smooth.clone());
        }
        let reaches: Vec<f64> = self.is_open.iter().map(|&open| if open { reach } else { 0.0 }).collect();
        let (grown, is_past_kerb) = (outset::by_edge(&self.smooth, &reaches)?, reach > self.width);
        let is_square = self.is_open.contains(&false) || is_past_kerb && !self.has_street;
        Some(if is_square {
            grown
        } else {
            rounded(&grown.outer, if is_past_kerb { WIDEST_TURN } else { reach }).into()
        })
    }
}

/// Metres from the lots to the kerb.
fn margin(input: &BlockInput) -> f64 {
    (input.overall_inset - input.street_inset).max(0.0)
}

/// A pavement and a street round each piece of the block, but for its closed edges.
pub fn streets<'a>(input: &'a BlockInput, block: &'a Block, detail: Detail) -> impl Iterator<Item = Drawing> {
    block.inset_outline.iter().map(move |land| {
        let verge = Verge::round(input, land);
        let (Verge { frame, land, smooth, is_open, width, .. }, grown) = (&verge, |reach| verge.grown(reach));
        let (frame, width) = (*frame, *width);
        // Slabs run along the kerb, and the rest of a wide margin is plain paving.
        let slabs = if width > WIDEST_SLAB { PAVEMENT } else { width };
        let mut drawing = Drawing::new(frame);
        let has_slabs = input.sidewalk
            && detail != Detail::Massing
            && width >= NARROWEST
            && grown(width - slabs).is_some_and(|inner| add_slabs(input, &inner, slabs, &mut drawing));
        let mut layers =
            vec![(width - KERB, palette::PAVEMENT, PAVEMENT_DROP), (width, palette::KERB, PAVEMENT_DROP - 0.01)];
        if has_slabs {
            layers = vec![(width - slabs + KERB, palette::STREET.shade(1.12), PAVEMENT_DROP + 0.02)];
        }
        layers.push((width + input.street_width.max(SEAM), palette::STREET, STREET_DROP));
        layers.retain(|layer| width > 0.0 && layer.0 > 0.0);
        let mesh = drawing.mesh(Part::Ground.outdoors(), palette::KERB.material);
        land.edges().for_each(|edge| mesh.wall(edge.a, edge.b, -STREET_DROP, 0.0, palette::KERB.color));
        let mut inner = Some(land.clone());
        for (reach, Finish { material, color }, drop) in layers {
            let (outer, mesh) = (grown(reach), drawing.mesh(Part::Ground.outdoors(), material));
            for piece in boolean::difference(&outer, &inner) {
                mesh.level(&piece, -drop, color);
            }
            for edge in outer.iter().flat_map(Polygon::edges).filter(|_| reach == width) {
                mesh.wall(edge.a, edge.b, -STREET_DROP, -drop, color);
            }
            inner = outer;
        }
        let edges: Vec<Segment> = smooth.edges().zip(is_open).filter(|each| *each.1).map(|each| each.0).collect();
        let corners = || block.lots.iter().flat_map(|lot| &lot.polygon).map(|&corner| frame.to_local(corner));
        if width == 0.0 && !input.sidewalk {
            return drawing;
        }
        let lamps = add_lamps(&mut drawing, &edges, corners(), (width - 2.5 * KERB).max(1.5 * KERB));
        if input.sidewalk && margin(input) >= ROOM_FOR_TREES {
            add_trees(&mut drawing, &edges, corners(), &lamps, width, detail, input.seed.key());
        }
        drawing
    })
}

/// Outside each stretch of a ring that has a street. False if some stretch could not be paved.
fn add_slabs(input: &BlockInput, inner: &Polygon, width: f64, drawing: &mut Drawing) -> bool {
    let world = inner.map(|point| drawing.frame.to_world(point));
    let mut edges: Vec<(Segment, bool)> = world.edges().map(|edge| (edge, is_closed(input, edge.middle()))).collect();
    let first_closed = edges.iter().position(|edge| edge.1);
    edges.rotate_left(first_closed.unwrap_or(0));
    edges.split(|edge| edge.1).filter(|stretch| !stretch.is_empty()).all(|stretch| {
        let line: Vec<Point> = stretch.iter().map(|edge| edge.0.a).chain([stretch[stretch.len() - 1].0.b]).collect();
        add_pavement(&line, first_closed.is_none(), width, input.sidewalk_kit, &input.seed, drawing)
    })
}

/// The edges of the lots' land that have a street.
pub fn street_edges(input: &BlockInput, block: &Block) -> Vec<Segment> {
    let edges = block.inset_outline.iter().flat_map(|land| ring::edges(&land.polygon));
    edges.filter(|edge| !is_closed(input, edge.middle())).collect()
}

/// With its outer corners turned on about this radius.
pub fn rounded(outline: &[Point], radius: f64) -> Ring {
    let mut ring = Ring::new();
    for (before, after) in ring::edges(outline).zip(ring::edges(outline).cycle().skip(1)) {
        let (u, v) = (before.direction(), after.direction());
        let half_turn = u.perp_dot(v) / (1.0 + u.dot(v)).max(1e-6);
        if half_turn < 0.1 {
            ring.push(after.a);
            continue;
        }
        let reach = (radius * half_turn).min(0.45 * before.length().min(after.length()));
        let (from, to, steps) = (after.a - u * reach, after.a + v * reach, if half_turn < 0.5 { 3 } else { 6 });
        let shares = (0..=steps).map(|step| f64::from(step) / f64::from(steps));
        ring.extend(shares.map(|share| from.lerp(after.a, share).lerp(after.a.lerp(to, share), share)));
    }
    ring
}

fn is_closed(input: &BlockInput, point: Point) -> bool {
    if !input.edges.contains(&EdgeUse::Closed) {
        return false;
    }
    let given: Vec<Point> = input.outline.iter().map(|position| position.0).collect();
    let distances = ring::edges(&given).map(|edge| edge.distance(point)).enumerate();
    let nearest = distances.reduce(|a, b| if b.1 < a.1 { b } else { a });
    nearest.is_some_and(|(index, _)| input.edges.get(index) == Some(&EdgeUse::Closed))
}

/// The land under a block's pavement and that under its street, in the document's coordinates.
pub fn paving(input: &BlockInput, block: &Block) -> [Vec<Polygon>; 2] {
    let mut paving = [Vec::new(), Vec::new()];
    for land in &block.inset_outline {
        let verge = Verge::round(input, land);
        let mut inner = Some(if verge.width > 0.0 { &verge.land } else { &verge.smooth }.clone());
        for (pieces, reach) in paving.iter_mut().zip([verge.width, verge.width + input.street_width]) {
            let outer = verge.grown(reach);
            pieces.extend(boolean::difference(&outer, &inner).iter().map(|it| it.map(|at| verge.frame.to_world(at))));
            inner = outer;
        }
    }
    paving
}
