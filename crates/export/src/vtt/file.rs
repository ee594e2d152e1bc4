//! One map in the format Universal VTT 0.3. Importers pass over the fields that it adds: `floor`, `stairs` and `credit`.

use base64::{Engine, prelude::BASE64_STANDARD};
use frontage_generators::{geometry::Point, world::Fidelity};
use serde_json::{Value, json};

use super::{
    VttOptions,
    board::Board,
    sight::{self, outdoors, position},
    stairs::Link,
    subject::{Subject, View},
    surroundings::Surroundings,
};
use crate::features::properties;

/// Whom a copy is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// The format has no secret portal, and a tabletop shows players every door. So to them a secret door is wall.
    Players,
    GameMaster,
}

pub struct Map<'a> {
    pub subject: &'a Subject<'a>,
    pub surroundings: &'a Surroundings,
    pub view: View,
    pub links: &'a [Link<'a>],
}

impl Map<'_> {
    /// `image` is a PNG file.
    pub fn to_bytes(&self, reader: Reader, image: &[u8], options: &VttOptions, credit: Option<&str>) -> Vec<u8> {
        let board = &self.subject.board;
        let floors = || self.subject.cut(self.view).map(|(_, level)| level.floor);
        let mut walls: Vec<Value> = floors().flat_map(|floor| sight::walls(floor, board, reader)).collect();
        walls.extend(outdoors::walls(&self.surroundings.obstacles, self.view, board));
        let portals = floors().flat_map(|floor| sight::portals(floor, board, reader));
        let furnished = floors().filter(|_| Fidelity::from(options.detail).is_furnished());
        let lamps = self.surroundings.lamps.iter().filter(|_| self.view == View::Floor(0));
        let lights = furnished.flat_map(|floor| sight::lights(floor, board)).chain(lamps.map(|it| it.light(board)));
        let resolution = properties(&[
            ("map_origin", position(Point::ZERO)),
            ("map_size", json!({ "x": board.squares.x as u32, "y": board.squares.y as u32 })),
            ("pixels_per_grid", options.pixels_per_square.into()),
        ]);
        let floor = match self.view {
            View::Floor(number) => number.into(),
            View::Roof => "roof".into(),
        };
        let mut map = properties(&[
            ("format", 0.3.into()),
            ("resolution", resolution.into()),
            ("line_of_sight", walls.into()),
            ("objects_line_of_sight", json!([])),
            ("portals", portals.collect()),
            ("environment", json!({ "baked_lighting": false, "ambient_light": "ffffffff" })),
            ("lights", lights.collect()),
            ("floor", floor),
            ("stairs", self.links.iter().map(|link| stair(link, board)).collect()),
            ("credit", credit.into()),
        ]);
        map.insert("image".into(), BASE64_STANDARD.encode(image).into());
        serde_json::to_vec(&map).expect("a map is plain data")
    }
}

fn stair(link: &Link, board: &Board) -> Value {
    Value::from(properties(&[
        ("entry", link.building.entry.as_str().into()),
        ("lot", link.building.lot.as_deref().into()),
        ("number", link.number.into()),
        ("kind", link.kind.clone()),
        ("position", position(board.place(link.here.at))),
        ("to", json!({ "floor": link.there.floor, "position": position(board.place(link.there.at)) })),
    ]))
}
