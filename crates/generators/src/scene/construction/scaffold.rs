//! Scaffolding: two rows of poles, and at each lift ledgers, putlogs, planks, a rail and a ladder.

use glam::DAffine3;

use super::{Turn, Worksite};
use crate::{
    Color,
    construction::{Build, Scaffold, ScaffoldKind, StageName, Timing},
    facade::Trade,
    geometry::{Point, Point3, Segment, grid::Grid},
    kit::{mesh::along, site::SCAFFOLD},
    scene::{
        Part,
        drawing::{Drawing, Placement},
        forecast,
    },
    terrain::Ground,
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
/// No more pieces than this have their middles so near one place.
const MOST_IN_ONE_PLACE: f64 = 8.0;
/// Pieces that follow each other lie near each other, so edits are looked up for this many at once.
const NEIGHBOURS: usize = 128;
const POLE_WOOD: Color = Color::hex(0x8d7458);
const PLANK_WOOD: Color = Color::hex(0xc9ad84);

#[derive(Clone, Copy)]
struct Member {
    from: Point3,
    to: Point3,
    section: [f64; 2],
}

/// How scaffolding meets sloping ground.
#[derive(Clone, Copy)]
pub enum Support<'a> {
    /// It stays level, on poles that reach down to the ground.
    Poles(&'a Ground),
    /// All of it goes up and down with the ground.
    Following(&'a Ground),
}

/// `rising` gives the moment at which the masonry reaches an elevation.
pub fn erect(
    drawing: &mut Drawing,
    site: &Worksite,
    support: Support,
    edits: &Scaffold,
    timing: &Timing,
    rising: impl Fn(f64) -> f64,
    turn: Turn,
) {
    let (frame, ground, top) = (drawing.frame, site.levels[0], site.levels[site.levels.len() - 1]);
    let local = |place: Point3| frame.to_local(place.truncate()).extend(place.z + site.ground);
    let automatic = if edits.automatic { &site.walls[..] } else { &[] };
    let mut members = Vec::new();
    for (&(wall, top), mitres) in automatic.iter().zip(mitres(automatic)).filter(|((wall, _), _)| wall.length() > 1.0) {
        along_wall(wall, mitres, [ground, top], &mut members);
    }
    if let Support::Poles(land) = support {
        let standing = members.iter().filter(|it| it.from.z == ground && it.from.truncate() == it.to.truncate());
        let leg = |pole: &Member| Member {
            from: pole.from.with_z(land.height(frame.to_world(pole.from.truncate()))),
            to: pole.from,
            ..*pole
        };
        let legs: Vec<Member> =
            standing.filter(|_| !land.is_flat()).map(leg).filter(|leg| leg.from.z < ground).collect();
        members.extend(legs);
    }
    if !edits.removed.is_empty() {
        members = without(&members, &edits.removed.iter().map(|place| local(place.0)).collect::<Vec<_>>());
    }
    for piece in &edits.added {
        let (from, to) = (local(piece.from.0), local(piece.to.0));
        match piece.kind {
            ScaffoldKind::Pole => members.push(Member { from, to, section: POLE }),
            ScaffoldKind::Plank => members.push(Member { from, to, section: PLANK }),
            ScaffoldKind::Ladder => ladder(from, to, &mut members),
        }
    }

    let dabs: Vec<_> = edits.painted.iter().map(|dab| (local(dab.at.0), dab)).collect();
    let mut near_dabs = Vec::new();
    drawing.placements.reserve_exact(if edits.bake { 0 } else { members.len() });
    for (index, member) in members.iter().enumerate() {
        if index % NEIGHBOURS == 0 && !dabs.is_empty() {
            let reaches = reaching(&members[index..members.len().min(index + NEIGHBOURS)]);
            near_dabs = dabs.iter().filter(|(at, dab)| reaches(*at, dab.radius)).collect();
        }
        if member.from.distance_squared(member.to) <= 0.01 {
            continue;
        }
        let (middle, foot) = (member.middle(), member.from.z.min(member.to.z));
        // The first lift goes up before any wall, from the very start.
        let usual = rising(foot - LEAD) * (0.5 + 0.5 * (middle.z - ground) / LEAD).clamp(0.4, 1.0);
        let dab = near_dabs.iter().rfind(|(at, dab)| at.distance_squared(middle) <= dab.radius * dab.radius);
        let order = dab.map_or(usual, |(_, dab)| dab.order);
        let until = timing.at(StageName::Striking, (top + 1.0 - foot) / (top + 1.0 - ground));
        let [from, to] = [member.from, member.to].map(|end| match support {
            Support::Following(land) => end + Point3::Z * land.height(frame.to_world(end.truncate())),
            Support::Poles(_) => end,
        });
        let size = Point3::new(from.distance(to), member.section[0], member.section[1]);
        let wood = if member.section == PLANK { PLANK_WOOD } else { POLE_WOOD };
        let placement = Placement {
            tag: Part::Scaffold.on(site.levels[1..].partition_point(|&level| level <= foot).min(site.levels.len() - 2)),
            piece: (&SCAFFOLD).into(),
            trade: Trade::Other,
            transform: along(Member { from, to, ..*member }.middle(), to) * DAffine3::from_scale(size),
            color: wood.shade(0.9 + 0.04 * (index * 3 % 5) as f64),
            build: turn.of(Build { until: until.max((order + 0.02).min(1.0)) as f32, ..Build::at(order) }),
        };
        if edits.bake { drawing.merge(&placement) } else { drawing.placements.push(placement) }
    }
}

/// Of the scaffolding before some walls that stand `height` metres high, and of the ladders that are added to it.
pub fn least_bytes(walls: &[Segment], height: f64, edits: &Scaffold, is_baked: bool) -> f64 {
    let before_wall = |wall: &Segment| {
        let (bays, lifts, rise) = frame_of(*wall, height);
        let of_ladder = if bays >= 2.0 { steps_in(rise + 0.5) + 1.0 } else { 0.0 };
        // At each lift: two poles and a putlog at each end of a bay, three ledgers and two planks along it, and a brace
        // in every third.
        lifts * (3.0 * (bays + 1.0) + 5.0 * bays + (bays / 3.0).floor() + of_ladder)
    };
    let automatic: f64 = walls.iter().filter(|wall| edits.automatic && wall.length() > 1.0).map(before_wall).sum();
    let ladders = edits.added.iter().filter(|piece| piece.kind == ScaffoldKind::Ladder);
    let added: f64 = ladders.map(|ladder| (steps_in(ladder.from.0.distance(ladder.to.0)) - 2.0).max(0.0)).sum();
    let kept = (automatic - MOST_IN_ONE_PLACE * edits.removed.len() as f64).max(0.0);
    forecast::of_pieces(kept + added, &SCAFFOLD, is_baked || edits.bake)
}

fn without(members: &[Member], removed: &[Point3]) -> Vec<Member> {
    let mut kept = Vec::with_capacity(members.len());
    for neighbours in members.chunks(NEIGHBOURS) {
        let reaches = reaching(neighbours);
        let near: Vec<&Point3> = removed.iter().filter(|&&place| reaches(place, SAME_PIECE)).collect();
        let stays = |it: &&Member| near.iter().all(|at| at.distance_squared(it.middle()) > SAME_PIECE * SAME_PIECE);
        kept.extend(neighbours.iter().filter(stays));
    }
    kept
}

/// Tells whether a sphere reaches the box round the middles of some members.
fn reaching(members: &[Member]) -> impl Fn(Point3, f64) -> bool + use<> {
    let low = members.iter().map(Member::middle).fold(Point3::INFINITY, Point3::min);
    let high = members.iter().map(Member::middle).fold(Point3::NEG_INFINITY, Point3::max);
    move |centre, radius| centre.distance_squared(centre.clamp(low, high)) <= radius * radius
}

/// For each wall, its [`mitre`] with the first wall that ends at its start, and with the first that starts at its end.
fn mitres(walls: &[(Segment, f64)]) -> impl Iterator<Item = [f64; 2]> {
    let [mut starts, mut ends] = [(); 2].map(|()| Grid::new(4.0 * JOINED, walls.len()));
    for (wall, _) in walls {
        starts.add((wall.a, wall.a));
        ends.add((wall.b, wall.b));
    }
    walls.iter().map(move |&(wall, _)| {
        let before =
            ends.near((wall.a - JOINED, wall.a + JOINED)).filter(|&it| walls[it].0.b.distance(wall.a) < JOINED);
        let after =
            starts.near((wall.b - JOINED, wall.b + JOINED)).filter(|&it| wall.b.distance(walls[it].0.a) < JOINED);
        let before = before.min().map_or(0.0, |other| mitre(walls[other].0, wall));
        [before, after.min().map_or(0.0, |other| mitre(wall, walls[other].0))]
    })
}

/// How far a row runs on to a corner, for each metre that it stands off the wall.
fn mitre(before: Segment, after: Segment) -> f64 {
    let (u, v) = (before.direction(), after.direction());
    (u.perp_dot(v) / (1.0 + u.dot(v)).max(0.01)).clamp(0.0, 1.0)
}

/// The number of bays and of lifts, and the metres from one lift to the next.
fn frame_of(wall: Segment, height: f64) -> (f64, f64, f64) {
    let bays = (wall.length() / BAY).round().max(1.0);
    let lifts = ((height - 1.0) / LIFT).round().max(1.0);
    (bays, lifts, (height - 1.0).max(1.0) / lifts)
}

fn along_wall(wall: Segment, mitres: [f64; 2], [ground, top]: [f64; 2], members: &mut Vec<Member>) {
    let (bays, lifts, rise) = frame_of(wall, top - ground);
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
    let rungs = steps_in(from.distance(to));
    let middles = (1..rungs as u32).map(|rung| from.lerp(to, f64::from(rung) / rungs));
    members.extend(middles.map(|middle| Member { from: middle - side, to: middle + side, section: RUNG }));
}

/// The steps from the foot of a ladder to its head, which are one more than its rungs.
fn steps_in(length: f64) -> f64 {
    (length / 0.32).round().min(100.0)
}

impl Member {
    fn middle(&self) -> Point3 {
        self.from.midpoint(self.to)
    }
}
