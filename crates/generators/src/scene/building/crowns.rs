//! The places of a cupola, of a bell gable and of the pergolas on terraces.

use super::Builder;
use crate::{
    facade::FLOORING,
    geometry::{Point, Polygon, Segment, cut::first_hit, ring},
    parts::Space,
    plan::{
        dress::Slot,
        roofing::Roofing,
        shell::{Facing, Mass, Top},
    },
    scene::{
        Part,
        drawing::{Finish, Panel},
    },
};

/// The share of the walls' span that a cupola takes, and the most metres across it.
const CUPOLA_SHARE: f64 = 0.84;
const WIDEST_CUPOLA: f64 = 9.0;
/// Metres from the roof up to the top of a cupola's pedestal, which clears ridge tiles and a parapet.
const PEDESTAL: f64 = 0.75;
/// Metres behind the face of its wall at which a bell gable stands.
const BEHIND_FACE: f64 = 0.2;
/// Metres: the height of a pergola, the most that it runs along its wall, and the least and the most that it spans.
const PERGOLA_HEIGHT: f64 = 2.4;
const PERGOLA_LENGTH: f64 = 4.2;
const PERGOLA_SPAN: std::ops::Range<f64> = 1.8..4.8;

impl Builder<'_> {
    pub(super) fn add_crowns(&mut self, roofing: &Roofing) {
        let shell = self.shell;
        if !shell.has_set_height && self.outside.fills(Slot::Cupola) {
            self.add_cupola(&shell.masses[0], roofing);
        }
        if !shell.has_set_height && self.outside.fills(Slot::BellGable) {
            self.add_bell_gable(&shell.masses[0], roofing);
        }
        if self.outside.fills(Slot::Pergola) {
            shell.masses.iter().filter(|mass| mass.top == Top::Terrace).for_each(|mass| self.add_pergola(mass));
        }
    }

    /// The elevation of the top of a mass over one of its points.
    fn top_over(&self, mass: &Mass, at: Point, roofing: &Roofing) -> f64 {
        let pitched = roofing.height_at(at).filter(|_| mass.top.is_pitched());
        pitched.map_or(self.shell.levels[mass.storeys], |height| height + self.knee)
    }

    /// A square pedestal carries it from the top of the walls up through the roof.
    fn add_cupola(&mut self, mass: &Mass, roofing: &Roofing) {
        let at = crossing(&mass.outline);
        let clear = |way: Point| first_hit(at, way, mass.outline.edges()).map_or(0.0, |(_, distance)| distance);
        let square_span = mass.outline.outer.iter().map(|corner| (*corner - at).abs().max_element());
        let reach = [Point::X, Point::Y, Point::NEG_X, Point::NEG_Y].map(clear).into_iter().chain(square_span);
        let half = (CUPOLA_SHARE * reach.fold(f64::MAX, f64::min)).min(WIDEST_CUPOLA / 2.0);
        let corners = ring::rectangle(at - half, at + half);
        let top = self.top_over(mass, at, roofing) + PEDESTAL;
        let cube = Panel::new(ring::edge(&corners, 0), top, top + 2.0 * half).solid(2.0 * half);
        let tag = Part::Roof.on(mass.storeys);
        if half > 0.0 && self.outside.fill(&self.outside.site(Slot::Cupola, tag, cube)).is_some() {
            let Finish { material, color } = self.paints().wall;
            let foot = self.shell.levels[mass.storeys];
            self.drawing.mesh(tag, material).raised(&corners.into(), foot, top, color);
        }
    }

    fn add_bell_gable(&mut self, mass: &Mass, roofing: &Roofing) {
        let walls = mass.outline.edges().zip(&mass.facings).filter(|(_, facing)| **facing == Facing::Street);
        let Some((front, _)) = walls.min_by(|a, b| a.0.middle().y.total_cmp(&b.0.middle().y)) else { return };
        let at = front.middle() + front.inward() * BEHIND_FACE;
        let space = Space::standing(at.extend(self.top_over(mass, at, roofing)), -front.inward());
        let mut site = self.outside.site(Slot::BellGable, Part::Roof.on(mass.storeys), space);
        site.query.width = front.length();
        self.outside.fill(&site.facing(Facing::Street));
    }

    /// It spans from the wall of the house to the parapet opposite, in which its posts then stand.
    fn add_pergola(&mut self, terrace: &Mass) {
        let Some(joint) = terrace.joints().max_by(|a, b| a.length().total_cmp(&b.length())) else { return };
        let length = PERGOLA_LENGTH.min(joint.length() - self.shell.wall);
        let spare = joint.length() - self.shell.wall - length;
        let from = self.shell.wall / 2.0 + spare * self.shell.key.with("pergola").unit();
        let back = joint.part(from, from + length);
        let across = |end: Point| {
            let others = terrace.outline.edges().filter(|edge| edge.inward().dot(joint.inward()) < 0.0);
            first_hit(end, joint.inward(), others).map_or(0.0, |(_, distance)| distance)
        };
        let span = across(back.a).min(across(back.b)) - self.shell.wall / 4.0;
        if PERGOLA_SPAN.contains(&span) && length >= PERGOLA_SPAN.start {
            let front = Segment::new(back.b, back.a).map(|end| end + joint.inward() * span);
            let floor = self.shell.levels[terrace.storeys] + FLOORING;
            let space = Panel::new(front, floor, floor + PERGOLA_HEIGHT).solid(span);
            self.outside.fill(&self.outside.site(Slot::Pergola, Part::Roof.on(terrace.storeys + 1), space));
        }
    }
}

/// Where the arms of a cross meet. On any other outline it is the middle.
fn crossing(outline: &Polygon) -> Point {
    let corners = &outline.outer;
    let is_inner = |&index: &usize| {
        let [before, after] = [corners.len() - 1, 0].map(|step| ring::edge(corners, index + step).direction());
        before.perp_dot(after) < -0.5
    };
    let inner: Vec<Point> = (0..corners.len()).filter(is_inner).map(|index| corners[index]).collect();
    let middle = if inner.len() == 4 { inner.iter().sum::<Point>() / 4.0 } else { outline.centroid() };
    if outline.contains(middle) { middle } else { outline.inner_point() }
}
