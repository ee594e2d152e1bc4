//! The rules that one building has, and the choice of a part for one place on it.

use std::sync::LazyLock;

use super::{FacadeRule, Slot, Traits};
use crate::{
    geometry::Point,
    parts::{Fit, Paint, Part, Parts},
    plan::{
        Detail,
        shell::{Facing, Shell},
    },
    random::Key,
};

static USUAL: LazyLock<Vec<FacadeRule>> =
    LazyLock::new(|| serde_json::from_str(include_str!("usual.json")).expect("the usual rules are well formed"));

/// The rules that end every building's list. They say what the short fields of a style mean.
pub fn usual_rules() -> &'static [FacadeRule] {
    &USUAL
}

/// One place on a building, as far as the conditions of a rule ask about it.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a> {
    pub slot: Slot,
    pub floor: i32,
    pub facing: Facing,
    pub traits: Traits,
    /// The purpose of the room behind it.
    pub room: Option<&'a str>,
    /// Metres across it, of wall that it has to itself on each side, and of wall over it.
    pub width: f64,
    pub beside: f64,
    pub above: f64,
    pub key: Key,
}

impl Query<'_> {
    /// For a place that has all the room that it could want.
    pub fn new(slot: Slot, floor: i32, facing: Facing, traits: Traits) -> Self {
        let ample = f64::INFINITY;
        Self { slot, floor, facing, traits, room: None, width: 0.0, beside: ample, above: ample, key: Key(0) }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Choice<'a> {
    pub part: &'a Part,
    pub color: Option<Paint>,
}

impl Choice<'_> {
    /// The width and the height of a part that is never scaled.
    pub fn fixed_size(&self) -> Option<Point> {
        (self.part.fit == Fit::Fixed).then(|| self.part.size().truncate())
    }
}

pub(crate) struct Rulebook<'a> {
    parts: &'a Parts,
    /// In order of their slots, and for each slot in the order in which they are tried.
    active: Vec<Active<'a>>,
}

/// A rule that the building's own traits and its chance have not ruled out.
struct Active<'a> {
    rule: &'a FacadeRule,
    key: Key,
    /// Whether the building already meets the rule's `is`.
    is_met: bool,
    /// The building's pick among its parts.
    picked: Option<&'a Part>,
}

impl<'a> Rulebook<'a> {
    /// The kind's rules come first, then those of its fittings, those of the style, and the usual ones.
    pub fn new(shell: &'a Shell, traits: &[&str], detail: Detail) -> Self {
        let parts = shell.library.parts();
        let of_fittings = shell.fittings().flat_map(|fitting| &fitting.rules);
        let rules = shell.kind.rules.iter().chain(of_fittings).chain(&shell.style.rules).chain(usual_rules());
        let has = |name: &String| traits.contains(&name.as_str());
        let key = shell.key.with("rules");
        let activate = |rule: &'a FacadeRule| {
            let is_met = rule.is == Default::default() || rule.is.of_building.iter().any(has);
            let suits = detail >= rule.from.unwrap_or(rule.slot.usual_detail())
                && (is_met || rule.is.of_place != Traits::default())
                && rule.with.of_building.iter().all(has)
                && !rule.without.of_building.iter().any(has);
            // It goes by what the rule says and not by its place in a list, so that adding a rule changes no other.
            let key = suits.then(|| key.nth(rule.slot as u64).with(rule.parts.first().map_or("", String::as_str)))?;
            let picked = pick(rule, key).and_then(|name| parts.get(name));
            rule.chance.is_none_or(|chance| key.nth(0).unit() < chance).then_some(Active { rule, key, is_met, picked })
        };
        let mut active: Vec<Active> = rules.filter_map(activate).collect();
        active.sort_by_key(|each| each.rule.slot);
        Self { parts, active }
    }

    /// Whether any rule could fill a slot, which saves finding its places.
    pub fn fills(&self, slot: Slot) -> bool {
        self.of(slot).iter().any(|each| each.picked.is_some())
    }

    /// Where the part that was picked does not fit, the rule's others are tried, and then the next rule.
    pub fn choose(&self, query: &Query, mut fits: impl FnMut(&Choice<'a>) -> bool) -> Option<Choice<'a>> {
        for active in self.of(query.slot).iter().filter(|active| active.holds(query)) {
            let Active { rule, key, picked, .. } = *active;
            let named = |name: &str| self.parts.get(name);
            let picked = if rule.vary { pick(rule, key.nth(query.key.0)).and_then(named) } else { picked }?;
            let others = weighted(rule).filter(|each| each.1 > 0.0).filter_map(|each| named(each.0));
            let parts = [picked].into_iter().chain(others.filter(|&other| !std::ptr::eq(other, picked)));
            if let Some(choice) = parts.map(|part| Choice { part, color: rule.color }).find(&mut fits) {
                return Some(choice);
            }
        }
        None
    }

    fn of(&self, slot: Slot) -> &[Active<'a>] {
        let rest = &self.active[self.active.partition_point(|each| each.rule.slot < slot)..];
        &rest[..rest.partition_point(|each| each.rule.slot == slot)]
    }
}

impl Active<'_> {
    fn holds(&self, query: &Query) -> bool {
        let rule = self.rule;
        (self.is_met || query.traits.meets(rule.is.of_place))
            && query.traits.holds(rule.with.of_place)
            && !query.traits.meets(rule.without.of_place)
            && rule.floors.is_none_or(|floors| (floors.min..=floors.max).contains(&query.floor.into()))
            && (rule.facing.is_empty() || rule.facing.contains(&query.facing))
            && (rule.rooms.is_empty() || rule.rooms.iter().any(|purpose| query.room == Some(purpose)))
            && rule.width.is_none_or(|least| query.width >= least)
            && rule.beside.is_none_or(|least| query.beside >= least.of(query.width, 1.0))
            && rule.above.is_none_or(|least| query.above >= least)
            && rule.share.is_none_or(|share| self.key.nth(1).nth(query.key.0).unit() < share)
    }
}

fn weighted(rule: &FacadeRule) -> impl Iterator<Item = (&str, f64)> {
    rule.parts.iter().enumerate().map(|(index, name)| (name.as_str(), rule.weights.get(index).copied().unwrap_or(1.0)))
}

fn pick(rule: &FacadeRule, key: Key) -> Option<&str> {
    let mut left = key.nth(2).unit() * weighted(rule).map(|each| each.1).sum::<f64>();
    let mut likely = weighted(rule).filter(|each| each.1 > 0.0);
    let picked = likely.find(|each| {
        left -= each.1;
        left < 0.0
    });
    picked.map(|each| each.0)
}
