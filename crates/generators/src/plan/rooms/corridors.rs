//! Runs straight legs of corridor: into floor that is out of reach, to a stair, into a flat, or through to a yard.

use super::{
    carve::THINNEST,
    cell::{PARTITION, Side},
    contact::JAMB,
    draft::{Access, Draft, Space},
    exterior::Leads,
    programme::{CORRIDOR, FLAT_HALL, GATEWAY},
    proposals::between,
    prospects::Needs,
    sketch::{Outline, Setting, Sketch},
    solver::Solver,
    survey::stretch_in,
    weights::{Score, floor, stair},
};
use crate::{
    geometry::{Aabb, Point, Segment, bounds},
    order::SortByNumber,
    plan::kinds::Place,
};

/// Metres by which a corridor is wider than the body, and an entrance passage.
const CORRIDOR_MARGIN: f64 = 0.65;
const PASSAGE_MARGIN: f64 = 0.85;
/// Metres of floor that a passage keeps clear before its door.
const BEFORE_DOOR: f64 = 0.85;
/// Metres across a way for carts.
pub const GATEWAY_WIDTH: f64 = 2.4;
/// Metres: the longest gate passage, and the shortest leg.
pub const LONGEST_GATEWAY: f64 = 17.0;
const SHORTEST: f64 = 1.3;
/// Metres at the end of a hall that make a closet.
const CLOSET_DEPTH: f64 = 1.9;
/// A corridor is cut only if it saves more than this.
const LEAST_GAIN: f64 = 1.5;
/// The legs spent on reaching one stair, and how many of the best are cut for real.
const MOST_LEGS: usize = 6;
const CARVINGS: usize = 4;

/// How many of the walls that a leg may start from are tried, the longest first.
const SOURCES: usize = 3;
/// Metres within which two places or lengths of a leg are not both worth judging.
const ALIKE: f64 = 0.45;
/// How many times its sketch a leg may come out, and a gate passage its width times its length.
const MOST_SWELLING: f64 = 1.4;
const MOST_GATEWAY_SWELLING: f64 = 1.3;
/// Square metres up to which a whole piece may become a corridor.
const LARGEST_LOBBY: f64 = 12.0;
/// The share of a typical room's depth by which a leg stops short of the far wall, to leave a room at its end.
const ROOM_AT_END: f64 = 0.95;

/// What a leg is for.
#[derive(Clone, Copy)]
struct Errand {
    rule: usize,
    width: f64,
    from_street: bool,
    /// The door of the shell that it must start from.
    door: Option<Segment>,
    /// The way that it must get to, and a point of that.
    goal: Option<(usize, Point)>,
}

/// A leg's middle line starts at `start` and runs `room` metres along an axis, in the direction `sign`, to a wall.
#[derive(Clone, Copy)]
struct Run {
    start: Point,
    axis: usize,
    sign: f64,
    room: f64,
    /// How far behind its start the wall that it leaves may lie.
    behind: f64,
}

impl Run {
    /// Along an axis from a wall, `at` this place on the other axis. None if there is no room for a leg.
    fn new(setting: &Setting, source: Segment, axis: usize, at: f64, width: f64) -> Option<Self> {
        let (aside, sign) = (1 - axis, source.inward()[axis].signum());
        let mut start = source.at(((at - source.a[aside]) / source.vector()[aside]).clamp(0.0, 1.0));
        start[aside] = at;
        let room = setting.survey.reach(start + Point::AXES[axis] * sign * 0.02, Point::AXES[axis] * sign);
        let behind = 0.05 + width * (source.vector()[axis] / source.vector()[aside]).abs();
        (SHORTEST..1e4).contains(&room).then_some(Self { start, axis, sign, room, behind })
    }

