//! The `only` option, which narrows a scene or an export to some entries, lots or boxes of the map.

use std::{collections::BTreeMap, ops::Range};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Entry, Input};
use crate::{
    Error, Result,
    geometry::{Point, Position},
};

/// A whole entry, one lot of a block, or all that is anchored in a box. An entry goes by its `id`, or else by its
/// place, such as `"blocks[0]"`. A town `t` is made of the entries `t/streets` and `t/<block id>`, and the land
/// round all entries is `terrain`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(untagged, deny_unknown_fields, expecting = "must be an entry's id, { entry, lot } or { within }")]
pub enum Selector {
    Entry(String),
    Part {
        entry: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lot: Option<String>,
        /// For a town's streets and for the land: just what lies in this box.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        within: Option<[Position; 2]>,
    },
    Area {
        /// The south-west and the north-east corner. Boxes that tile the map hold everything exactly once.
        within: [Position; 2],
    },
}

/// What is asked of one entry.
#[derive(Clone, Default)]
struct Asked<'a> {
    whole: bool,
    lots: Vec<&'a str>,
    boxes: Vec<[Point; 2]>,
}

/// `groups` are names that stand for runs of entries.
pub fn narrowed<'a>(
    entries: Vec<Entry<'a>>,
    groups: &[(String, Range<usize>)],
    only: &'a [Selector],
) -> Result<Vec<Entry<'a>>> {
    let each = || entries.iter().enumerate();
    let paths = each().map(|(i, entry)| (&*entry.path, i..i + 1));
    let groups = groups.iter().map(|(name, places)| (&**name, places.clone()));
    // An id wins over a path that reads the same.
    let names: BTreeMap<_, _> = paths.chain(groups).chain(each().map(|(i, entry)| (&*entry.id, i..i + 1))).collect();
    let anchors = std::cell::LazyCell::new(|| entries.iter().map(|entry| entry.input.anchor()).collect::<Vec<_>>());
    let mut asked = vec![Asked::default(); entries.len()];
    for (i, selector) in only.iter().enumerate() {
        let read = |within| read_box(within).map_err(|error| error.within(&format!("only[{i}]")));
        let (name, lot, corners) = match selector {
            Selector::Entry(name) => (name, None, None),
            Selector::Part { entry, lot, within } => (entry, lot.as_deref(), within.map(read).transpose()?),
            Selector::Area { within } => {
                let corners = read(*within)?;
                for (place, entry) in each() {
                    match entry.input {
                        Input::Town(_) | Input::Land(_) => asked[place].boxes.push(corners),
                        _ => asked[place].whole |= anchors[place].is_some_and(|at| box_holds(corners, at)),
                    }
                }
                continue;
            }
        };
        let refuse = |reason: &str| Error::invalid(format!("only[{i}]"), format!("{name:?} {reason}"));
        let unknown = || refuse("names no entry; give an entry's id, or its place such as \"blocks[0]\"");
        for place in names.get(&**name).ok_or_else(unknown)?.clone() {
            match (lot, corners, entries[place].input) {
                (None, None, _) => asked[place].whole = true,
                (Some(lot), None, Input::Block(_) | Input::Row(_)) => asked[place].lots.push(lot),
                (None, Some(corners), Input::Town(_) | Input::Land(_)) => asked[place].boxes.push(corners),
                (_, None, _) => return Err(refuse("is not a block or a row, so it has no lots")),
                _ => return Err(refuse("is neither a town's streets nor the land, so it cannot be cut to a box")),
            }
        }
    }
    let narrow = |(entry, Asked { whole, lots, boxes }): (Entry<'a>, Asked<'a>)| match () {
        _ if whole => Some(entry),
        _ if !lots.is_empty() => Some(Entry { lots: Some(lots), ..entry }),
        _ => (!boxes.is_empty()).then_some(Entry { within: Some(boxes), ..entry }),
    };
    Ok(entries.into_iter().zip(asked).filter_map(narrow).collect())
}

pub fn read_box(within: [Position; 2]) -> Result<[Point; 2]> {
    let corners = within.map(|corner| corner.0);
    if corners[0].cmplt(corners[1]).all() {
        Ok(corners)
    } else {
        Err(Error::invalid("within", "must be [[west, south], [east, north]]"))
    }
}

/// With its south and west edges, and without the others.
pub fn box_holds([low, high]: [Point; 2], point: Point) -> bool {
    point.cmpge(low).all() && point.cmplt(high).all()
}
