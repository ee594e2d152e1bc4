//! Says which required rules a plan breaks, and which rooms break them.

use std::collections::BTreeMap;

use super::{
    draft::{Breach, Space},
    house::House,
    programme::{Programme, Rule},
};
use crate::{
    Warning,
    plan::{
        RoomId,
        kinds::{Daylight, RoomFloor},
        stack::Stack,
    },
};

/// The ids that a warning lists, before it only counts the rest.
const IDS_NAMED: usize = 4;

/// The rooms that want a window and have none.
pub fn dark_rooms<'a>(
    programme: &'a Programme,
    rooms: &'a [(RoomId, Space)],
    stack: &Stack,
) -> Vec<&'a (RoomId, Space)> {
    let mut lit: Vec<RoomId> = stack.floors.iter().flat_map(|floor| &floor.windows).map(|window| window.room).collect();
    lit.sort_unstable();
    rooms
        .iter()
        .filter(|(id, space)| programme.rules[space.rule].wants_light() && lit.binary_search(id).is_err())
        .collect()
}

/// One warning for each rule and each way in which it is broken.
pub fn warnings(programme: &Programme, houses: &[House], rooms: &[(RoomId, Space)], stack: &Stack) -> Vec<Warning> {
    let mut broken: BTreeMap<(usize, Breach), Vec<RoomId>> = BTreeMap::new();
    for (id, space) in rooms {
        if let Some(breach) = space.breach.filter(|&breach| breach != Breach::Dark) {
            broken.entry((space.rule, breach)).or_default().push(*id);
        }
    }
    for (id, space) in dark_rooms(programme, rooms, stack) {
        if programme.rules[space.rule].daylight == Daylight::Required {
            broken.entry((space.rule, Breach::Dark)).or_default().push(*id);
        }
    }
    let mut warnings: Vec<Warning> =
        (0..programme.rules.len()).filter_map(|rule| shortfall(programme, houses, rule)).collect();
    for ((rule, breach), ids) in broken {
        let rule = &programme.rules[rule];
        let fault = match breach {
            Breach::Dark => "`daylight`: it has no window".to_owned(),
            Breach::Apart => format!("`adjoins`: it does not open onto {}", rule.adjoins.join(" or ")),
            Breach::Trespass => "`privacy`: it is reached through a private room or a place of work".to_owned(),
        };
        let mut listed: Vec<String> = ids.iter().take(IDS_NAMED).map(RoomId::to_string).collect();
        listed.extend((ids.len() > IDS_NAMED).then(|| format!("{} more", ids.len() - IDS_NAMED)));
        warnings
            .push(Warning::new("ruleBroken", format!("{}, room {}, breaks {fault}", subject(rule), listed.join(", "))));
    }
    warnings
}

fn subject(rule: &Rule) -> String {
    if rule.key.is_empty() { rule.name.clone() } else { format!("{} (`{}`)", rule.name, rule.key) }
}

/// For a rule of which some house or flat has too few.
fn shortfall(programme: &Programme, houses: &[House], index: usize) -> Option<Warning> {
    let rule = &programme.rules[index];
    let is_extra = matches!(rule.floor, RoomFloor::Cellar | RoomFloor::Attic);
    let (fewest, holder) = if programme.flat.contains(&index) && !is_extra {
        let drafts = houses.iter().flat_map(|house| &house.storeys).map(|storey| &storey.draft);
        let counts = drafts.flat_map(|draft| (0..draft.flats).map(move |flat| draft.count(index, Some(flat))));
        (counts.min()?, "a flat")
    } else {
        let has_its_floor = |house: &&House| match rule.floor {
            RoomFloor::Cellar => house.cellar.is_some(),
            RoomFloor::Attic => house.attic.is_some(),
            _ => true,
        };
        let counts = houses.iter().filter(has_its_floor).map(|house| house.counts[index]);
        (
            counts.min().filter(|_| programme.own.contains(&index))?,
            if houses.len() > 1 { "a house" } else { "the building" },
        )
    };
    let least = rule.count.min.round() as usize;
    let message =
        || format!("{} breaks `count`: {holder} has a place for {fewest}, and should have {least}", subject(rule));
    (fewest < least).then(|| Warning::new("roomsShort", message()))
}
