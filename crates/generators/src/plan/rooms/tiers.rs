//! The floors inside masses that stand on one another.

use super::{
    cell::{Cell, Side},
    envelope::{Envelope, Walls, faced, opened, side_of, with_doorless},
    house::{Effort, House, Plot},
    solver::Solver,
};
use crate::{
    geometry::{Polygon, Segment, TOUCH, boolean, inset, ring},
    order::SortByNumber,
    plan::{
        shell::{
            Facing, Mass, OUTLOOK, Shell, Top,
            stacking::{JOINED, Stacking},
        },
        stairwell::reach,
    },
};

/// Metres by which a detached piece of the ground floor is wider than a body, if it is to have rooms.
const ROOM_MARGIN: f64 = 1.5;

/// That of the piece of each storey which the stairs reach.
pub fn envelopes(shell: &Shell, stacking: &Stacking) -> Vec<Envelope> {
    let of_storey = |(storey, main): (usize, &Mass)| {
        let terraces = shell.roofs_at(storey).filter(|roof| roof.top == Top::Terrace);
        let terraces = terraces.flat_map(|terrace| terrace_cell(shell, terrace));
        Envelope { main: cells(shell, main, storey), terraces: terraces.collect(), ..Envelope::default() }
    };
    let mut envelopes: Vec<Envelope> = Vec::with_capacity(stacking.storeys.len());
    for (storey, floor) in stacking.storeys.iter().enumerate() {
        let is_as_below = storey > 1
            && shell
                .masses
                .iter()
                .all(|it| [it.base, it.storeys].iter().all(|&end| end + 1 != storey && end != storey));
        envelopes.push(if is_as_below {
            envelopes[storey - 1].clone()
        } else {
            of_storey((storey, &shell.masses[floor.mass]))
        });
    }
    envelopes
}

/// The outer face of the walls of a level, terraces included. An attic's is that of the main roof.
pub fn outline_at(shell: &Shell, stacking: &Stacking, level: usize) -> Polygon {
    let of_roof = || {
        let Polygon { outer, holes } = &shell.masses[0].outline;
        Polygon { outer: ring::without_straight_points(outer, TOUCH), holes: holes.clone() }
    };
    stacking.storeys.get(level).map_or_else(of_roof, |floor| floor.outline.clone())
}

/// The outer walls of all pieces of a storey.
pub fn all_walls(shell: &Shell, storey: usize) -> Walls {
    shell.masses.iter().filter(|mass| mass.has_storey(storey)).flat_map(|tier| walls(shell, tier, storey)).collect()
}

fn cells(shell: &Shell, tier: &Mass, storey: usize) -> Vec<Cell> {
    let straight = |corners: &Vec<_>| ring::without_straight_points(corners, TOUCH);
    let outline =
        Polygon { outer: straight(&tier.outline.outer), holes: tier.outline.holes.iter().map(straight).collect() };
    let (floors, slits) = opened(boolean::largest(inset::uniform(&outline, shell.wall)));
    let doorless = if storey == 0 { &shell.doorless[..] } else { &[] };
    let walls: Walls = walls(shell, tier, storey).into_iter().flat_map(|wall| with_doorless(wall, doorless)).collect();
    floors.iter().map(|floor| faced(&floor.outer, &walls, &slits, shell.wall)).collect()
}

fn terrace_cell(shell: &Shell, terrace: &Mass) -> Option<Cell> {
    let floor = boolean::largest(terrace.terrace_floor(shell.wall))?;
    let walls: Walls = terrace.joints().map(|joint| (joint, Side::Terrace)).collect();
    Some(faced(&floor.outer, &walls, &[], 0.0))
}

/// The walls of a tier on one storey, with what lies behind each stretch.
fn walls(shell: &Shell, tier: &Mass, storey: usize) -> Walls {
    let beside = shell.masses.iter().filter(|mass| mass.has_storey(storey));
    let before: Vec<Segment> = beside.flat_map(|mass| mass.outline.edges()).map(Segment::reversed).collect();
    // Windows look out over a flat roof. A pitched one covers them, and so do the parapets of a terrace.
    let mut covered: Walls = Vec::new();
    for roof in shell.roofs_at(storey).filter(|roof| roof.top == Top::Terrace || roof.top.is_pitched()) {
        let floor = (roof.top == Top::Terrace).then(|| terrace_cell(shell, roof)).flatten();
        let doorways = floor.iter().flat_map(|floor| floor.edges_where(|corner| corner.side == Side::Terrace));
        covered.extend(doorways.map(|edge| (edge, Side::Terrace)));
        covered.extend(roof.joints().map(|joint| (joint, Side::Blind)));
    }

    let mut walls = Walls::new();
    for (index, (wall, &facing)) in tier.outline.edges().zip(&tier.facings).enumerate() {
        let outlook = reach(before.iter().copied(), wall.middle() + wall.inward() * TOUCH, -wall.inward());
        let own = match facing {
            _ if outlook < OUTLOOK => Side::Blind,
            Facing::Open if index >= tier.outline.outer.len() => Side::Court,
            facing => side_of(facing, Side::Open),
        };
        let stretches: Vec<((f64, f64), Side)> =
            covered.iter().filter_map(|&(edge, side)| Some((wall.shared(edge, JOINED)?, side))).collect();
        let mut stops: Vec<f64> = stretches.iter().flat_map(|&(ends, _)| <[f64; 2]>::from(ends)).collect();
        stops.extend([0.0, wall.length()]);
        stops.sort_by_number(|&stop| stop);
        stops.dedup_by(|later, earlier| *later - *earlier < JOINED);
        for pair in stops.windows(2) {
            let found = stretches.iter().find(|((from, to), _)| (*from..*to).contains(&pair[0].midpoint(pair[1])));
            walls.push((wall.part(pair[0], pair[1]), found.map_or(own, |stretch| stretch.1)));
        }
    }
    walls
}

/// Those of the detached pieces of the ground floor that can hold a house.
pub fn detached(shell: &Shell) -> Vec<Envelope> {
    let is_roomy = |cell: &Cell| cell.polygon().holds_circle(shell.clearance + ROOM_MARGIN);
    let all = shell.detached(0).map(|tier| Envelope { main: cells(shell, tier, 0), ..Envelope::default() });
    all.filter(|envelope| envelope.main.iter().any(is_roomy) && envelope.has_wall_for_door()).collect()
}

impl Solver<'_> {
    /// A house of one storey, with its own door, in each detached piece of the ground floor that can hold one.
    pub fn detached_houses(&mut self, shell: &Shell) -> Vec<House> {
        let mut houses = Vec::new();
        for envelopes in self.exterior.detached.chunks(1) {
            houses.extend([Effort::Full, Effort::OpenPlan].into_iter().find_map(|effort| {
                let plot = Plot {
                    envelopes,
                    rise: shell.levels[1] - shell.levels[0],
                    effort,
                    may_have_gate: false,
                    attic_cost: &|_| 0.0,
                };
                self.best_house(plot, true).0
            }));
        }
        houses
    }
}
