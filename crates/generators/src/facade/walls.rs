//! Lists the outer face of every wall, storey by storey.

use super::{Panel, Part, Tag, cutting, openings::Opening};
use crate::{
    geometry::{Segment, TOUCH},
    plan::{
        dress::Traits,
        roofing::{JETTY, KNEE, Roofing},
        shell::{Facing, Mass, MassRole, Shell, Top},
    },
    roof::{FaceKind, Roof},
};

/// Metres along the shortest wall that has a jetty.
const SHORTEST_JETTY: f64 = 2.5;
/// The mitre of the least turn that is a corner rather than a bend: about 23°.
const CORNER_MITRE: f64 = 0.2;
/// The mitre of the greatest turn that only rounding has made.
const STRAIGHT: f64 = 0.002;

/// One wall on one storey.
pub struct Facade {
    /// The shell's wall.
    pub line: Segment,
    /// Its face, which on a jetty stands further out.
    pub panel: Panel,
    pub jetty: f64,
    /// Metres of wall from the top of a jetty up to the roof.
    pub jetty_knee: f64,
    pub mass: usize,
    pub floor: usize,
    pub facing: Facing,
    /// What covers it, on the top storey.
    pub top: Option<Top>,
    pub ends: [End; 2],
    pub(crate) traits: Traits,
    /// In order from its start.
    pub openings: Vec<Opening>,
}

#[derive(Clone, Copy)]
pub struct End {
    /// How far trim must run on to meet that of the next wall, for each metre that it stands proud.
    pub mitre: f64,
    /// The tangent of half the turn: positive at an outer corner.
    pub turn: f64,
    /// An outer corner.
    pub is_corner: bool,
    /// A jetty stops here, and its side shows.
    pub has_return: bool,
}

/// One edge of a mass.
#[derive(Clone, Copy)]
pub struct Wall {
    pub line: Segment,
    pub facing: Facing,
    /// The first storey that another mass stands against, and the one after the last.
    hidden: [usize; 2],
    jetty: f64,
}

impl Wall {
    pub fn is_hidden_on(&self, storey: usize) -> bool {
        (self.hidden[0]..self.hidden[1]).contains(&storey)
    }

    fn has_oriel(&self) -> bool {
        self.hidden[0] > 0
    }
}

pub(super) fn of(shell: &Shell, roofing: &Roofing, wants_jetty: bool) -> Vec<Facade> {
    let is_plain = shell.stacking.is_none()
        && shell.masses.iter().all(|mass| matches!(mass.role, MassRole::Main | MassRole::Wing));
    let gables = || roofing.roofs.iter().flat_map(|each| &each.roof.faces).filter(|face| face.kind == FaceKind::Gable);
    let is_eave =
        |line: Segment| gables().all(|gable| line.distance(gable.ring[0].midpoint(gable.ring[1]).truncate()) > 0.02);
    let mut facades = Vec::new();
    for (index, mass) in shell.masses.iter().enumerate() {
        let mut walls = walls_of(shell, mass);
        if wants_jetty && is_plain && mass.storeys > 1 && mass.top.is_pitched() {
            let suits = |wall: &Wall| wall.facing == Facing::Street && wall.line.length() >= SHORTEST_JETTY;
            walls.iter_mut().filter(|wall| suits(wall) && is_eave(wall.line)).for_each(|wall| wall.jetty = JETTY);
        }
        let mut rest = &walls[..];
        for ring in mass.outline.rings().filter_map(|ring| rest.split_off(..ring.len())) {
            for at in 0..ring.len() {
                let facade = |floor| Some(Facade::new(shell, index, run_from(ring, at, floor)?, floor));
                facades.extend((mass.base..mass.storeys).filter_map(facade));
            }
        }
    }
    facades
}

/// The wall of a ring that starts at one of its edges on a floor, between the wall before it and the one after.
/// Under an oriel and over it, several edges are one wall, since a door or a window may lie across them.
fn run_from(ring: &[Wall], start: usize, floor: usize) -> Option<[Wall; 3]> {
    let wall = |step: usize| ring[(start + step) % ring.len()];
    let runs_on = |step: usize| {
        let [before, after] = [wall(step), wall(step + 1)];
        (before.has_oriel() || after.has_oriel())
            && !(before.is_hidden_on(floor) || after.is_hidden_on(floor))
            && (before.facing, before.jetty) == (after.facing, after.jetty)
            && half_turn(before.line, after.line).abs() < STRAIGHT
    };
    if wall(0).is_hidden_on(floor) || runs_on(ring.len() - 1) {
        return None;
    }
    let last = (0..ring.len()).find(|&step| !runs_on(step))?;
    let line = Segment::new(wall(0).line.a, wall(last).line.b);
    Some([wall(ring.len() - 1), Wall { line, ..wall(0) }, wall(last + 1)])
}

/// Metres from the top of the walls up to the roof. A roof passes through the shell's wall, so over a jetty it must be
/// lifted further. One that is built to a height is lifted until its covering, `depth` metres deep, reaches that.
pub fn knee(facades: &[Facade], roofing: &Roofing, depth: impl Fn(&Roof) -> f64) -> f64 {
    let Some(main) = roofing.roofs.first().map(|main| &main.roof) else { return KNEE };
    match main.build_up {
        Some(build_up) => build_up - depth(main),
        None => KNEE + facades.iter().map(|facade| facade.jetty).fold(0.0, f64::max) * main.slope,
    }
}

