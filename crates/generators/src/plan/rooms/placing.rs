//! Places the rooms of a brief one by one, each against the room that it must adjoin.

use super::{
    brief::{Brief, Want},
    cell::{Cell, Side},
    contact::doorway,
    draft::{Access, Draft, Space},
    judging::{Seeker, Verdict},
    programme::FLAT,
    proposals::{Request, rectangles},
    prospects::{Needs, Prospect},
    sketch::{Outline, Remainder, Sketch},
    solver::Solver,
    survey::{Survey, stretch_in},
    weights::{floor, room},
};
use crate::{
    geometry::Segment,
    order::{Limited, SortByNumber},
};

/// How many of the rectangles that suit a room best, in each piece, are also judged by what they leave.
const SHORTLIST: usize = 6;
/// How many of the best sketches are cut for real before a room is given up.
const CARVINGS: usize = 5;
/// How far rooms shrink and grow to fill their floor: with other rooms to fill what is left, and without any.
const LEAST_GROWTH: f64 = 0.75;
const MOST_GROWTH: [f64; 2] = [1.25, 1.7];
/// Metres of window wall for each room to come, from which there is some left for another.
const ROOMY_FRONTAGE: f64 = 4.0;
/// The share of a floor that is left for rooms once it has its partitions.
const USABLE: f64 = 0.94;
/// An optional room is left out rather than placed at a higher cost than this share of its area, and this much more.
const WORTH: (f64, f64) = (0.8, 6.0);
/// The same for a privy, which is worth more than its size.
const WORTH_OF_PRIVY: f64 = 16.0;
/// How much worse a real cut may be than its sketch, before the next sketch is tried instead.
const DISAPPOINTMENT: f64 = 8.0;
/// The most of its limit of area that a room aims at, and the share of its size that must be left for one to come.
const MOST_OF_LIMIT: f64 = 0.9;
const LEAST_OF_SIZE: f64 = 0.7;
/// Metres over its least width at which a room and a closet are sketched, since a cut may take some.
const WIDTH_IN_HAND: [f64; 2] = [0.45, 0.15];
/// Metres by which the widest circle in a room and in a closet may be less than its least width.
const WIDTH_SLACK: [f64; 2] = [0.12, 0.02];

/// The rooms that are still to come, which a choice must leave a place for.
#[derive(Clone, Copy, Default)]
pub struct Outlook<'a> {
    pub wants: &'a [Want],
    /// Whether other rooms can fill the floor that these leave.
    pub has_fillers: bool,
}

