//! Builds the bridges over water, on stone arches or timber trestles.
//!
//! ```text
//!        ___________________
//!   ____/ .---.  .---.  .---.\____       ══╤═════╤═════╤══
//!   quay │     ││     ││     │ quay        │╲   ╱│╲   ╱│
//!        │~~~~~││~~~~~││~~~~~│             │~~~~~│~~~~~│
//! ```

use super::TownGround;
use crate::{
    geometry::{Path, Point, Point3, Polygon, Segment, bounds, boxes, direction},
    town::{Bridge, BridgeForm, TownStreet, strip},
    world::{
        Beam, Outdoors, Wall, WallKind,
        decks::{Deck, DeckKind, Form, PARAPET_HEIGHT, PARAPET_THICKNESS, PLANKS, Section},
        palette,
    },
};

/// Metres over the street at which a deck starts, and that it climbs more over its landing, to clear the quay's coping.
const LIFT: f64 = 0.02;
const OVER_COPING: f64 = 0.12;
/// Metres that a deck runs onto the land at least, and the most that it runs further for each metre of its width.
const LANDING: f64 = 1.2;
const MOST_SKEW: f64 = 0.75;
/// Metres from one pier to the next, about, through a pier, and of masonry over the crown of an arch.
const SPAN: f64 = 8.5;
const PIER: f64 = 1.5;
const CROWN: f64 = 0.55;
/// Metres above the water at which an arch starts, the pieces that it is made of, and the metres through its ring.
const SPRING: f64 = 0.25;
const ARCH_PIECES: u32 = 10;
const ARCH_RING: f64 = 0.42;
/// Metres that a cutwater points out of a bridge, and that dressed stone stands proud of it.
const CUTWATER: f64 = 1.3;
const PROUD: f64 = 0.05;
/// Metres that masonry and piles reach into the bed.
const FOUNDATION: f64 = 0.5;
/// Metres from one trestle to the next at most, through a pile, and through and up to a rail.
const BAY: f64 = 3.4;
const PILE: f64 = 0.26;
const RAIL: f64 = 0.1;
const RAIL_HEIGHT: f64 = 1.0;

/// A way over water, in the coordinates of some outdoors.
pub(super) struct Way {
    pub path: Path,
    /// One for each point.
    pub heights: Vec<f64>,
    pub half_width: f64,
    /// From where to where along its path it is built.
    pub reach: [f64; 2],
    /// Where other ways leave it, and the metres round each that have no parapet or rail.
    pub junctions: Vec<(Point, f64)>,
}

impl Way {
    fn section(&self, along: f64, depth: f64) -> Section {
        let Self { path, heights, .. } = self;
        let along = along.clamp(0.0, path.length());
        let index = path.index_at(along);
        let landed = ((along - self.reach[0]).min(self.reach[1] - along) / LANDING).clamp(0.0, 1.0);
        let share = (along - path.along[index]) / path.segment(index).length();
        let height = heights[index] + (heights[index + 1] - heights[index]) * share + LIFT + OVER_COPING * landed;
        let chord = path.chord((along - 1.0).max(0.0), (along + 1.0).min(path.length()));
        Section { middle: path.at(along).extend(height), left: chord.inward().extend(0.0), depth }
    }

    fn is_open(&self, at: Point3) -> bool {
        self.junctions.iter().any(|&(junction, reach)| junction.distance(at.truncate()) < reach)
    }
}

