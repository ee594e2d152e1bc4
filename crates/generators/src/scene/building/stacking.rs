//! What masses need that stand on one another: undersides, beams, posts, arches, and the low wall under a roof of its own.

use super::Builder;
use crate::{
    facade::{FLOORING, STREET_LEVEL, cutting::ON_WALL},
    geometry::{Point, Polygon, Segment, TOUCH, boolean, direction, inset, ring},
    kit::Material,
    order::SortByNumber,
    plan::{
        dress::Slot,
        shell::{
            Facing, Mass, Shell,
            stacking::{POST, Post, Stacking, Underside},
        },
    },
    scene::{
        Part,
        drawing::{Finish, Panel},
    },
};

/// Metres down from a level to the ceiling under it, and to the bottom of the beam along its edge.
const CEILING: f64 = 0.2;
const BEAM: f64 = 0.42;
/// Metres through that beam, which is a little more than through a post.
const BEAM_WIDTH: f64 = POST + 0.1;
const BOARDS: Finish = Finish::new(Material::Planks, 0xd8b890);
const SOFFIT: Finish = Finish::new(Material::Render, 0xe4e2dc);
/// Metres that stay clear under the foot of an arch, and the least and the most that it rises from there.
const HEADROOM: f64 = 1.85;
const ARCH_RISE: [f64; 2] = [0.3, 1.3];
/// The straight pieces of half an arch.
const ARCH_STEPS: u32 = 6;
/// Metres: the clear widths that get an arch or braces.
const SPANS: std::ops::Range<f64> = 1.2..6.6;
/// Metres that a brace reaches along its beam and down its post, and through it.
const BRACE: f64 = 0.75;
const BRACE_THICKNESS: f64 = 0.14;

/// The opening between two supports, along the edge of what lies at a level.
struct Span {
    level: usize,
    line: Segment,
}

impl Builder<'_> {
    pub(super) fn add_stacking(&mut self) {
        let shell = self.shell;
        shell.undersides().iter().for_each(|underside| self.add_underside(underside));
        shell.posts().iter().for_each(|post| self.add_post(post));
        shell.undersides().iter().flat_map(|underside| spans(shell, underside)).for_each(|span| self.add_span(span));
        shell
            .masses
            .iter()
            .filter(|mass| mass.is_only_roof() && mass.top.is_pitched())
            .for_each(|it| self.add_knee(it));
    }

    /// It is lifted off with what lies on it.
    fn add_underside(&mut self, Underside { level, outline, is_free }: &Underside) {
        let top = self.shell.levels[*level];
        let tag = Part::Floor.on(*level);
        let wall = self.dress().wall_on(level - 1);
        let is_timber = self.dress().has("framing");
        let beam = if is_timber { Finish { material: Material::Plain, color: self.paints().trim } } else { wall };
        let ceiling = match wall.material {
            _ if is_timber => BOARDS,
            Material::Plaster => wall,
            _ if wall.is_modern() => SOFFIT,
            _ => BOARDS,
        };
        self.drawing.mesh(tag, ceiling.material).ceiling(outline, top - CEILING, ceiling.color);

        let widths: Vec<f64> = is_free.iter().map(|&is_free| if is_free { BEAM_WIDTH } else { 0.0 }).collect();
        let mut inside = inset::by_edge(outline, &widths);
        // Along a slanting wall, rounding would leave a beam as thin as a hair.
        let walls = outline.edges().zip(is_free).filter(|(_, is_free)| !**is_free);
        inside.extend(
            walls.map(|(wall, _)| Polygon::from(wall.map(|end| end - wall.inward() * TOUCH).strip(2.0 * TOUCH))),
        );
        let mesh = self.drawing.mesh(tag, beam.material);
        for piece in boolean::difference([outline], &inside) {
            piece.edges().for_each(|side| mesh.wall(side.a, side.b, top - BEAM, top, beam.color));
            mesh.ceiling(&piece, top - BEAM, beam.color);
        }
    }

    fn add_post(&mut self, Post { outline, storeys }: &Post) {
        let Shell { levels, ground, .. } = self.shell;
        let foot = match storeys.start {
            0 => levels[0].min(*ground),
            storey => levels[storey] + FLOORING,
        };
        let beam = levels[storeys.end] - BEAM;
        let head = beam - self.arch_rise(storeys.end).unwrap_or(0.0);
        if head < beam {
            let Finish { material, color } = self.dress().wall_on(storeys.end - 1);
            let middle = outline[0].midpoint(outline[2]);
            let impost = outline.map(|corner| middle + (corner - middle) * BEAM_WIDTH / POST);
            self.drawing.mesh(Part::Floor.on(storeys.end), material).prism(&impost, head, beam, color);
        }
        let face = Panel::new(ring::edge(outline, 0), foot, head);
        let site = self.outside.site(Slot::Post, Part::Wall.on(storeys.start), face.solid(POST));
        self.outside.fill(&site.facing(Facing::Street));
        // Paving lies up to a kerb's height under the lots, and a caller's post may stop short of it.
        if storeys.start == 0 {
            let Finish { material, color } = self.paints().base;
            let mesh = self.drawing.mesh(Part::Wall.on(0), material);
            mesh.raised(&(*outline).into(), foot + STREET_LEVEL, foot, color);
        }
    }

    /// Metres from the feet of the arches under a level up to their crowns. None where beams carry it instead: in a
    /// timber building, under a flat roof, and where the storey is too low.
    fn arch_rise(&self, level: usize) -> Option<f64> {
        let wall = self.dress().wall_on(level - 1);
        let is_masonry = (wall.is_bare() || wall.material == Material::Plaster) && !self.dress().has("framing");
        let rise = (self.shell.levels[level] - self.shell.levels[level - 1] - BEAM - HEADROOM).min(ARCH_RISE[1]);
        (is_masonry && self.shell.masses[0].top.is_pitched() && rise >= ARCH_RISE[0]).then_some(rise)
    }

    /// An arch, or the braces of a timber frame.
    fn add_span(&mut self, Span { level, line }: Span) {
        let (tag, width) = (Part::Floor.on(level), line.length());
        let beam = self.shell.levels[level] - BEAM;
        let plane = Panel::new(line, 0.0, 0.0).plane();
        if let Some(rise) = self.arch_rise(level) {
            let Finish { material, color } = self.dress().wall_on(level - 1);
            // Each half is a spandrel under the beam, cut to a quarter of an ellipse.
            let curve = (0..=ARCH_STEPS).map(|step| direction(90.0 * f64::from(step) / f64::from(ARCH_STEPS)));
            let curve = curve.map(|at| Point::new((1.0 - at.x) * width / 2.0, beam - rise * (1.0 - at.y)));
            let left: Vec<Point> = curve.chain([Point::new(0.0, beam)]).collect();
            let right: Vec<Point> = left.iter().map(|at| at.with_x(width - at.x)).collect();
            for half in [left, right] {
                self.drawing.mesh(tag, material).extruded(&half.into(), plane, BEAM_WIDTH, color);
            }
        } else if self.dress().has("framing") {
            let color = self.paints().trim;
            let middle = line.map(|end| end + line.inward() * BEAM_WIDTH / 2.0);
            for way in [middle, middle.reversed()] {
                let Segment { a, b } = way.part(-BEAM_WIDTH / 2.0, BRACE - BEAM_WIDTH / 2.0);
                let mesh = self.drawing.mesh(tag, Material::Plain);
                mesh.beam(a.extend(beam - BRACE), b.extend(beam), BRACE_THICKNESS, color);
            }
        }
    }

    /// A pitched roof is drawn higher than its walls. Those of a tier are carried up to it with their facades.
    fn add_knee(&mut self, roof: &Mass) {
        let foot = self.shell.levels[roof.storeys];
        for (edge, &facing) in roof.outline.edges().zip(&roof.facings).filter(|(_, it)| **it != Facing::Joined) {
            let finish = self.dress().wall_facing(roof.storeys - 1, facing);
            self.add_wall(Part::Roof.on(roof.storeys), Panel::new(edge, foot, foot + self.knee), finish);
        }
    }
}