impl Solver<'_> {
    /// Places the brief's rooms in the pieces of a flat, or in those of none. Returns the required ones that it could not.
    pub fn place_all(&mut self, draft: &mut Draft, brief: &Brief, flat: Option<usize>) -> Vec<usize> {
        let rules = &self.programme.rules;
        let has_fillers = brief.fillers.iter().any(|&rule| rules[rule].repeats && !rules[rule].recipe.is_narrow);
        let (mut wants, mut missing, mut has_corridors) = (brief.wants.clone(), Vec::new(), false);
        while !wants.is_empty() {
            let needs = self.programme.needs(&wants, &brief.fillers);
            // The rooms that must adjoin one which is placed go before any corridor can come between them, and a hall
            // goes before one can cut its floor up.
            let is_tied = |want: &Want| rules[want.rule].ties.iter().any(|&tie| draft.count(tie, flat) > 0);
            let is_waiting = |want: &Want| {
                !is_tied(want)
                    && wants.iter().any(|other| {
                        rules[want.rule].ties.contains(&other.rule) && (other.is_required || !want.is_required)
                    })
            };
            let urgent = wants.iter().position(|want| {
                want.is_required && (is_tied(want) || rules[want.rule].tall) && !rules[want.rule].recipe.is_narrow
            });
            if urgent.is_none() && !std::mem::replace(&mut has_corridors, true) {
                self.add_corridors(draft, flat, &needs);
                continue;
            }
            let next = urgent.or_else(|| wants.iter().position(|want| !is_waiting(want))).unwrap_or(0);
            let listed: f64 = wants.iter().map(|want| want.size).sum();
            let want = wants.remove(next);
            let has_partner = |among: &dyn Fn(usize) -> bool| rules[want.rule].ties.iter().any(|&tie| among(tie));
            let is_stranded =
                has_partner(&|tie| brief.fillers.contains(&tie)) && !has_partner(&|tie| draft.count(tie, flat) > 0);
            if is_stranded && !want.is_required && !wants.iter().any(|other| has_partner(&|tie| tie == other.rule)) {
                continue;
            }
            // Where the windows are all spoken for, spare floor would only make more stores.
            let light: f64 =
                draft.pieces.iter().filter(|piece| piece.flat == flat).map(|piece| piece.cell.light()).sum();
            let lit = 1 + wants.iter().filter(|other| rules[other.rule].wants_light()).count();
            let has_fillers = has_fillers && light > ROOMY_FRONTAGE * lit as f64;
            let growth =
                (USABLE * draft.free_floor(flat) / listed).clamp(LEAST_GROWTH, MOST_GROWTH[usize::from(!has_fillers)]);
            let area = (want.size * growth).min(MOST_OF_LIMIT * rules[want.rule].most_area);
            let (needs, outlook) =
                (Needs { expects_corridors: !has_corridors, ..needs }, Outlook { wants: &wants, has_fillers });

            let mut seeker = Seeker::new(self.programme, draft, want.rule, area, flat);
            let worth = if rules[want.rule].recipe.is_privy { WORTH_OF_PRIVY } else { WORTH.0 * area + WORTH.1 };
            let limit = if want.is_required { f64::INFINITY } else { worth };
            if self.place(draft, &seeker, None, &needs, outlook, limit) || !want.is_required {
                continue;
            }
            let has_new_corridor =
                seeker.ties.is_empty() && self.add_corridors(draft, flat, &Needs { privacy: 1.0, ..needs });
            if has_new_corridor && self.place(draft, &seeker, None, &needs, outlook, limit) {
                continue;
            }
            seeker.is_desperate = true;
            if !self.place(draft, &seeker, None, &needs, outlook, limit) {
                missing.push(want.rule);
            }
        }
        if !has_corridors {
            self.add_corridors(draft, flat, &self.programme.needs(&[], &brief.fillers));
        }
        missing
    }

    /// Walls off the best place for a room, in one piece or in any. False if it has none that costs under `limit`.
    pub fn place(
        &mut self,
        draft: &mut Draft,
        seeker: &Seeker,
        only: Option<usize>,
        needs: &Needs,
        outlook: Outlook,
        limit: f64,
    ) -> bool {
        let mut sketches = self.sketches(draft, seeker, only, needs, outlook);
        sketches.retain(|sketch| sketch.score.total() - sketch.score.whim < limit);
        sketches.sort_by_number(|sketch| sketch.score.total());
        let mut best: Option<(f64, Sketch, Cell, Vec<Cell>, Verdict)> = None;
        for sketch in sketches.into_iter().take(CARVINGS) {
            if best.as_ref().is_some_and(|best| best.0 < sketch.score.total() + DISAPPOINTMENT) {
                break;
            }
            let carving = draft.carved(&sketch);
            let Some(verdict) = verify(draft, seeker, &carving.inner, draft.pieces[sketch.piece].axes[0]) else {
                continue;
            };
            let total = sketch.score.total() - sketch.score.own() + verdict.score.own() + carving.awkwardness;
            if best.as_ref().is_none_or(|best| total < best.0) {
                best = Some((total, sketch, carving.inner, carving.rest, verdict));
            }
        }
        let Some((_, sketch, cell, rest, verdict)) = best else { return false };
        draft.take(sketch.piece, rest);
        settle(draft, seeker, cell, &verdict);
        self.note(&seeker.data().name, draft, sketch.score);
        true
    }

    fn sketches(
        &mut self,
        draft: &Draft,
        seeker: &Seeker,
        only: Option<usize>,
        needs: &Needs,
        outlook: Outlook,
    ) -> Vec<Sketch> {
        let (rule, mut sketches) = (seeker.data(), Vec::new());
        let is_candidate = |index: usize| {
            let piece = &draft.pieces[index];
            let has_way_in =
                seeker.is_entrance || piece.doorways.iter().any(|&(space, _)| seeker.can_use(draft, space));
            only.is_none_or(|only| only == index) && piece.flat == seeker.flat && piece.fixed.is_none() && has_way_in
        };
        let candidates: Vec<usize> = (0..draft.pieces.len()).filter(|&index| is_candidate(index)).collect();
        if candidates.is_empty() {
            return sketches;
        }
        let prospects = draft.prospects(seeker.flat, needs);
        let whole = prospects.iter().fold(Prospect::default(), |sum, &each| sum.plus(each, 1.0));
        let has_dependants =
            outlook.wants.iter().any(|want| self.programme.rules[want.rule].ties.contains(&seeker.rule));
        let usual = self.shortage(whole, outlook).min(floor::SHORT_OF_OPTIONAL);

        for (index, &axis) in candidates
            .into_iter()
            .flat_map(|index| draft.pieces[index].axes.iter().take(2).map(move |axis| (index, axis)))
        {
            let setting = draft.setting(index, axis, &prospects, needs, has_dependants);
            let door = draft.entrance_to_room().filter(|_| seeker.is_entrance);
            let door = door.map(|door| door.map(|end| setting.survey.local(end)));
            let mut anchors: Vec<Segment> = match seeker.is_entrance {
                true if door.is_some() => Vec::from_iter(door),
                true => setting.survey.edges.iter().filter(|edge| edge.1 == Side::Street).map(|edge| edge.0).collect(),
                false => {
                    let usable = setting
                        .approaches
                        .iter()
                        .filter(|it| it.space.is_some_and(|space| seeker.can_use(draft, space)));
                    usable.map(|approach| approach.face).collect()
                }
            };
            anchors.sort_by_number(|anchor| -(anchor.length() * 100.0).round());
            let span = door.map_or(needs.door_span, |door| door.length() - 0.01);
            let least_width = rule.least_width + WIDTH_IN_HAND[usize::from(rule.recipe.is_narrow)];
            let mut options: Vec<(Outline, Verdict)> = Vec::with_capacity(16);
            for area in rectangles(&setting, &Request { area: seeker.area, least_width, anchors: &anchors, span }) {
                let outline = setting.outline(area);
                let is_anchored = || anchors.iter().any(|&anchor| stretch_in(anchor, outline.area, span).is_some());
                if options.iter().any(|(other, _)| other.is_like(&outline)) || !is_anchored() {
                    continue;
                }
                let (cuts_well, holds_well) = setting.meets_wells(&outline);
                if cuts_well || (holds_well && !seeker.is_entrance) {
                    continue;
                }
                let verdict = seeker.judge_floor(&setting.survey.measure(outline.area));
                let verdict = verdict.and_then(|it| seeker.judge_doors(it, draft, &setting.approaches, outline.area));
                options.extend(verdict.map(|verdict| (outline, verdict)));
            }
            options.sort_by_number(|(_, verdict)| verdict.score.own());
            for (outline, verdict) in options.into_iter().take(SHORTLIST) {
                let access = seeker.access(verdict.entry.map_or(Access::Way, |entry| draft.spaces[entry].access));
                let remainder = setting.remainder(&outline, &setting.faces(&outline, access), access, needs);
                let mut score = verdict.score;
                score.rest = remainder.change.waste + floor::STRIP * setting.strips_beside(&outline);
                score.shortage = self.shortage(whole.plus(remainder.change, 1.0), outlook) - usual;
                score.shortage += if has_dependants { self.crowding(draft, seeker, &remainder, outlook) } else { 0.0 };
                if rule.tall && self.has_floor_above {
                    let barred = usize::from(outline.is_in_the_middle()) + setting.towers_behind(&outline);
                    score.place += room::VOID_IN_THE_WAY * barred as f64;
                } else if rule.recipe.is_let {
                    score.place += room::BEFORE_A_TOWER * setting.towers_behind(&outline) as f64;
                }
                score.whim = self.whim(outline.area);
                sketches.push(setting.sketch(&outline, &remainder, score));
            }
        }
        sketches
    }

    /// The cost of the rooms to come that a floor has no place for, and of the floor that they cannot fill.
    pub fn shortage(&self, left: Prospect, outlook: Outlook) -> f64 {
        let (mut required, mut lit, mut least_area, mut large) = (0.0, 0.0, 0.0, 0.0);
        for want in outlook.wants {
            let rule = &self.programme.rules[want.rule];
            lit += f64::from(rule.wants_light());
            required += f64::from(rule.wants_light() && want.is_required);
            large += f64::from(!rule.recipe.is_narrow);
            least_area += if want.is_required { rule.area.min } else { 0.0 };
        }
        let surplus = if outlook.has_fillers { 0.0 } else { left.fewest_rooms - large };
        floor::SHORT_OF_REQUIRED * (required - left.lit_rooms).at_least(0.0)
            + floor::SHORT_OF_OPTIONAL * (lit - left.lit_rooms).at_least(0.0)
            + floor::SURPLUS * surplus.at_least(0.0)
            + (least_area - left.area).at_least(0.0)
    }

    /// The cost of leaving no floor beside a room for those that must adjoin it.
    fn crowding(&self, draft: &Draft, seeker: &Seeker, remainder: &Remainder, outlook: Outlook) -> f64 {
        let cost = |want: &Want| {
            let rule = &self.programme.rules[want.rule];
            let has_other_choice = rule.ties.iter().any(|&tie| draft.count(tie, seeker.flat) > 0);
            let has_floor =
                remainder.beside[usize::from(rule.wants_light())] >= rule.least_area.max(LEAST_OF_SIZE * want.size);
            match () {
                () if has_floor || !rule.ties.contains(&seeker.rule) => 0.0,
                () if want.is_required && !has_other_choice => room::NO_FLOOR_FOR_REQUIRED,
                () => room::NO_FLOOR_FOR_OPTIONAL * f64::from(!rule.recipe.is_narrow).max(room::CLOSET_SHARE),
            }
        };
        outlook.wants.iter().map(cost).sum()
    }
}

