//! Scaffolding: two rows of poles, and at each lift ledgers, putlogs, planks, a rail and a ladder.

use glam::DAffine3;

use super::{Site, Turn};
use crate::{
    Color,
    construction::{Build, Scaffold, ScaffoldKind, StageName, Timing},
    geometry::{Point, Point3, Segment},
    kit::{mesh::along, site::SCAFFOLD},
    scene::{
        Part,
        drawing::{Drawing, Placement},
    },
};

/// Metres from the wall to the inner poles, which clears a jetty, and to the outer ones.
const ROWS: [f64; 2] = [0.5, 1.45];
/// Metres from pole to pole and from lift to lift, about.
const BAY: f64 = 2.3;
const LIFT: f64 = 2.0;
/// Metres that the scaffolding stands above the masonry.
const LEAD: f64 = 2.4;
/// Metres across and through.
const POLE: [f64; 2] = [0.085, 0.085];
const PLANK: [f64; 2] = [0.36, 0.045];
const RUNG: [f64; 2] = [0.045, 0.045];
/// Metres between a place in `removed` and the middle of the piece that it names.
const SAME_PIECE: f64 = 0.08;
/// Metres between the ends of two walls that share a corner.
const JOINED: f64 = 0.6;
const POLE_WOOD: Color = Color::hex(0x8d7458);
const PLANK_WOOD: Color = Color::hex(0xc9ad84);

#[derive(Clone, Copy)]
struct Member {
    from: Point3,
    to: Point3,
    section: [f64; 2],
}

/// `rising` gives the moment at which the masonry reaches an elevation.
pub fn erect(
    drawing: &mut Drawing,
    site: &Site,
    edits: &Scaffold,
    timing: &Timing,
    rising: impl Fn(f64) -> f64,
    turn: Turn,
) {
    let (frame, ground, top) = (drawing.frame, site.levels[0], site.levels[site.levels.len() - 1]);
    let local = |place: Point3| frame.to_local(place.truncate()).extend(place.z);
    let mut members = Vec::new();
    for &(wall, top) in site.walls.iter().filter(|(wall, _)| edits.automatic && wall.length() > 1.0) {
        let others = || site.walls.iter().map(|other| other.0);
        let before = others().find(|other| other.b.distance(wall.a) < JOINED).map(|other| mitre(other, wall));
        let after = others().find(|other| wall.b.distance(other.a) < JOINED).map(|other| mitre(wall, other));
        along_wall(wall, [before, after].map(Option::unwrap_or_default), [ground, top], &mut members);
    }
    let removed: Vec<Point3> = edits.removed.iter().map(|place| local(place.0)).collect();
    members
        .retain(|member| removed.iter().all(|place| place.distance_squared(member.middle()) > SAME_PIECE * SAME_PIECE));
    for piece in &edits.added {
        let (from, to) = (local(piece.from.0), local(piece.to.0));
        match piece.kind {
            ScaffoldKind::Pole => members.push(Member { from, to, section: POLE }),
            ScaffoldKind::Plank => members.push(Member { from, to, section: PLANK }),
            ScaffoldKind::Ladder => ladder(from, to, &mut members),
        }
    }

    let dabs: Vec<_> = edits.painted.iter().map(|dab| (local(dab.at.0), dab)).collect();
    for (index, member) in members.iter().enumerate().filter(|(_, it)| it.from.distance_squared(it.to) > 0.01) {
        let (middle, foot) = (member.middle(), member.from.z.min(member.to.z));
        // The first lift goes up before any wall, from the very start.
        let usual = rising(foot - LEAD) * (0.5 + 0.5 * (middle.z - ground) / LEAD).clamp(0.4, 1.0);
        let dab = dabs.iter().rfind(|(at, dab)| at.distance_squared(middle) <= dab.radius * dab.radius);
        let order = dab.map_or(usual, |(_, dab)| dab.order);
        let until = timing.at(StageName::Striking, (top + 1.0 - foot) / (top + 1.0 - ground));
        let size = Point3::new(member.from.distance(member.to), member.section[0], member.section[1]);
        let wood = if member.section == PLANK { PLANK_WOOD } else { POLE_WOOD };
        let placement = Placement {
            tag: Part::Scaffold.on(site.levels[1..].partition_point(|&level| level <= foot).min(site.levels.len() - 2)),
            piece: &SCAFFOLD,
            transform: along(middle, member.to) * DAffine3::from_scale(size),
            color: wood.shade(0.9 + 0.04 * (index * 3 % 5) as f64),
            build: turn.of(Build { until: until.max((order + 0.02).min(1.0)) as f32, ..Build::at(order) }),
        };
        if edits.bake { drawing.merge(&placement) } else { drawing.placements.push(placement) }
    }
}

