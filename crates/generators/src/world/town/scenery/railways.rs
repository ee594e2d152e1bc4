//! Rails, their sleepers and ballast, and the trestles that carry them over water.

use super::{TownGround, Ways};
use crate::{
    geometry::{Path, Point, Point3, Position, Segment},
    kit::Material,
    town::{Railway, strip},
    world::{
        Beam, Cover, DeckKind, Lod, Marking, Outdoors, STREET_LEVEL,
        palette::{self, Finish},
        town::{crossings::Way, tiling::Wanted},
    },
};

const STEEL: Finish = Finish::new(Material::Plain, 0x6f6a66);
const SLEEPER: Finish = Finish::new(Material::Plain, 0x574a3f);
/// Metres from one rail to the other, through a rail, and that it stands proud of a street.
const GAUGE: f64 = 1.5;
const RAIL: f64 = 0.11;
const FLUSH: f64 = 0.025;
/// Metres across the ballast of one track.
const BED: f64 = 4.6;
/// Metres along the track and across it that a sleeper takes, and from one to the next.
const SLEEPER_SIZE: Point = Point::new(0.28, 2.5);
const SLEEPERS_APART: f64 = 0.9;
/// Metres along one straight piece of rail, at most, so that it keeps to a slope.
const PIECE: f64 = 5.0;
/// Metres that a trestle's piles reach into the bed, and that its deck lies above the line of its ends.
const FOUNDATION: f64 = 0.5;
const ON_DECK: f64 = 0.14;

impl TownGround<'_> {
    pub(in crate::world::town) fn ballast(&self) -> Vec<Wanted> {
        let tracks = self.town.ground.scenery.railways.iter().filter(|railway| !railway.tram);
        let lines = tracks.flat_map(|railway| railway.path.windows(2));
        let bed = |ends: &[Position]| {
            let line = Segment::new(self.local(ends[0].0), self.local(ends[1].0));
            let shape = strip(line.part(-BED / 8.0, line.length() + BED / 8.0), BED / 2.0);
            Wanted { cover: Cover::Ballast, finish: palette::BALLAST, shape, stays_inland: true }
        };
        lines.map(bed).collect()
    }

    pub(super) fn add_railways(&mut self, ways: &Ways) {
        let mut built = Outdoors::new(self.outdoors.frame, self.outdoors.part).finished_as(self.outdoors.finishes);
        for railway in &self.town.ground.scenery.railways {
            if self.may_show(railway.path.iter().map(|at| at.0), BED) {
                self.add_track(&mut built, railway, ways);
            }
        }
        let Outdoors { decks, beams, markings, .. } = self.shown_parts(built);
        self.outdoors.decks.extend(decks);
        self.outdoors.beams.extend(beams);
        self.outdoors.markings.extend(markings);
    }

    fn add_track(&self, built: &mut Outdoors, railway: &Railway, ways: &Ways) {
        let pieces = |ends: &[Position]| {
            let line = Segment::new(self.local(ends[0].0), self.local(ends[1].0));
            let count = (line.length() / PIECE).ceil();
            (0..count as u32)
                .map(f64::from)
                .map(move |it| Segment::new(line.at(it / count), line.at((it + 1.0) / count)))
        };
        let is_over_water = |line: Segment| self.is_wet(line.a) || self.is_wet(line.b);
        let lines: Vec<(Segment, bool)> =
            railway.path.windows(2).flat_map(pieces).map(|it| (it, is_over_water(it))).collect();
        let on_ground = |at: Point| at.extend(self.outdoors.lift(at) + STREET_LEVEL);
        for run in lines.chunk_by(|before, after| before.1 == after.1) {
            if !run[0].1 {
                for &(line, _) in
                    run.iter().filter(|it| self.shows(it.0.middle()) && !self.is_built_on(it.0.middle(), 0.0))
                {
                    let is_flush = railway.tram || ways.come_within(line.middle(), 0.0);
                    let rise = Point3::Z * if is_flush { FLUSH - RAIL / 2.0 } else { RAIL / 2.0 };
                    add_rails(built, [line.a, line.b].map(|end| on_ground(end) + rise));
                    built.markings.extend(sleepers(line).filter(|_| !is_flush && self.lod == Lod::Near));
                }
            } else if !railway.tram {
                let path = Path::new(std::iter::once(run[0].0.a).chain(run.iter().map(|it| it.0.b)).collect());
                self.add_viaduct(built, path);
            }
        }
    }

    fn add_viaduct(&self, built: &mut Outdoors, path: Path) {
        let frame = self.outdoors.frame;
        let ground = &self.entry.ground;
        let clear_of_water = |at: Point| {
            let level = ground.waters().shore_at(frame.to_world(at)).map_or(f64::NEG_INFINITY, |shore| shore.level);
            (self.outdoors.lift(at) + STREET_LEVEL).max(level + 2.0 * FOUNDATION)
        };
        let [start, end] = [0.0, path.length()].map(|along| clear_of_water(path.at(along)));
        let heights: Vec<f64> = path.along.iter().map(|along| start + (end - start) * along / path.length()).collect();
        for (ends, tops) in path.points.windows(2).zip(heights.windows(2)) {
            add_rails(built, [0, 1].map(|it| ends[it].extend(tops[it] + ON_DECK + RAIL / 2.0)));
        }
        let way = Way { reach: [0.0, path.length()], path, heights, half_width: BED / 2.0, junctions: Vec::new() };
        let bed = ground.bed();
        built.add_trestles(&way, DeckKind::Bridge, &|at| bed.height(frame.to_world(at)) - FOUNDATION);
    }
}

fn add_rails(built: &mut Outdoors, [from, to]: [Point3; 2]) {
    let aside = (Segment::new(from.truncate(), to.truncate()).inward() * GAUGE / 2.0).extend(0.0);
    let rail = |aside: Point3| Beam { ends: [from + aside, to + aside], thickness: RAIL, finish: STEEL };
    built.beams.extend([aside, -aside].map(rail));
}

fn sleepers(line: Segment) -> impl Iterator<Item = Marking> {
    let count = (line.length() / SLEEPERS_APART).round();
    (0..count as u32).map(move |index| {
        let along = line.length() * (f64::from(index) + 0.5) / count;
        let middle = line.part(along - SLEEPER_SIZE.x / 2.0, along + SLEEPER_SIZE.x / 2.0);
        Marking { shape: strip(middle, SLEEPER_SIZE.y / 2.0), finish: SLEEPER }
    })
}