impl TownGround<'_> {
    pub(super) fn add_water_bridges(&mut self) {
        let town = self.town;
        let mut built = Outdoors::new(self.outdoors.frame, self.outdoors.part).finished_as(self.outdoors.finishes);
        for bridge in &town.bridges {
            let extent = bounds(bridge.path.iter().map(|at| self.local(at.truncate())));
            if self.shown_of(boxes::grown(extent, 2.0 * bridge.width + LANDING)).is_empty() {
                continue;
            }
            let street = &town.streets[bridge.street];
            let mut way = self.way_of(street, bridge);
            let ends = [bridge.first, bridge.first + bridge.path.len() - 1].map(|index| way.path.along[index]);
            let landings = [(ends[0], -1.0), (ends[1], 1.0)].map(|(end, side)| end + side * self.landing(&way, end));
            way.reach = landings.map(|along| along.clamp(0.0, way.path.length()));
            let bed = self.entry.ground.bed();
            let frame = self.outdoors.frame;
            let bed = |at: Point| bed.height(frame.to_world(at)) - FOUNDATION;
            match bridge.form {
                BridgeForm::Arch => {
                    let shore =
                        self.entry.ground.waters().shore_at(frame.to_world(way.path.at(ends[0].midpoint(ends[1]))));
                    built.add_arches(&way, ends, shore.map_or(0.0, |shore| shore.level), &bed);
                }
                BridgeForm::Trestle => built.add_trestles(&way, DeckKind::Bridge, &bed),
            }
        }
        let Outdoors { decks, beams, walls, .. } = self.shown_parts(built);
        self.outdoors.decks.extend(decks);
        self.outdoors.beams.extend(beams);
        self.outdoors.walls.extend(walls);
    }

    /// Each span, beam and wall goes with its middle, so that boxes which tile the plane give it once.
    pub(super) fn shown_parts(&self, mut built: Outdoors) -> Outdoors {
        built.decks.retain(|deck| self.shows(deck.ends[0].middle.midpoint(deck.ends[1].middle).truncate()));
        built.beams.retain(|beam| self.shows(beam.ends[0].midpoint(beam.ends[1]).truncate()));
        built.walls.retain(|wall| self.shows(wall.base.centroid()));
        built.props.retain(|prop| self.shows(prop.at.truncate()));
        built
    }

    fn way_of(&self, street: &TownStreet, bridge: &Bridge) -> Way {
        let mut junctions = Vec::new();
        for other in self.town.bridges.iter().filter(|other| !std::ptr::eq(*other, bridge)) {
            let shared = other.path.iter().filter(|at| bridge.path.contains(at));
            // Two bridges that only carry on from each other keep their parapets.
            let is_end = |path: &[Point3], at: &Point3| path.first() == Some(at) || path.last() == Some(at);
            let meeting = shared.filter(|at| !is_end(&bridge.path, at) || !is_end(&other.path, at));
            junctions
                .extend(meeting.map(|at| (self.local(at.truncate()), other.width.max(bridge.width) / 2.0 + BAY / 2.0)));
        }
        let path = Path::new(street.path.iter().map(|&at| self.local(at)).collect());
        Way {
            reach: [0.0, path.length()],
            path,
            heights: street.heights.clone(),
            half_width: street.width / 2.0,
            junctions,
        }
    }

    /// Metres that a deck must run on past the shore for both of its corners to be on land.
    fn landing(&self, way: &Way, along: f64) -> f64 {
        let Section { middle, left, .. } = way.section(along, 0.0);
        let distance = |side: f64| {
            self.entry
                .ground
                .waters()
                .distance(self.outdoors.frame.to_world((middle + left * side * way.half_width).truncate()))
        };
        let wettest = distance(1.0).min(distance(-1.0));
        LANDING + (-1.4 * wettest).clamp(0.0, 2.0 * MOST_SKEW * way.half_width)
    }
}