/// How far a row runs on to a corner, for each metre that it stands off the wall.
fn mitre(before: Segment, after: Segment) -> f64 {
    let (u, v) = (before.direction(), after.direction());
    (u.perp_dot(v) / (1.0 + u.dot(v)).max(0.01)).clamp(0.0, 1.0)
}

fn along_wall(wall: Segment, mitres: [f64; 2], [ground, top]: [f64; 2], members: &mut Vec<Member>) {
    let (bays, lifts) = ((wall.length() / BAY).round().max(1.0), ((top - ground - 1.0) / LIFT).round().max(1.0));
    let rise = (top - ground - 1.0).max(1.0) / lifts;
    let row = |out: f64| wall.part(0.15 - mitres[0] * out, wall.length() - 0.15 + mitres[1] * out);
    let at = |bay: f64, out: f64, z: f64| (row(out).at(bay / bays) - wall.inward() * out).extend(z);
    let has_ladder = bays >= 2.0 || members.is_empty();
    let mut add = |from, to, section| members.push(Member { from, to, section });
    let (past, mut ladders) = (0.2 * bays / wall.length(), Vec::new());
    for lift in (0..lifts as u32).map(f64::from) {
        let (floor, deck) = (ground + lift * rise, ground + (lift + 1.0) * rise);
        for bay in (0..=bays as u32).map(f64::from) {
            // The outer poles run on up to carry the rail; the inner ones would meet the eaves.
            let heads = [deck, deck + if lift + 1.0 == lifts { 1.2 } else { 0.0 }];
            ROWS.into_iter().zip(heads).for_each(|(out, head)| add(at(bay, out, floor), at(bay, out, head), POLE));
            add(
                at(bay + past / 2.5, ROWS[0] - 0.15, deck - 0.04),
                at(bay + past / 2.5, ROWS[1] + 0.2, deck - 0.04),
                POLE,
            );
        }
        for bay in (0..bays as u32).map(f64::from) {
            // Neighbours lap, and so lie a little apart.
            let lap = 0.012 * (bay % 2.0);
            for (out, z) in
                [(ROWS[0] + 0.08, deck - 0.125), (ROWS[1] - 0.08, deck - 0.125), (ROWS[1] - 0.08, deck + 0.95)]
            {
                add(at(bay - past, out - lap, z - lap), at(bay + 1.0 + past, out - lap, z - lap), POLE);
            }
            for out in [ROWS[0] + 0.26, ROWS[1] - 0.28] {
                add(
                    at(bay - past, out + lap, deck + 0.025 + lap),
                    at(bay + 1.0 + past, out + lap, deck + 0.025 + lap),
                    PLANK,
                );
            }
            if (bay + lift) % 3.0 == 0.0 {
                add(at(bay, ROWS[1] + 0.085, floor + 0.1), at(bay + 1.0, ROWS[1] + 0.085, deck - 0.2), POLE);
            }
        }
        if has_ladder {
            let foot = at((bays - 1.0) / 2.0 + 0.35 + 0.3 * (lift % 2.0), ROWS[1] + 0.3, floor);
            ladders.push([foot, (foot.truncate() + wall.inward() * 0.2).extend(deck + 0.5)]);
        }
    }
    ladders.into_iter().for_each(|[from, to]| ladder(from, to, members));
}

fn ladder(from: Point3, to: Point3, members: &mut Vec<Member>) {
    let side = (to - from).truncate().perp().normalize_or(Point::X).extend(0.0) * 0.2;
    members.extend([side, -side].map(|side| Member { from: from + side, to: to + side, section: [0.05, 0.07] }));
    let rungs = (from.distance(to) / 0.32).round().min(100.0);
    let middles = (1..rungs as u32).map(|rung| from.lerp(to, f64::from(rung) / rungs));
    members.extend(middles.map(|middle| Member { from: middle - side, to: middle + side, section: RUNG }));
}

impl Member {
    fn middle(&self) -> Point3 {
        self.from.midpoint(self.to)
    }
}