    fn outline(self, setting: &Setting, length: f64, width: f64) -> Outline {
        let (along, aside) = (self.start[self.axis], self.start[1 - self.axis]);
        let far = along + self.sign * if length > self.room - SHORTEST { self.room + 1.0 } else { length };
        let area = between(setting.survey.all(), self.axis, along - self.sign * self.behind, far);
        let mut outline = setting.outline(between(area, 1 - self.axis, aside - width / 2.0, aside + width / 2.0));
        let sides = if self.axis == 0 { [3, 1] } else { [0, 2] };
        let [near_side, far_side] = if self.sign > 0.0 { sides } else { [sides[1], sides[0]] };
        outline.is_open[near_side] = false;
        outline.is_open[far_side] &= length <= self.room - SHORTEST;
        outline
    }
}

/// The runs that leave a stretch of wall. `marks` are points to line up with.
fn runs(setting: &Setting, source: Segment, width: f64, marks: &[Point], needs: &Needs) -> Vec<Run> {
    let (inward, (first, last), (low, high)) = (source.inward(), bounds([source.a, source.b]), setting.survey.bounds);
    let mut runs = Vec::new();
    // A slanting wall, such as that of a tower, can be left along either axis.
    for axis in (0..2).filter(|&axis| inward[axis].abs() > 0.5) {
        let aside = 1 - axis;
        let overhang = width / 2.0 - needs.door_span * inward[axis].abs() - 0.02;
        let (least, most) = (first[aside] - overhang, last[aside] + overhang);
        let deep = needs.depth() + width / 2.0;
        let usual = [first[aside] + width / 2.0, last[aside] - width / 2.0, low[aside].midpoint(high[aside])];
        let off_walls = [low[aside] + deep, high[aside] - deep].into_iter().filter(|at| (least..most).contains(at));
        let mut places: Vec<f64> = Vec::with_capacity(8);
        for wanted in marks.iter().map(|mark| mark[aside]).chain(usual).chain(off_walls) {
            let at = wanted.min(most).max(least).min(high[aside] - width / 2.0).max(low[aside] + width / 2.0);
            if places.iter().any(|other| (other - at).abs() < ALIKE) {
                continue;
            }
            places.push(at);
            runs.extend(Run::new(setting, source, axis, at, width));
            // Against a wall it stays there, and elsewhere it may also keep its partitions to the piers.
            let half = (width + PARTITION) / 2.0;
            let is_free = |at: f64| (at - low[aside]).min(high[aside] - at) > half + THINNEST;
            if is_free(at) {
                let is_allowed = |shift: f64| (least..most).contains(&(at + shift)) && is_free(at + shift);
                let shift = setting.piers.shift(aside, &[at - half, at + half], is_allowed);
                runs.extend(Run::new(setting, source, axis, at + shift, width).filter(|_| shift != 0.0));
            }
        }
    }
    runs
}

/// The least width of a run along an axis that has a door, with the floor before that. A slanting door needs more.
fn width_behind(door: Segment) -> f64 {
    let run = door.direction().abs();
    (door.length() + 2.0 * JAMB) * run.max_element() + 2.0 * BEFORE_DOOR * run.min_element()
}

/// The run behind a door of the shell. If it `may_lean`, it keeps as near to a side wall as the door allows.
fn run_behind(setting: &Setting, door: Segment, width: f64, may_lean: bool) -> Option<Run> {
    let (inward, (low, high)) = (door.inward().abs(), setting.survey.bounds);
    let axis = usize::from(inward.y > inward.x);
    let (aside, middle) = (1 - axis, door.middle());
    let [before, after] = [middle[aside] - low[aside], high[aside] - middle[aside]];
    let is_at_side = may_lean && before.min(after) < width / 2.0 + THINNEST;
    let lean = if is_at_side { (width - width_behind(door)).max(0.0) / 2.0 } else { 0.0 };
    Run::new(setting, door, axis, middle[aside] + lean.copysign(before - after), width)
}

fn distance_to(point: Point, (low, high): Aabb) -> f64 {
    point.distance(point.clamp(low, high))
}