impl Outdoors {
    /// `wet` is from where to where along the way there is water of this level.
    fn add_arches(&mut self, way: &Way, wet: [f64; 2], level: f64, bed: &dyn Fn(Point) -> f64) {
        let reach = way.reach;
        let count = ((wet[1] - wet[0]) / SPAN).round().max(1.0);
        let pitch = (wet[1] - wet[0]) / count;
        let solid = |along: f64| {
            let section = way.section(along, 0.0);
            Section { depth: bed(section.middle.truncate()).min(level - FOUNDATION) - section.middle.z, ..section }
        };
        let mut from = reach[0];
        for index in (0..count as u32).map(f64::from).filter(|_| pitch > 2.0 * PIER) {
            let [start, end] = [wet[0] + pitch * index + PIER / 2.0, wet[0] + pitch * (index + 1.0) - PIER / 2.0];
            self.add_solid(way, [from, start], wet, &solid);
            let lowest_deck = [0.25, 0.5, 0.75].map(|share| way.section(start + (end - start) * share, 0.0).middle.z);
            let crown = lowest_deck[1].min(lowest_deck[0].min(lowest_deck[2]) + CROWN / 2.0) - CROWN;
            let rise = (crown - level - SPRING).clamp(0.1, (end - start) / 2.0);
            let on_arch = |piece: u32| {
                let spoke = direction(180.0 - 180.0 * f64::from(piece) / f64::from(ARCH_PIECES));
                let section = way.section(start.midpoint(end) + spoke.x * (end - start) / 2.0, 0.0);
                Section { depth: (crown - rise * (1.0 - spoke.y) - section.middle.z).min(-PLANKS), ..section }
            };
            // Each pier's face is a span of no length, from the bed up to the arch.
            let sections: Vec<Section> =
                [solid(start)].into_iter().chain((0..=ARCH_PIECES).map(on_arch)).chain([solid(end)]).collect();
            sections.windows(2).for_each(|pair| self.add_masonry(way, [pair[0], pair[1]]));
            for pair in sections[1..sections.len() - 1].windows(2) {
                let under = |it: Section| it.middle + Point3::Z * (it.depth + ARCH_RING / 2.0 - PROUD);
                self.add_dressing([pair[0], pair[1]], under, way.half_width - ARCH_RING / 2.0 + PROUD, ARCH_RING);
            }
            if index > 0.0 {
                self.add_cutwaters(way, solid(start - PIER / 2.0), crown);
            }
            from = end;
        }
        self.add_solid(way, [from, reach[1]], wet, &solid);
        for end in reach.map(|along| way.section(along, 0.0)).into_iter().filter(|end| !way.is_open(end.middle)) {
            for foot in
                [-1.0, 1.0].map(|side| end.middle + end.left * side * (way.half_width - PARAPET_THICKNESS / 2.0))
            {
                let across = end.left.truncate() * PARAPET_THICKNESS;
                let base = strip(Segment::new(foot.truncate() - across, foot.truncate() + across), PARAPET_THICKNESS);
                let (bottom, top) = (level - FOUNDATION, foot.z + PARAPET_HEIGHT + CROWN / 2.0);
                self.walls.push(Wall { kind: WallKind::Pier, base, bottom, top, finish: self.finishes.kerb });
            }
        }
    }

    /// A pier or an abutment, which bends where it passes a shore.
    fn add_solid(&mut self, way: &Way, [from, to]: [f64; 2], shores: [f64; 2], section: &dyn Fn(f64) -> Section) {
        let bends = shores.into_iter().filter(|shore| (from..to).contains(shore));
        let sections: Vec<Section> = [from].into_iter().chain(bends).chain([to]).map(section).collect();
        sections.windows(2).for_each(|pair| self.add_masonry(way, [pair[0], pair[1]]));
    }

    /// One span of stone, with a coping on each parapet.
    fn add_masonry(&mut self, way: &Way, ends: [Section; 2]) {
        let is_open = way.is_open(ends[0].middle.midpoint(ends[1].middle));
        self.decks.push(Deck {
            kind: DeckKind::Bridge,
            ends,
            half_width: way.half_width,
            form: Form::Solid { is_open },
        });
        let thickness = PARAPET_THICKNESS + 2.0 * PROUD;
        if !is_open && ends[0].middle.distance(ends[1].middle) > PROUD {
            let top = |it: Section| it.middle + Point3::Z * (PARAPET_HEIGHT + PROUD - thickness / 2.0);
            self.add_dressing(ends, top, way.half_width - PARAPET_THICKNESS / 2.0, thickness);
        }
    }

