//! Hands the plan of a tower to JavaScript with each repeated storey only once.
//!
//! Sixty storeys hold tens of thousands of polygons, and making and collecting those takes several times as long as
//! planning them. So `storeys.js` copies a repeated storey from the one below, and the two share their polygons.

use wasm_bindgen::prelude::*;

use super::convert::plain;
use crate::plan::{BuildingPlan, Door, Floor, Furniture, Room, Window};

/// Up to this many storeys a plan is quick enough without sharing, and no part of it is frozen.
const MOST_UNSHARED: usize = 12;

#[wasm_bindgen(module = "/src/bindings/storeys.js")]
extern "C" {
    #[wasm_bindgen(js_name = fillStoreys)]
    fn fill_storeys(plan: &JsValue, repeats: &[u32]);
}

pub fn plain_plan(mut plan: BuildingPlan) -> JsValue {
    if plan.floors.len() <= MOST_UNSHARED {
        return plain(&plan);
    }
    let repeat = |level: usize| {
        let [rooms, doors, dwellings] = shifts(&plan.floors[level - 1], &plan.floors[level])?;
        Some([level as u32, rooms, doors, dwellings])
    };
    let repeats: Vec<[u32; 4]> = (1..plan.floors.len()).filter_map(repeat).collect();
    for [level, ..] in &repeats {
        let floor = &mut plan.floors[*level as usize];
        floor.rooms.clear();
        floor.doors.clear();
        floor.windows.clear();
        floor.furniture.clear();
    }
    let result = plain(&plan);
    fill_storeys(&result, repeats.as_flattened());
    result
}

/// How much higher the ids of a floor's rooms, doors and dwellings are than those below, if nothing else differs.
fn shifts(below: &Floor, floor: &Floor) -> Option<[u32; 3]> {
    let first_dwelling = |floor: &Floor| floor.rooms.iter().find_map(|room| room.dwelling).unwrap_or(0);
    let rooms = floor.rooms.first()?.id.checked_sub(below.rooms.first()?.id)?;
    let doors = floor.doors.first()?.id.checked_sub(below.doors.first()?.id)?;
    let dwellings = first_dwelling(floor).checked_sub(first_dwelling(below))?;
    let room = |it: &Room| Room { id: it.id + rooms, dwelling: it.dwelling.map(|id| id + dwellings), ..it.clone() };
    let door = |it: &Door| Door { id: it.id + doors, from: it.from.map(|id| id + rooms), to: it.to + rooms, ..*it };
    let is_same = is_copy(&below.rooms, &floor.rooms, room)
        && is_copy(&below.doors, &floor.doors, door)
        && is_copy(&below.windows, &floor.windows, |it| Window { room: it.room + rooms, ..*it })
        && is_copy(&below.furniture, &floor.furniture, |it| Furniture { room: it.room + rooms, ..*it });
    is_same.then_some([rooms, doors, dwellings])
}

fn is_copy<T: PartialEq>(below: &[T], own: &[T], shifted: impl Fn(&T) -> T) -> bool {
    below.len() == own.len() && below.iter().zip(own).all(|(lower, own)| shifted(lower) == *own)
}