/// Judges a real cell as its sketch was judged, and makes sure that its door has floor on both sides.
pub fn verify(draft: &Draft, seeker: &Seeker, cell: &Cell, axis: crate::geometry::Point) -> Option<Verdict> {
    let surveys = cell.axes().into_iter().chain([axis]).take(2).map(|axis| Survey::new(cell, axis));
    let survey = surveys.min_by(|a, b| a.size().element_product().total_cmp(&b.size().element_product()))?;
    let verdict = seeker.judge_floor(&survey.measure(survey.all()))?;
    let floor = cell.polygon();
    if !floor.holds_circle(seeker.data().least_width - WIDTH_SLACK[usize::from(seeker.data().recipe.is_narrow)])
        || cell.is_pointed()
    {
        return None;
    }
    if seeker.is_entrance {
        let is_entered = match draft.entrance_to_room() {
            Some(door) => draft.holds_door(cell, door),
            None => draft.has_outer_door(cell, Side::Street),
        };
        return is_entered.then_some(verdict);
    }
    let mut doorways = draft.doorways_of(cell, cell.bounds());
    doorways.retain(|&(space, contact)| {
        let far = &draft.spaces[space].cell;
        (cell.is_square() && far.is_square())
            || doorway(contact, &floor, Some(&far.polygon()), &draft.passing, None, &[0.5]).is_some()
    });
    seeker.judge_doors(verdict, draft, &draft.approaches(&doorways, seeker.flat, &survey), survey.all())
}

/// Makes a cell the seeker's room, or its flat.
pub fn settle(draft: &mut Draft, seeker: &Seeker, cell: Cell, verdict: &Verdict) {
    if seeker.rule == FLAT {
        draft.add_piece(cell, Some(draft.flats));
        draft.flats += 1;
        return;
    }
    let from = verdict.entry.map(|entry| &draft.spaces[entry]);
    let space = Space {
        entry: verdict.entry,
        tie: verdict.tie,
        depth: from.map_or(0, |from| from.depth + usize::from(from.access != Access::Way)),
        has_main_door: seeker.is_entrance,
        flat: seeker.flat,
        breach: verdict.breach,
        cost: verdict.score.own(),
        ..Space::new(cell, seeker.rule, seeker.access(from.map_or(Access::Way, |from| from.access)))
    };
    let index = if seeker.is_entrance { draft.add_way(space) } else { draft.add_space(space) };
    if let Some(tie) =
        verdict.tie.filter(|&tie| seeker.programme.rules[draft.spaces[tie].rule].ties.contains(&seeker.rule))
    {
        draft.spaces[tie].tie.get_or_insert(index);
    }
}