    /// A course of dressed stone on each side of a span, `aside` metres from a line through its middle.
    fn add_dressing(&mut self, ends: [Section; 2], line: impl Fn(Section) -> Point3, aside: f64, thickness: f64) {
        let course = |side: f64| Beam {
            ends: ends.map(|it| line(it) + it.left * side * aside),
            thickness,
            finish: self.finishes.kerb,
        };
        self.beams.extend([-1.0, 1.0].map(course));
    }

    fn add_cutwaters(&mut self, way: &Way, pier: Section, crown: f64) {
        let (middle, left) = (pier.middle.truncate(), pier.left.truncate());
        for out in [left, -left] {
            let (face, along) = (middle + out * (way.half_width - PROUD), out.perp() * PIER / 2.0);
            let base = Polygon::from(vec![face - along, face + out * CUTWATER, face + along]);
            let bottom = pier.middle.z + pier.depth;
            self.walls.push(Wall {
                kind: WallKind::Pier,
                base,
                bottom,
                top: crown - CROWN / 2.0,
                finish: self.finishes.kerb,
            });
        }
    }

    /// Planks on piles. A bridge has rails, and a pier has posts to moor at.
    pub(super) fn add_trestles(&mut self, way: &Way, kind: DeckKind, bed: &dyn Fn(Point) -> f64) {
        let [from, to] = way.reach;
        let count = ((to - from) / BAY).ceil().max(1.0);
        let sections: Vec<Section> =
            (0..=count as u32).map(|step| way.section(from + (to - from) * f64::from(step) / count, 0.0)).collect();
        let has_rails = kind == DeckKind::Bridge;
        let side = |it: &Section, side: f64, up: f64| {
            it.middle + it.left * side * (way.half_width - PILE / 3.0) + Point3::Z * up
        };
        let mut timbers: Vec<([Point3; 2], f64)> = Vec::new();
        for section in &sections {
            let under = -PLANKS - PILE / 2.0;
            let post = if has_rails { RAIL_HEIGHT + RAIL } else { RAIL_HEIGHT / 2.0 };
            let top = if way.is_open(section.middle) { under } else { post };
            let feet =
                [-1.0, 1.0].map(|it| side(section, it, 0.0)).map(|at| at.with_z(bed(at.truncate()).min(at.z - PILE)));
            timbers.extend([0, 1].map(|it| ([feet[it], side(section, [-1.0, 1.0][it], top)], PILE)));
            timbers.push(([side(section, -1.15, under), side(section, 1.15, under)], PILE * 0.8));
            let drop = (feet[0].z.max(feet[1].z) - section.middle.z + FOUNDATION).max(-2.2);
            let braces = [-1.0, 1.0].map(|it| ([side(section, it, under), side(section, -it, drop)], RAIL * 1.2));
            timbers.extend(braces.into_iter().filter(|_| drop < -1.0));
        }
        for pair in sections.windows(2) {
            self.decks.push(Deck { kind, ends: [pair[0], pair[1]], half_width: way.half_width, form: Form::Planks });
            let is_railed = has_rails && pair.iter().all(|it| !way.is_open(it.middle));
            let rails = [RAIL_HEIGHT, RAIL_HEIGHT / 2.0].map(|up| (up, RAIL)).into_iter().filter(|_| is_railed);
            for (up, thickness) in rails.chain([(-PLANKS - RAIL / 2.0, PILE * 0.7)]) {
                timbers.extend([-1.0, 1.0].map(|it| ([side(&pair[0], it, up), side(&pair[1], it, up)], thickness)));
            }
        }
        self.beams.extend(timbers.into_iter().map(|(ends, thickness)| Beam {
            ends,
            thickness,
            finish: palette::TIMBER,
        }));
    }
}