/// The stretches of an underside's free edges that have a post or a wall at both ends.
fn spans(shell: &Shell, underside: &Underside) -> Vec<Span> {
    let edges = || underside.outline.edges().zip(&underside.is_free);
    let is_at_wall = |end: Point| edges().any(|(edge, is_free)| !is_free && edge.distance(end) < ON_WALL);
    let mut spans = Vec::new();
    for (edge, _) in edges().filter(|(_, is_free)| **is_free) {
        let posts = shell.posts().iter().filter(|post| post.storeys.end == underside.level);
        let middles = posts.map(|post| post.outline[0].midpoint(post.outline[2]));
        let along = middles.filter(|&at| edge.distance(at) < POST).map(|at| edge.direction().dot(at - edge.a));
        // Where each support starts and ends along the edge.
        let mut supports: Vec<[f64; 2]> = along.map(|at| [at - BEAM_WIDTH / 2.0, at + BEAM_WIDTH / 2.0]).collect();
        let ends = [(edge.a, 0.0), (edge.b, edge.length())].into_iter();
        supports.extend(ends.filter(|(end, _)| is_at_wall(*end)).map(|(_, at)| [at; 2]));
        supports.sort_by_number(|support| support[0]);
        let clear = supports.windows(2).filter(|pair| SPANS.contains(&(pair[1][0] - pair[0][1])));
        spans.extend(clear.map(|pair| Span { level: underside.level, line: edge.part(pair[0][1], pair[1][0]) }));
    }
    spans
}

/// Where scaffolding stands: before each wall at the edge of the building, up to the elevation that this reaches.
pub fn scaffolded(shell: &Shell, stacking: &Stacking) -> Vec<(Segment, f64)> {
    let mut masses: Vec<&Mass> = shell.masses.iter().collect();
    masses.sort_by_key(|mass| std::cmp::Reverse(mass.storeys));
    let mut walls: Vec<(Segment, f64)> = Vec::new();
    for mass in masses {
        for (wall, facing) in mass.outline.edges().zip(&mass.facings) {
            let is_at_edge = stacking.cover.iter().any(|land| land.depth(wall.middle()).abs() < ON_WALL);
            if is_at_edge && matches!(facing, Facing::Street | Facing::Open) {
                let left = wall.without(walls.iter().filter_map(|taller| wall.shared(taller.0, ON_WALL)), ON_WALL);
                walls.extend(left.into_iter().map(|part| (part, shell.levels[mass.storeys])));
            }
        }
    }
    walls
}