/// Carries each jetty up to the roof, which is higher over it where a side is gentler than the steepest.
pub fn raise_jetties(facades: &mut [Facade], roofing: &Roofing, knee: f64) {
    let Some(main) = roofing.roofs.first().map(|main| &main.roof) else { return };
    for facade in facades.iter_mut().filter(|facade| facade.jetty > 0.0 && facade.top.is_some()) {
        let section = main.section(facade.line.middle(), facade.panel.base.middle());
        let height = knee - facade.jetty * section.map_or(main.slope, |section| section.slope);
        facade.jetty_knee = if height > KNEE + TOUCH { height } else { KNEE };
    }
}

pub fn walls_of(shell: &Shell, mass: &Mass) -> Vec<Wall> {
    let joined_to = |wall: Segment| {
        let beyond = wall.middle() - wall.inward() * 10.0 * TOUCH;
        shell.masses.iter().find(|other| other.outline.contains(beyond))
    };
    let wall = |(line, &facing)| {
        if shell.stacking.is_some() {
            return Wall {
                line,
                facing,
                hidden: [0, if facing == Facing::Joined { usize::MAX } else { 0 }],
                jetty: 0.0,
            };
        }
        let other = if facing == Facing::Joined { joined_to(line) } else { None };
        // Under an oriel and over it, the wall is part of the street front.
        let facing = if other.is_some_and(|other| other.base > 0) { Facing::Street } else { facing };
        Wall { line, facing, hidden: other.map_or([0; 2], |other| [other.base, other.storeys]), jetty: 0.0 }
    };
    mass.outline.edges().zip(&mass.facings).map(wall).collect()
}

impl Facade {
    fn new(shell: &Shell, mass: usize, [before, wall, after]: [Wall; 3], floor: usize) -> Self {
        let jetty = if floor > 0 { wall.jetty } else { 0.0 };
        let turns = [(before, half_turn(before.line, wall.line)), (after, half_turn(wall.line, after.line))];
        let [start, end] =
            turns.map(|(other, turn)| if other.jetty > 0.0 { jetty * turn.clamp(-1.0, 3.0) } else { 0.0 });
        let ends = turns.map(|(other, turn)| {
            let has_return = jetty > 0.0 && other.jetty == 0.0;
            let goes_on = other.facing != Facing::Party && !other.is_hidden_on(floor) && !has_return;
            End {
                mitre: if goes_on { turn.clamp(0.0, 1.0) } else { 0.0 },
                turn,
                is_corner: turn > CORNER_MITRE,
                has_return,
            }
        });
        let panel =
            Panel::new(wall.line, shell.levels[floor], shell.levels[floor + 1]).widened(start, end).forward(jetty);
        let top = Some(shell.masses[mass].top).filter(|_| floor + 1 == shell.masses[mass].storeys);
        let top = top.filter(|&top| top != Top::Covered || !is_carried_on(shell, wall.line, floor + 1));
        Self {
            line: wall.line,
            panel,
            jetty,
            jetty_knee: KNEE,
            mass,
            floor,
            facing: wall.facing,
            top,
            ends,
            traits: Traits::default(),
            openings: Vec::new(),
        }
    }

    pub fn tag(&self) -> Tag {
        Part::Wall.on(self.floor)
    }

    /// For what stands above its storey.
    pub fn roof_tag(&self) -> Tag {
        Part::Roof.on(self.floor + 1)
    }

    /// What its openings leave of a panel on it.
    pub fn remains(&self, panel: Panel) -> Vec<Panel> {
        cutting::remains(panel, &self.openings.iter().map(|opening| opening.front).collect::<Vec<_>>())
    }

    /// Metres of wall that an opening has to itself on its narrower side. It shares a pier with its neighbour.
    pub fn beside(&self, index: usize) -> f64 {
        let own = |(pier, (from, to)): (usize, (f64, f64))| {
            if pier == 0 || pier == self.openings.len() { to - from - 0.06 } else { (to - from) / 2.0 }
        };
        self.piers().enumerate().skip(index).take(2).map(own).fold(f64::MAX, f64::min)
    }

    /// The stretches between its ends and its openings: one more than there are openings.
    pub fn piers(&self) -> impl Iterator<Item = (f64, f64)> {
        let starts = [0.0].into_iter().chain(self.openings.iter().map(|opening| opening.to));
        starts.zip(self.openings.iter().map(|opening| opening.from).chain([self.panel.width()]))
    }

    /// The middle of the blank stretch of this width that lies nearest to a place.
    pub fn blank_near(&self, place: f64, width: f64) -> Option<f64> {
        let wide = self.piers().filter(|(from, to)| to - from >= width);
        let spots = wide.map(|(from, to)| place.min(to - width / 2.0).max(from + width / 2.0));
        spots.reduce(|a, b| if (b - place).abs() < (a - place).abs() { b } else { a })
    }
}

/// Whether a wall of a storey stands on the middle of this one, which then has a band in place of a cornice.
fn is_carried_on(shell: &Shell, wall: Segment, storey: usize) -> bool {
    let above = shell.masses.iter().filter(|mass| mass.has_storey(storey));
    above.flat_map(|mass| mass.outline.edges()).any(|other| other.distance(wall.middle()) < cutting::ON_WALL)
}

/// The tangent of half the turn at a corner: positive at an outer one.
pub fn half_turn(before: Segment, after: Segment) -> f64 {
    let (u, v) = (before.direction(), after.direction());
    u.perp_dot(v) / (1.0 + u.dot(v)).max(TOUCH)
}