impl Solver<'_> {
    /// Cuts corridors for as long as they save more floor than they take, and says whether it cut any.
    pub fn add_corridors(&mut self, draft: &mut Draft, flat: Option<usize>, needs: &Needs) -> bool {
        !self.extend_corridors(draft, flat, needs).is_empty()
    }

    /// The same, and returns each leg.
    pub fn extend_corridors(&mut self, draft: &mut Draft, flat: Option<usize>, needs: &Needs) -> Vec<Sketch> {
        let (needs, mut legs) = (Needs { expects_corridors: false, ..*needs }, Vec::new());
        let errand = self.errand(if flat.is_some() { FLAT_HALL } else { CORRIDOR });
        let most = 2 + (draft.free_floor(flat) / needs.size / 2.0) as usize;
        while legs.len() < most {
            let prospects = draft.prospects(flat, &needs);
            if prospects.iter().all(|prospect| prospect.unserved < 2.0 * LEAST_GAIN) {
                break;
            }
            let mut sketches = self.legs(draft, flat, errand, &needs);
            sketches.retain(|sketch| sketch.score.total() - sketch.score.whim < -LEAST_GAIN);
            let Some(leg) = self.cut_leg(draft, sketches, errand) else { break };
            legs.push(leg);
        }
        legs
    }

    /// Joins each stair to the street or to the ways so far. False if one cannot be reached.
    pub fn connect(&mut self, draft: &mut Draft, needs: &Needs) -> bool {
        draft.spread_reach();
        let (mut legs, mut is_stuck) = (0, false);
        while let Some(lost) = draft.spaces.iter().position(|space| !space.is_reached) {
            let doorways = draft.pieces.iter().flat_map(|piece| &piece.doorways).filter(|doorway| doorway.0 == lost);
            let goal = doorways.map(|(_, contact)| contact.face.middle()).next();
            let has_door = draft.spaces.iter().any(|space| space.has_main_door);
            let is_far = |goal: Point| {
                draft
                    .spaces
                    .iter()
                    .filter(|space| space.is_reached)
                    .all(|space| distance_to(goal, space.bounds) > 2.0 * needs.reach())
            };
            // Only a further stair gets a door that the shell has not given, unless it can be reached in no other way.
            let door = draft.entrance(Leads::ToStair);
            let may_add_door = is_stuck || draft.wells.len() > 1;
            let from_street = !has_door || door.is_some() || (may_add_door && goal.is_none_or(is_far));
            let hall = &draft.spaces[lost].cell;
            if door.map_or_else(
                || from_street && draft.has_outer_door(hall, Side::Street),
                |it| draft.holds_door(hall, it),
            ) {
                draft.settle_entrance(Leads::ToStair);
                (draft.spaces[lost].has_main_door, draft.spaces[lost].is_reached) = (true, true);
                draft.spread_reach();
                continue;
            }
            legs += 1;
            let Some(goal) = goal.filter(|_| legs <= MOST_LEGS * draft.wells.len()) else {
                draft.settle_entrance(Leads::ToStair);
                if std::mem::replace(&mut is_stuck, true) {
                    return false;
                }
                continue;
            };
            let within = Errand { goal: Some((lost, goal)), ..self.errand(CORRIDOR) };
            let outside = Errand { goal: within.goal, ..self.passage(door) };
            let mut options =
                [(within, has_door && door.is_none()), (outside, from_street)].map(|(errand, is_possible)| {
                    let sketches = if is_possible { self.legs(draft, None, errand, needs) } else { Vec::new() };
                    (sketches.iter().map(|sketch| sketch.score.total()).fold(f64::INFINITY, f64::min), sketches, errand)
                });
            options.sort_by_number(|option| option.0);
            let is_cut =
                options.into_iter().any(|(_, sketches, errand)| self.cut_leg(draft, sketches, errand).is_some());
            let had_door = draft.settle_entrance(Leads::ToStair);
            if !is_cut && !had_door && std::mem::replace(&mut is_stuck, true) {
                return false;
            }
        }
        true
    }

    /// A passage from the street, for a floor that has neither an entrance room nor a stair to lead to.
    pub fn open_passage(&mut self, draft: &mut Draft, needs: &Needs) -> bool {
        let errand = self.passage(draft.entrance_to_room());
        let sketches = self.legs(draft, None, errand, needs);
        self.cut_leg(draft, sketches, errand).is_some()
    }

    /// The hall of a flat, behind its front door.
    pub fn open_hall(&mut self, draft: &mut Draft, flat: usize, needs: &Needs) -> bool {
        let errand = self.errand(FLAT_HALL);
        let sketches = self.legs(draft, Some(flat), errand, needs);
        self.cut_leg(draft, sketches, errand).is_some()
    }

    /// A way for carts, straight from the street: behind an arch of the shell, or else anywhere to a courtyard.
    pub fn open_gateway(&mut self, draft: &mut Draft, arch: Option<Segment>, needs: &Needs) -> bool {
        let is_back = |side: Side| side == Side::Court || (side == Side::Open && arch.is_some());
        let (prospects, mut sketches) = (draft.prospects(None, needs), Vec::new());
        for (index, piece) in draft.pieces.iter().enumerate().filter(|(_, piece)| piece.fixed.is_none()) {
            for street in piece
                .cell
                .edges_where(|corner| corner.side == Side::Street)
                .filter(|it| it.length() > GATEWAY_WIDTH && arch.is_none_or(|arch| it.distance(arch.middle()) < JAMB))
            {
                let setting = draft.setting(index, street.direction(), &prospects, needs, false);
                let backs: Vec<Segment> =
                    setting.survey.edges.iter().filter(|edge| is_back(edge.1)).map(|edge| edge.0).collect();
                let marks: Vec<Point> = backs.iter().take(4).map(|wall| wall.middle()).collect();
                let source = street.map(|end| setting.survey.local(end));
                let behind = |arch: Segment| {
                    run_behind(&setting, arch.map(|end| setting.survey.local(end)), GATEWAY_WIDTH, false)
                };
                let all = arch.map_or_else(
                    || runs(&setting, source, GATEWAY_WIDTH, &marks, needs),
                    |it| Vec::from_iter(behind(it)),
                );
                for run in all.into_iter().filter(|run| run.room < LONGEST_GATEWAY) {
                    let outline = run.outline(&setting, run.room, GATEWAY_WIDTH);
                    let is_through = |wall: &Segment| {
                        stretch_in(*wall, outline.area, GATEWAY_WIDTH - 0.2).is_some_and(|it| {
                            it.vector().dot(source.vector()) < 0.0 && it.vector().x.abs() > 0.9 * it.length()
                        })
                    };
                    let is_clear =
                        backs.iter().any(is_through) && stretch_in(source, outline.area, GATEWAY_WIDTH - 0.1).is_some();
                    if is_clear
                        && (arch.is_some()
                            || setting.survey.measure(outline.area).area
                                < MOST_GATEWAY_SWELLING * GATEWAY_WIDTH * run.room)
                    {
                        sketches.extend(self.sketch_way(&setting, &outline, needs, 0.0));
                    }
                }
            }
        }
        let errand = Errand { rule: GATEWAY, width: GATEWAY_WIDTH, from_street: true, door: arch, goal: None };
        self.cut_leg(draft, sketches, errand).is_some()
    }

    fn errand(&self, rule: usize) -> Errand {
        Errand { rule, width: self.corridor_width(), from_street: false, door: None, goal: None }
    }

    /// From the street.
    fn passage(&self, door: Option<Segment>) -> Errand {
        Errand { from_street: true, door, width: self.programme.clearance + PASSAGE_MARGIN, ..self.errand(CORRIDOR) }
    }

    pub fn corridor_width(&self) -> f64 {
        self.programme.clearance + CORRIDOR_MARGIN
    }

    fn legs(&mut self, draft: &Draft, flat: Option<usize>, errand: Errand, needs: &Needs) -> Vec<Sketch> {
        let (prospects, mut sketches) = (draft.prospects(flat, needs), Vec::new());
        // A flat's first leg starts at the common stair, and every other at a way of its own.
        let is_front_door = flat.is_some() && draft.count(FLAT_HALL, flat) == 0;
        let is_source = |space: &Space| {
            space.access == Access::Way && space.is_reached && space.flat == flat.filter(|_| !is_front_door)
        };
        for (index, piece) in
            draft.pieces.iter().enumerate().filter(|(_, piece)| piece.flat == flat && piece.fixed.is_none())
        {
            let mut sources: Vec<Segment> = match errand.from_street {
                true if errand.door.is_some() => {
                    Vec::from_iter(errand.door.filter(|&it| draft.holds_door(&piece.cell, it)))
                }
                true => piece
                    .cell
                    .edges_where(|corner| corner.side == Side::Street)
                    .filter(|it| it.length() > needs.door_span + 0.15)
                    .collect(),
                false => {
                    piece.doorways.iter().filter(|it| is_source(&draft.spaces[it.0])).map(|it| it.1.face).collect()
                }
            };
            sources.sort_by_number(|source| -(source.length() * 100.0).round());
            sources.truncate(SOURCES);
            for &axis in piece.axes.iter().take(if sources.is_empty() { 0 } else { 2 }) {
                let setting = draft.setting(index, axis, &prospects, needs, false);
                let is_wanted = errand.goal.is_some() || errand.from_street || is_front_door;
                if is_wanted || setting.before.unserved > LEAST_GAIN || !setting.neighbours.is_empty() {
                    for source in &sources {
                        self.legs_from(
                            &setting,
                            source.map(|end| setting.survey.local(end)),
                            errand,
                            needs,
                            &mut sketches,
                        );
                    }
                }
            }
        }
        sketches
    }

    fn legs_from(
        &mut self,
        setting: &Setting,
        source: Segment,
        errand: Errand,
        needs: &Needs,
        sketches: &mut Vec<Sketch>,
    ) {
        let Errand { width, goal, .. } = errand;
        let width = if errand.door.is_some() { width.max(width_behind(source)) } else { width };
        let to_goal = setting.approaches.iter().filter(|it| goal.is_some_and(|goal| it.space == Some(goal.0)));
        let goal = goal.map(|(_, point)| setting.survey.local(point));
        // A leg reaches a wall that it runs along as well as one that it runs into.
        let mut targets: Vec<Segment> = to_goal.clone().map(|approach| approach.face).collect();
        if goal.is_none() {
            targets.extend(setting.neighbours.iter().take(3).map(|neighbour| neighbour.face));
        }
        let beside = targets.iter().map(|face| face.middle() + face.inward() * width / 2.0);
        let marks: Vec<Point> = beside.chain(goal.filter(|_| targets.is_empty())).collect();

        let all = match errand.door {
            Some(_) => Vec::from_iter(run_behind(setting, source, width, true)),
            None => runs(setting, source, width, &marks, needs),
        };
        for run in all {
            let ahead = |point: Point| (point - run.start)[run.axis] * run.sign;
            let past =
                |face: &Segment| (ahead(face.a).min(ahead(face.b)).max(0.0) + needs.door_span + 0.3).max(SHORTEST);
            let mut lengths = vec![run.room];
            match goal {
                Some(goal) => lengths.extend(targets.iter().map(past).chain([ahead(goal) + width / 2.0])),
                None => {
                    lengths.extend([
                        run.room - ROOM_AT_END * needs.depth(),
                        run.room - needs.reach(),
                        2.0 * needs.door_span + 0.4,
                    ]);
                    lengths.extend(targets.iter().map(past));
                    lengths.extend(
                        [SHORTEST + 0.2, run.room - CLOSET_DEPTH].into_iter().filter(|_| errand.rule == FLAT_HALL),
                    );
                }
            }
            for (index, &length) in lengths.iter().enumerate() {
                let is_new = lengths[..index].iter().all(|other| (other - length).abs() > ALIKE);
                if !is_new || length < SHORTEST || (index > 0 && length > run.room - SHORTEST) {
                    continue;
                }
                let outline = run.outline(setting, length, width);
                let is_there = to_goal.clone().any(|it| stretch_in(it.face, outline.area, needs.door_span).is_some());
                let left =
                    goal.filter(|_| !is_there).map(|goal| (distance_to(goal, outline.area), source.distance(goal)));
                let is_progress =
                    left.is_none_or(|(after, before)| errand.from_street || after < before - SHORTEST / 2.0);
                if is_progress && stretch_in(source, outline.area, needs.door_span).is_some() {
                    let cost =
                        left.map_or(0.0, |(after, _)| stair::NOT_REACHED + stair::FAR_FROM_ENTRANCE * 2.0 * after);
                    let off_end = run.start.distance(source.a).min(run.start.distance(source.b)) - width;
                    let splits_front = errand.from_street
                        && errand.door.is_none()
                        && self.programme.placed_at(Place::Entrance).is_some();
                    let cost = cost + if splits_front { stair::SPLITS_FRONT * off_end.max(0.0) } else { 0.0 };
                    sketches.extend(self.sketch_way(setting, &outline, needs, cost));
                }
            }
        }
    }

    /// None if it would cut a stairwell in two.
    pub fn sketch_way(&mut self, setting: &Setting, outline: &Outline, needs: &Needs, place: f64) -> Option<Sketch> {
        if setting.meets_wells(outline).0 {
            return None;
        }
        let remainder = setting.remainder(outline, &setting.faces(outline, Access::Way), Access::Way, needs);
        let floor = setting.survey.measure(outline.area);
        // What a leg takes in beside it is no use to anyone who walks there.
        let excess = (floor.area - floor.length * (self.corridor_width() + 2.0 * PARTITION)).max(0.0);
        let beside =
            setting.along_ways.iter().filter_map(|&wall| stretch_in(wall, outline.area, 2.0 * self.corridor_width()));
        let score = Score {
            size: floor::CORRIDOR * (floor.area + excess),
            neighbours: floor::TWIN_CORRIDOR * beside.map(Segment::length).sum::<f64>(),
            place,
            rest: remainder.change.waste,
            shortage: floor::SHORT_OF_OPTIONAL * (-remainder.change.lit_rooms - 1.0).clamp(0.0, 1.0) * needs.light,
            whim: 0.5 * self.whim(outline.area),
            ..Score::default()
        };
        Some(setting.sketch(outline, &remainder, score))
    }

    /// Cuts the best of some sketches that comes out as a corridor, and returns it.
    fn cut_leg(&mut self, draft: &mut Draft, mut sketches: Vec<Sketch>, errand: Errand) -> Option<Sketch> {
        sketches.sort_by_number(|sketch| sketch.score.total());
        let (sketch, carving) = sketches.into_iter().take(CARVINGS).find_map(|sketch| {
            let carving = draft.carved(&sketch);
            let (cell, piece) = (&carving.inner, &draft.pieces[sketch.piece]);
            let is_entered = match errand.from_street {
                true => errand
                    .door
                    .map_or_else(|| draft.has_outer_door(cell, Side::Street), |it| draft.holds_door(cell, it)),
                false => draft
                    .doorways_of(cell, cell.bounds())
                    .iter()
                    .any(|it| draft.spaces[it.0].access == Access::Way && draft.spaces[it.0].is_reached),
            };
            let is_as_drawn = floor::CORRIDOR * cell.area() < MOST_SWELLING * sketch.score.size + 1.0
                && carving.awkwardness < super::cut::NECK;
            let is_sound = is_entered && is_as_drawn && (!carving.rest.is_empty() || piece.area < LARGEST_LOBBY);
            (is_sound && cell.polygon().holds_circle(draft.passing.door_span)).then_some((sketch, carving))
        })?;
        let flat = draft.pieces[sketch.piece].flat;
        draft.take(sketch.piece, carving.rest);
        let mut way =
            Space { has_main_door: errand.from_street, flat, ..Space::new(carving.inner, errand.rule, Access::Way) };
        if flat.is_some() && draft.count(FLAT_HALL, flat) == 0 {
            let mut common = draft.doorways_of(&way.cell, way.bounds).into_iter().map(|(space, _)| space);
            way.entry =
                common.find(|&space| draft.spaces[space].access == Access::Way && draft.spaces[space].flat.is_none());
        }
        draft.add_way(way);
        self.note(&self.programme.rules[errand.rule].name, draft, sketch.score);
        Some(sketch)
    }
}
