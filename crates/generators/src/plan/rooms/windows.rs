//! Gives each window of the shell to the room behind it.
//!
//! One that a partition or a door could not avoid is narrowed, and then moved aside. A room that needs light and has
//! none of them gets a window of its own. In equal bays nothing moves: the rooms on both sides of a partition each get
//! their part of the window.

use super::{
    cell::{Cell, PARTITION, Side},
    contact::clear_of,
    exterior::{Glazing, Light, columns::ON_WALL},
};
use crate::{
    geometry::Segment,
    order::SortByNumber,
    plan::{LayoutWindow, Quad, WindowKind, kinds::Daylight},
};

/// Metres of wall between a window and a partition, and between a window and a door.
const JAMB: f64 = 0.03;
const BESIDE_DOOR: f64 = 0.07;
/// Metres by which a window is narrowed before it moves, and that it moves at most.
const NARROWING: f64 = 0.28;
const SLIDE: f64 = 0.5;
/// Metres: the narrowest window that is not a slit.
const NARROWEST: f64 = 0.5;

/// A room that may get windows.
#[derive(Clone, Copy)]
pub struct Lit<'a> {
    pub cell: &'a Cell,
    /// The kind that it asks for.
    pub window: Option<WindowKind>,
    pub daylight: Daylight,
    /// Whether the shell has given it that kind already, as it does a shop.
    pub is_entrance: bool,
    /// Whether it is no room to look into from the street.
    pub is_private: bool,
}

/// `given` are the shell's windows on one floor, and `doors` the doors in its outer walls.
pub fn share_out<'a>(
    glazing: &Glazing,
    given: &[Light],
    doors: &[Quad],
    rooms: impl Iterator<Item = Lit<'a>>,
) -> Vec<LayoutWindow> {
    let mut windows: Vec<LayoutWindow> = Vec::with_capacity(given.len());
    let mut left: Vec<&Light> = given.iter().collect();
    for room in rooms.filter(|room| room.daylight != Daylight::Never) {
        let (before, mut faces) = (windows.len(), Vec::new());
        for (edge, corner) in room.cell.edges().zip(&room.cell.corners).filter(|(_, corner)| corner.side.is_lit()) {
            for face in clear_of(edge, doors, 0.01, 0.005) {
                let at_door = [face.a.distance(edge.a), face.b.distance(edge.b)].map(|gap| gap > ON_WALL);
                faces.push((face, corner.side, at_door));
            }
        }
        // A room's best walls come first in the list.
        faces.sort_by_number(|it| -(it.0.length() * 100.0).round() - if it.1 == Side::Street { 100.0 } else { 0.0 });
        let has_own_kind =
            room.is_entrance && given.iter().any(|it| Some(it.kind) == room.window && is_on_any(it, &faces));
        for &(face, _, at_door) in &faces {
            let mut own: Vec<(f64, &Light)> = Vec::new();
            left.retain(|window| place_on(face, window).inspect(|&at| own.push((at, *window))).is_none());
            if glazing.has_equal_bays() {
                own.retain(|each| !is_partable(each.1));
                let whole = given.iter().filter(|window| is_partable(window));
                own.extend(whole.filter_map(|window| Some((overlap_on(face, window)?, window))));
            }
            own.sort_by_number(|each| each.0);
            let mut taken = None;
            for (at, window) in own {
                let kind = match window.kind {
                    WindowKind::Shopfront if room.is_private => glazing.kind(room.window, window.side),
                    kind if room.window.is_none() || has_own_kind => kind,
                    _ => glazing.kind(room.window, window.side),
                };
                let changed = || Light { is_spare: window.is_spare, ..glazing.whole(face, at, kind, window.side) };
                let window = if kind == window.kind { *window } else { changed() };
                let by_door = if window.fixed.is_some() { window.pier() - ON_WALL } else { BESIDE_DOOR };
                let [first, last] = at_door.map(|is_door| if is_door { by_door } else { JAMB });
                let span = [taken.map_or(first, |end: f64| end + window.pier()), face.length() - last];
                let is_parted = glazing.has_equal_bays() && is_partable(&window);
                let fitted =
                    if is_parted { part_of(window, face, at, span) } else { squeezed(glazing, window, face, at, span) };
                if let Some(window) = fitted {
                    taken = Some(face.a.distance(window.face.b) + window.pier() - ON_WALL);
                    windows.push(window.stored());
                }
            }
        }
        if windows.len() == before && room.daylight.is_wanted() {
            let middle = |&(face, side, _): &(Segment, Side, [bool; 2])| {
                glazing.fitted(face, face.length() / 2.0, glazing.kind(room.window, side), side, 0.0)
            };
            windows.extend(faces.iter().find_map(middle).map(|window| window.stored()));
        }
    }
    windows
}

/// The metres along a face at which a window has its middle. That may lie in the nearer half of a partition.
fn place_on(face: Segment, window: &Light) -> Option<f64> {
    let (along, offset) = (face.direction(), window.face.middle() - face.a);
    let (at, past) = (along.dot(offset), PARTITION / 2.0 + ON_WALL);
    let is_in_line = along.perp_dot(offset).abs() < ON_WALL && along.dot(window.face.vector()) > 0.0;
    (is_in_line && at > -past && at < face.length() + past).then_some(at)
}

fn is_partable(window: &Light) -> bool {
    window.fixed.is_none() && !window.is_spare
}

/// The metres along a face to the middle of a window that lies at least partly on it.
fn overlap_on(face: Segment, window: &Light) -> Option<f64> {
    let along = face.direction();
    let offset = window.face.middle() - face.a;
    let at = along.dot(offset);
    let half = window.face.length() / 2.0;
    let is_in_line = along.perp_dot(offset).abs() < ON_WALL && along.dot(window.face.vector()) > 0.0;
    (is_in_line && at > -half && at < face.length() + half).then_some(at)
}

/// What a span of a face holds of a window that has its middle `at` so many metres along it.
fn part_of(window: Light, face: Segment, at: f64, [from, to]: [f64; 2]) -> Option<Light> {
    let half = window.face.length() / 2.0;
    let start = from.max(at - half);
    let end = to.min(at + half);
    (end - start >= NARROWEST.min(2.0 * half) - 1e-6).then(|| Light { face: face.part(start, end), ..window })
}

fn is_on_any(window: &Light, faces: &[(Segment, Side, [bool; 2])]) -> bool {
    !window.is_spare && faces.iter().any(|face| place_on(face.0, window).is_some())
}

/// A window that would have its middle `at` so many metres along a face, within a span of that.
fn squeezed(glazing: &Glazing, window: Light, face: Segment, at: f64, [from, to]: [f64; 2]) -> Option<Light> {
    let (whole, centred) = (window.face.length(), 2.0 * (at - from).min(to - at));
    if centred >= whole - 1e-6 {
        return glazing.has_wall_for(&window).then_some(window);
    }
    let least = if window.fixed.is_some() { whole } else { whole.min(NARROWEST) };
    let may_slide = !glazing.has_bays() && !window.is_spare;
    let width = if may_slide { centred.max((whole - NARROWING).min(1.0)).min(to - from) } else { centred };
    let width = if window.fixed.is_some() && may_slide { whole } else { (width * 100.0).floor() / 100.0 };
    let width = if may_slide { width.max(least) } else { width };
    if width < least || width > to - from {
        return None;
    }
    let moved = at.max(from + width / 2.0).min(to - width / 2.0);
    let window = window.with_width(face.part(0.0, moved).b, width);
    ((moved - at).abs() < SLIDE && glazing.has_wall_for(&window)).then_some(window)
}
